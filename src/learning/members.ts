// What never changes about each member of a family, worked out once.
import { expressionText, type Sum } from '../arithmetic/problem';
import { itemAt, sortedBy, uniqueBy } from '../core/lists';
import { clamp } from '../core/numbers';
import { cellOf, hardnessOf, isFact, relativesOf, skillOf } from './facts';
import { familiesOf, FAMILIES, type Family } from './families';

export interface Member {
  readonly fact: Sum;
  readonly text: string;
  /** What an answer to it is evidence of: its own text, or the id of its sampled family. */
  readonly topic: string;
  /** The first family that teaches it, and all that hold it. */
  readonly home: Family;
  readonly families: readonly Family[];
  /** Its index among the members of its home. */
  readonly place: number;
  readonly isOnMap: boolean;
  readonly hardness: number;
  /** The topic of the same fact the other way round. */
  readonly reverse: string | undefined;
  readonly inverses: readonly { readonly operation: Sum['operation']; readonly topic: string }[];
}

function describe(fact: Sum): Member {
  const families = familiesOf(fact);
  const [home, text, isOnMap] = [itemAt(families, 0), expressionText(fact), isFact(fact)];
  const relatives = home.isSampled ? [] : relativesOf(fact);
  const [reverse] = relatives.filter(({ operation }) => operation === fact.operation).map(expressionText);
  return {
    fact,
    text,
    topic: home.isSampled ? home.id : text,
    home,
    families,
    place: home.members.indexOf(fact),
    isOnMap,
    hardness: isOnMap ? hardnessOf(fact) : home.hardness,
    reverse,
    inverses: relatives
      .filter(({ operation }) => isOnMap && operation !== fact.operation)
      .map((inverse) => ({ operation: inverse.operation, topic: expressionText(inverse) })),
  };
}

const BY_TEXT = new Map<string, Member>();

/** Undefined for a sum that lies in no family. */
export function memberOf(sum: Sum): Member | undefined {
  const text = expressionText(sum);
  const known = BY_TEXT.get(text);
  if (known) return known;
  const fact = familiesOf(sum)[0]?.members.find(
    ({ left, right }) => left === sum.left && right === sum.right,
  );
  return fact && BY_TEXT.set(text, describe(fact)).get(text);
}

/** What an answer to this sum is evidence of: a fact, as in `7 × 8`, a sampled family, or a skill. */
export const topicOf = (sum: Sum): string => memberOf(sum)?.topic ?? skillOf(sum);

export interface Roll {
  /** The easiest first. */
  readonly members: readonly Member[];
  /** The sample that must be seen before the rest can be inferred: its harder half, one way round each. */
  readonly keys: readonly Member[];
}

const KEYS = { fewest: 3, most: 6 };

function rollFor(family: Family): Roll {
  const size = ({ fact }: Member): number => cellOf(fact)[0] + cellOf(fact)[1];
  const members = sortedBy(
    family.members.flatMap((fact) => memberOf(fact) ?? []),
    (member) => member.hardness + size(member) / 10_000,
  );
  const pairs = uniqueBy([...members].reverse(), ({ fact }) => sortedBy(cellOf(fact), Number).join());
  return {
    members,
    keys: pairs.slice(0, clamp(family.isTrivial ? 0 : Math.ceil(pairs.length / 2), KEYS.fewest, KEYS.most)),
  };
}

const ROLLS = new Map<Family, Roll>();

export function rollOf(family: Family): Roll {
  const roll = ROLLS.get(family) ?? rollFor(family);
  ROLLS.set(family, roll);
  return roll;
}

/** Every member that is tracked by itself, and one to stand for each sampled family. */
export const trackedMembers = (): Member[] =>
  uniqueBy(
    FAMILIES.flatMap((family) => rollOf(family).members),
    ({ topic }) => topic,
  );
