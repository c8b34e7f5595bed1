// Packs a digest into a report's token, and back. The lists and sizes here are the format's, and must never change.
import { deflateSync, inflateSync } from 'fflate';
import type { Weekday } from '../../core/days';
import { recordOf } from '../../core/lists';
import { range } from '../../core/numbers';
import { datedKey } from '../../learning/totals';
import { sourceOf } from '../../learning/work';
import type { CheckScore, Digest, PracticeDay, Share } from '../figures/digest';
import { identityItems, readIdentity, type Identity } from '../identity';
import { packMark, unpackMark, upToLastMet, type DatedMarks } from '../figures/marks';
import { orAltered } from '../refusal';
import { datedItems, readDated } from './report-dated';
import {
  checkItems,
  DETAILS,
  familyItems,
  logItems,
  readChecks,
  readFamilies,
  readLog,
  type Detail,
} from './report-growth';
import {
  itemReader,
  listItems,
  packItems,
  readToken,
  writeToken,
  type Item,
  type ItemReader,
} from '../codes/token';

export interface ReportContents {
  /** The student's id on the device that it came from. */
  readonly senderId: string;
  /** Empty in version 1. */
  readonly device: string;
  readonly identity: Identity;
  readonly avatar: number;
  readonly digest: Digest & { readonly madeAt: number };
}

const OPERATIONS = ['add', 'sub', 'mul', 'div'] as const;
const FACT_COUNTS = { add: 81, sub: 81, mul: 144, div: 144 };
/** Days since a fact was asked, rounded down to one of these. */
const AGES = [0, 1, 2, 3, 4, 5, 7, 10, 14, 21, 30, 45, 70, 110, 180, 300];
const LARGEST_BODY_BYTES = 16_384;

/** A time zone is packed as minutes east of a place one day behind Greenwich, or as 0 if it is unknown. */
const ZONE_BASE = -1440;
const packZone = (utcOffset = ZONE_BASE): number => Math.max(0, Math.round(utcOffset) - ZONE_BASE);
const unpackZone = (packed: number): number | undefined => (packed ? packed + ZONE_BASE : undefined);

function markItems({ marks, askedOn }: DatedMarks, today: number, { isBare }: Detail): Item[] {
  return OPERATIONS.flatMap((operation) => {
    // A fact dated in the future comes from a wrong clock, and counts as the oldest.
    const ages = marks[operation].map((_, place) => {
      const age = isBare ? 0 : today - (askedOn[operation][place] ?? 0);
      return AGES.filter((step) => age < 0 || step <= age).length - 1;
    });
    return [ages.length, ...marks[operation].map(packMark), ...ages];
  });
}

function readMarks(items: ItemReader, today: number): DatedMarks {
  const read = recordOf(OPERATIONS, (operation) => {
    const marks = items.list(() => unpackMark(items.number()));
    const askedOn = marks.map(() => today - (AGES[items.number()] ?? today));
    return { marks: marks.slice(0, FACT_COUNTS[operation]), askedOn };
  });
  return {
    marks: recordOf(OPERATIONS, (operation) => read[operation].marks),
    askedOn: recordOf(OPERATIONS, (operation) => read[operation].askedOn),
  };
}

function shareItems(share: Share, firstWeekday: Weekday, detail: Detail): Item[] {
  return [
    ...[share.source, share.answers, share.lastOrder],
    ...listItems(share.days, (day) => [day.day, day.answers, day.tries, day.right, day.seconds]),
    ...listItems(Object.entries(share.assignments), (pair) => pair),
    ...datedItems(share.dated),
    packZone(share.utcOffset),
    ...logItems(share.log, firstWeekday, detail),
    ...checkItems(share.checks, detail),
  ];
}

function readAssignments(items: ItemReader): Share['assignments'] {
  return Object.fromEntries(items.list(() => [items.text(), items.number()] as const));
}

const readNumbers = <Field extends string>(items: ItemReader, ...fields: Field[]): Record<Field, number> =>
  recordOf(fields, () => items.number());

function readShareStart(items: ItemReader): Pick<Share, 'source' | 'answers' | 'lastOrder' | 'days'> {
  return {
    ...readNumbers(items, 'source', 'answers', 'lastOrder'),
    days: items.list(() => readNumbers(items, 'day', 'answers', 'tries', 'right', 'seconds')),
  };
}

export function encodeReport(
  { senderId, device, identity, avatar, digest }: ReportContents,
  today: number,
  firstWeekday: Weekday,
): string {
  let token = '';
  for (const detail of DETAILS) {
    const body = packItems([
      ...[senderId, ...identityItems(identity), avatar, digest.madeAt],
      ...[device, today, digest.firstDay],
      ...markItems(digest, today, detail),
      ...listItems(digest.shares, (share) => shareItems(share, firstWeekday, detail)),
      ...familyItems(digest.families ?? {}, detail),
    ]);
    token = writeToken('report', deflateSync(body, { level: 9 }));
    if (token.length <= detail.longest && body.length <= LARGEST_BODY_BYTES) break;
  }
  return token;
}

type Rest = Pick<ReportContents, 'device'> & Digest;

function readHead(items: ItemReader): Omit<Rest, 'shares' | 'families'> {
  const [device, today, firstDay] = [items.text(), items.number(), items.number()];
  return { device, firstDay, ...readMarks(items, today) };
}

function readVersion3(items: ItemReader): Rest {
  return {
    ...readHead(items),
    shares: items.list(() => ({
      ...readShareStart(items),
      assignments: readAssignments(items),
      dated: readDated(items),
      utcOffset: unpackZone(items.number()),
      log: readLog(items),
      checks: readChecks(items),
    })),
    families: readFamilies(items),
  };
}

/** Versions 1 and 2 tell no speed, and of a check only its score. */
const logOf = (days: readonly PracticeDay[]): Share['log'] =>
  days.flatMap(({ day, answers }) => (answers > 0 ? { day, timed: 0, timedMs: 0 } : []));
const UNTOLD: Pick<CheckScore, 'timing' | 'missed'> = { timing: 'unknown', missed: null };

function readVersion2(items: ItemReader): Rest {
  const head = readHead(items);
  const shares = items.list(() => ({
    ...readShareStart(items),
    checks: items.list(() => ({ ...readNumbers(items, 'day', 'minute', 'score'), ...UNTOLD })),
    assignments: readAssignments(items),
  }));
  return {
    ...head,
    shares: shares.map((share) => ({
      ...share,
      log: logOf(share.days),
      dated: items.hasMore() ? readDated(items) : {},
    })),
    families: null,
  };
}

const VERSION_1_DAYS = 20;
const VERSION_1_MARKS_PER_NUMBER = 7;

function readVersion1(items: ItemReader, studentId: string): Rest {
  const number = (): number => items.number();
  const [answers, lastOrder, lastDay] = [number(), number(), number()];
  const marks = recordOf(OPERATIONS, (operation) =>
    upToLastMet(
      items
        .list(number)
        .flatMap((packed) =>
          range(0, VERSION_1_MARKS_PER_NUMBER - 1).map((place) =>
            unpackMark(Math.floor(packed / 16 ** place)),
          ),
        )
        .slice(0, FACT_COUNTS[operation]),
    ),
  );
  const days = items
    .list(() => ({ day: number(), answers: number(), right: number(), seconds: number() }))
    .map((day) => ({ ...day, tries: day.answers }));
  const checks = items.list(() => ({ day: number(), minute: 0, score: number(), ...UNTOLD }));
  const source = sourceOf({ studentId });
  const dated = Object.fromEntries(checks.map(({ day }) => [datedKey('check', day), 1]));
  return {
    device: '',
    firstDay: days.length < VERSION_1_DAYS ? 0 : (days[0]?.day ?? 0),
    marks,
    families: null,
    askedOn: recordOf(OPERATIONS, (operation) => marks[operation].map(() => lastDay)),
    shares: [
      {
        source,
        answers,
        lastOrder,
        days,
        log: logOf(days),
        checks,
        dated,
        assignments: readAssignments(items),
      },
    ],
  };
}

export function decodeReport(token: string): ReportContents {
  const { version, body } = readToken(token);
  const items = itemReader(
    version === 1 ? body : orAltered(() => inflateSync(body, { out: new Uint8Array(LARGEST_BODY_BYTES) })),
  );
  const [senderId, identity, avatar, madeAt] = [
    items.text(),
    readIdentity(items),
    items.number(),
    items.number(),
  ];
  const { device, ...digest } =
    version === 1 ? readVersion1(items, senderId) : (version === 2 ? readVersion2 : readVersion3)(items);
  return { senderId, device, identity, avatar, digest: { ...digest, madeAt } };
}
