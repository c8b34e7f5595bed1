// What a run changed on the map, for its debrief.
import { sortedBy } from '../core/lists';
import type { Family } from '../learning/families';
import { worldIn, type World } from './chart';

/** A sentence can name many tables, and only a few other families. */
const MOST_NAMED = { known: 3, grown: 2 };
/** A smaller gain in a family's share would not show on its meter. */
const LEAST_GROWTH = 0.02;

export interface News {
  /** The run's own planet. */
  readonly reached: World | undefined;
  readonly shareBefore: number;
  /** The run won its own planet. */
  readonly isWon: boolean;
  /** Its guardian was out at Launch, and misses have sent it back behind its gate. */
  readonly hasGuardianHidden: boolean;
  /** The others that its answers won. */
  readonly wonOnTheWay: readonly World[];
  /** Secure families to tell of: those of the planet's operation, or else of another, the latest in teaching. */
  readonly known: readonly Family[];
  /** The families that came nearest to secure without reaching it, the planet's own first. */
  readonly grown: readonly Family[];
  readonly isAllSecure: boolean;
}

function worthTelling(secure: readonly Family[], reached: Family | undefined): Family[] {
  const latest = secure.find(({ id }) => id === reached?.id) ?? secure[secure.length - 1];
  const beside = secure.filter(({ operation }) => operation === reached?.operation);
  const alike =
    beside.length > 0 ? beside : secure.filter(({ operation }) => operation === latest?.operation);
  const tables = alike.filter(({ table }) => table !== undefined);
  return tables.length > 0 ? tables : alike.slice(-MOST_NAMED.known);
}

export function newsOf(before: readonly World[], after: readonly World[], destination: string): News {
  const was = ({ planet }: World): World | undefined => worldIn(before, planet.id);
  const gainOf = (world: World): number => world.share - (was(world)?.share ?? 0);
  const reached = worldIn(after, destination);
  const ownFirst = (worlds: readonly World[]): World[] =>
    sortedBy(worlds, (world) => Number(world !== reached));
  const familyOf = ({ planet }: World): Family => planet.family;
  const secure = after.filter(({ standing }) => standing === 'secure').map(familyOf);
  const telling = secure.filter(({ isTrivial }) => !isTrivial);
  const growing = after.filter((world) => world.standing === 'working' && gainOf(world) >= LEAST_GROWTH);
  const won = after.filter((world) => world.earnedDay !== null && was(world)?.earnedDay === null);
  return {
    reached,
    shareBefore: (reached && was(reached)?.share) ?? 0,
    isWon: won.some((world) => world === reached),
    hasGuardianHidden: reached?.earnedDay === null && !reached.canFight && Boolean(was(reached)?.canFight),
    wonOnTheWay: won.filter((world) => world !== reached),
    known: worthTelling(telling.length > 0 ? telling : secure, reached?.planet.family),
    grown: ownFirst(sortedBy(growing, (world) => -gainOf(world)))
      .slice(0, MOST_NAMED.grown)
      .map(familyOf),
    isAllSecure: secure.length === after.length,
  };
}
