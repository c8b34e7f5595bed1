// One thing to try away from the screen: a fact that the child's standings call for, and a game that suits its numbers.
import { isAdditive, type Operation } from '../../arithmetic/modes';
import { isTrivial, type Sum } from '../../arithmetic/problem';
import { cyclic, sortedBy } from '../../core/lists';
import { sum } from '../../core/numbers';
import { routeOf } from '../../learning/curriculum';
import { cellOf, hardnessOf, isFact } from '../../learning/facts';
import type { Family } from '../../learning/families';
import { expectedReach } from '../../learning/prior';
import type { Standing } from '../../learning/standing';
import { ageOf } from '../../record/school-year';
import type { Student } from '../../record/student';
import { markOf, type FamilyMarks } from './family-marks';

type Marked = { readonly families: FamilyMarks };

/** A fact's three numbers. `whole` is `first` and `second` added, or multiplied. */
export interface Trio {
  readonly first: number;
  readonly second: number;
  readonly whole: number;
}

interface Rule {
  readonly operations: readonly Operation[];
  /** Counting games, which a child of nine has outgrown. */
  readonly isForLittleOnes?: boolean;
  readonly suits?: (trio: Trio) => boolean;
}

/** More pieces than this take over two minutes to count out. */
const MOST_PIECES = 30;
const MOST_PLATES = 5;
const LAST_LITTLE_YEAR = 3;
const EVERY: readonly Operation[] = ['add', 'sub', 'mul', 'div'];

const PASTIMES = {
  knocks: { operations: ['add'], isForLittleOnes: true },
  fists: { operations: ['add'] },
  leaps: { operations: ['add'], isForLittleOnes: true },
  cup: { operations: ['sub'] },
  thief: { operations: ['sub'], isForLittleOnes: true },
  change: { operations: ['sub'] },
  towel: { operations: ['mul'], suits: ({ whole }) => whole <= MOST_PIECES },
  socks: { operations: ['mul'], suits: ({ first }) => first > 2 },
  shop: { operations: ['mul'] },
  plates: { operations: ['div'], suits: ({ first, whole }) => first <= MOST_PLATES && whole <= MOST_PIECES },
  throws: { operations: ['div'], suits: ({ second }) => second > 2 },
  pirates: { operations: ['div'] },
  password: { operations: EVERY },
  back: { operations: EVERY },
  scraps: { operations: EVERY },
} satisfies Record<string, Rule>;

export type Pastime = keyof typeof PASTIMES;

interface Topic {
  readonly family: Family;
  /** The child's standing in the family, which is why it was chosen. */
  readonly standing: Standing;
}

export interface Tonight extends Trio, Topic {
  readonly fact: Sum;
  readonly pastime: Pastime;
}

/** Facts take turns from a list this short, so that each comes round again within days. */
const FACTS_IN_TURN = 3;
/** A few right answers in a family may be luck. */
const FEWEST_RIGHT = 5;

/** The games have pieces to count, so they suit only the facts of the map. */
const playable = (sums: readonly Sum[]): Sum[] => sums.filter((one) => isFact(one) && !isTrivial(one));

/** The families for the child's age or progress. A six-year-old's one go at Defender is no reason to practise 7 × 8. */
function familiesFor(record: Marked, child: Student): Family[] {
  const hasFacts = ({ members }: Family): boolean => playable(members).length > 0;
  const own = routeOf(child).filter(hasFacts);
  // A teacher may have kept the child to families that no game suits.
  const route = own.length > 0 ? own : routeOf({ ...child, families: [] }).filter(hasFacts);
  const managed = route.filter(({ id }) => {
    const { standing, asked, misses } = markOf(record, id);
    return standing === 'secure' || asked - misses > Math.max(misses, FEWEST_RIGHT);
  });
  const age = Math.max(ageOf(child.schoolYear ?? 0), ...managed.map(({ fromAge }) => fromAge + 1));
  const suited = route.filter(({ fromAge }) => fromAge <= age);
  return suited.length > 0 ? suited : route;
}

/** For a child with no record: the family of which about half of the children of that age know a fact. */
function starterOf(families: readonly Family[], { schoolYear }: Student): Family | undefined {
  const reachOf = ({ operation }: Family): number => expectedReach(operation, schoolYear ?? 0);
  function distanceOf(family: Family): number {
    const facts = playable(family.members);
    return Math.abs(sum(facts.map(hardnessOf)) / facts.length - reachOf(family));
  }
  const tables = families.filter((family) => family.operation === 'mul' && reachOf(family) > 0);
  const first = families.filter(({ operation }) => operation === families[0]?.operation);
  return sortedBy(tables.length > 0 ? tables : first, distanceOf)[0];
}

/** The family that the child misses most, or else the next to begin, or else the last that they secured. */
function topicOf(record: Marked, child: Student): Topic {
  const families = familiesFor(record, child);
  const at = (standing: Standing): Family[] =>
    families.filter(({ id }) => markOf(record, id).standing === standing);
  const [working] = sortedBy(at('working').reverse(), ({ id }) => -markOf(record, id).misses);
  if (working) return { family: working, standing: 'working' };
  const next = at('secure').length > 0 ? at('new')[0] : starterOf(families, child);
  return next ? { family: next, standing: 'new' } : { family: cyclic(families, -1), standing: 'secure' };
}

export function tonightFor(record: Marked, child: Student, today: number): Tonight {
  const topic = topicOf(record, child);
  const needed = topic.standing === 'working' ? playable(markOf(record, topic.family.id).needed) : [];
  const facts =
    needed.length > 0 ? needed : sortedBy(playable(topic.family.members), (one) => -hardnessOf(one));
  // Adding the avatar gives brothers and sisters different turns.
  const turn = today + child.avatar;
  const fact = cyclic(facts.slice(0, FACTS_IN_TURN), turn);
  const [first, second] = cellOf(fact);
  const trio = { first, second, whole: isAdditive(fact.operation) ? first + second : first * second };
  const isLittle = (child.schoolYear ?? 0) <= LAST_LITTLE_YEAR;
  const fitting = (Object.keys(PASTIMES) as Pastime[]).filter((name) => {
    const { operations, isForLittleOnes, suits }: Rule = PASTIMES[name];
    return operations.includes(fact.operation) && (isLittle || !isForLittleOnes) && (suits?.(trio) ?? true);
  });
  return { ...topic, fact, pastime: cyclic(fitting, turn), ...trio };
}
