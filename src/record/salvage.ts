// Reads what may be damaged, or written by a newer version. Damage is dropped, so that a whole copy can repair
// it. What is only unknown is kept.
import * as v from 'valibot';
import { OPERATIONS } from '../arithmetic/modes';
import { CHANGE_VERSION, changeOf, NOBODY, type Change } from './change';
import { crc32 } from './checksum';
import { count, finite, id } from './fields';
import { canonical, isFields, isPlainData, type Fields } from './json';
import { AnswerSchema, RoundSchema, ShownSchema, WAYS_OF_ANSWERING, type Round } from './round';
import { mergeRounds } from './round-merge';
import { salvageEdits } from './student';

const includes = (known: readonly unknown[], value: unknown): boolean => known.includes(value);
const isKnownFact = (entry: Fields): boolean => includes(OPERATIONS, entry.operation);
const isKnownAnswer = (entry: Fields): boolean =>
  isKnownFact(entry) && includes(WAYS_OF_ANSWERING, entry.how);

const NewerShownSchema = v.object({ at: finite, order: finite, operation: v.string() });
const NewerAnswerSchema = v.object({ ...NewerShownSchema.entries, how: v.string() });

const HEADING_SCHEMAS = new Map<string, v.GenericSchema>(
  Object.entries(RoundSchema.entries).map(([field, schema]) => [field, v.unwrap(schema)]),
).set('outcome', v.nullable(v.string()));

function wholeEntries(list: unknown, schemaOf: (entry: Fields) => v.GenericSchema): Fields[] {
  const entries: unknown[] = Array.isArray(list) ? list : [];
  return entries.filter(
    (entry): entry is Fields => isFields(entry) && v.is(schemaOf(entry), entry) && isPlainData(entry),
  );
}

/** The body of a round's change. Its key gives its ids. */
export function salvageRound(studentId: string, roundId: string, stored: unknown): Fields {
  const { answers, shown, ...heading } = isFields(stored) ? stored : ({} as Fields);
  const wholeShown = wholeEntries(shown, (entry) => (isKnownFact(entry) ? ShownSchema : NewerShownSchema));
  return {
    ...Object.fromEntries(
      Object.entries(heading).filter(
        ([field, value]) => isPlainData(value) && v.is(HEADING_SCHEMAS.get(field) ?? v.unknown(), value),
      ),
    ),
    id: roundId,
    studentId,
    answers: wholeEntries(answers, (entry) => (isKnownAnswer(entry) ? AnswerSchema : NewerAnswerSchema)),
    ...(wholeShown.length > 0 && { shown: wholeShown }),
  };
}

/** What this version understands of a salvaged round. */
export function roundOf(body: Fields): Round {
  const answers = (body.answers as Fields[]).filter(isKnownAnswer);
  const shown = (body.shown as Fields[] | undefined)?.filter(isKnownFact);
  const outcome = v.is(RoundSchema.entries.outcome, body.outcome) ? body.outcome : 'done';
  const heading = v.parse(RoundSchema, { startedAt: answers[0]?.at, ...body, outcome });
  return { ...heading, id: body.id, studentId: body.studentId, answers, ...(shown && { shown }) } as Round;
}

const owner = v.union([v.literal(NOBODY), id]);
const ChangeSchema = v.object({ version: count, kind: v.string(), owner, id: v.string(), body: v.unknown() });

/** The kind under which a change of a later version waits, whole, for that version. */
const NEWER = 'newer';

export function salvageChange(value: unknown): Change | undefined {
  if (isFields(value) && Number(value.version) > CHANGE_VERSION && isPlainData(value)) {
    const belongsTo = v.is(owner, value.owner) ? value.owner : NOBODY;
    return changeOf(NEWER, belongsTo, String(crc32(canonical(value))), { change: [0, value] });
  }
  if (!v.is(ChangeSchema, value) || value.version !== CHANGE_VERSION) return undefined;
  const { kind, owner: belongsTo, id: key, body } = value;
  if (kind === 'student' && (belongsTo === NOBODY || belongsTo !== key)) return undefined;
  if (kind !== 'round') return changeOf(kind, belongsTo, key, salvageEdits(kind, body));
  if (belongsTo === NOBODY) return undefined;
  // Merging puts the entries in their one order, so that copies compare as equal.
  return changeOf(kind, belongsTo, key, inOneOrder(salvageRound(belongsTo, key, body)));
}

function inOneOrder(round: Fields): Fields {
  const isRising = (list: unknown): boolean =>
    ((list ?? []) as { order: number }[]).every(
      ({ order }, place, all) => order > (all[place - 1]?.order ?? -1),
    );
  return isRising(round.answers) && isRising(round.shown) ? round : mergeRounds(round, round);
}

/** A stored change, as it is sent on. */
export function asSent(change: Change): unknown {
  return change.kind === NEWER ? (change.body.change as unknown[] | undefined)?.[1] : change;
}
