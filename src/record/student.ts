import * as v from 'valibot';
import { DIFFICULTIES, OPERATIONS } from '../arithmetic/modes';
import { editsWhere, valuesOf, wholeEdits, type Edits } from './edits';
import { count, finite } from './fields';
import { ALIEN_SPEEDS, PACES, SHIP_SPEEDS, TIME_LIMITS } from './options';

const text = v.fallback(v.string(), '');
const flag = v.fallback(v.boolean(), false);
const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

// Every field has a fallback: it is the default, and it stands in for a value that only a newer version knows.

/** Only a teacher edits these. */
const teacherEntries = {
  name: text,
  familyName: text,
  classId: text,
  schoolId: text,
  /** What the last class list said, which tells the list's changes from the teacher's own. */
  listedAs: v.fallback(
    v.nullable(v.object({ name: v.string(), familyName: v.string(), className: v.string() })),
    null,
  ),
  archived: flag,
  /** The student who is the same child, and who stands for both. */
  joinedTo: text,
  timeLimit: v.fallback(v.union(TIME_LIMITS.map((limit) => (limit ? v.literal(limit) : v.null()))), 3),
  fixedPace: v.fallback(v.nullable(v.picklist(PACES)), null),
  alwaysCalm: flag,
  operations: v.fallback(v.pipe(v.array(v.picklist(OPERATIONS)), v.minLength(1)), [...OPERATIONS]),
  /** Empty for the app's own order. */
  tableOrder: v.fallback(v.array(count), []),
  /** When the teacher last asked for the student to be placed afresh. */
  placeAgainAt: v.fallback(finite, 0),
};

const ProfileSchema = v.object({
  ...teacherEntries,
  /** What the child typed. It shows until a teacher gives a name. */
  ownName: text,
  avatar: v.fallback(count, 0),

  language: v.fallback(v.nullable(v.string()), null),
  musicVolume: v.fallback(volume, 0.5),
  effectsVolume: v.fallback(volume, 0.8),
  reducedMotion: flag,
  highContrast: flag,
  largeText: flag,
  readAloud: flag,
  leftHanded: flag,
  ship: v.fallback(count, 0),
  paint: v.fallback(count, 0),

  operation: v.fallback(v.picklist(OPERATIONS), 'add'),
  difficulty: v.fallback(v.picklist(DIFFICULTIES), 'easy'),
  alienSpeed: v.fallback(v.picklist(ALIEN_SPEEDS), 'normal'),
  shipSpeed: v.fallback(v.picklist(SHIP_SPEEDS), 1),
  calm: flag,
  recall: flag,
  pace: v.fallback(v.picklist(PACES), 'steady'),
  placed: flag,
  /** The child's age less five. A child or a teacher may set it. */
  schoolYear: v.fallback(v.nullable(count), null),
});

export const TEACHER_FIELDS = Object.keys(teacherEntries);

export type Profile = v.InferOutput<typeof ProfileSchema>;
export const DEFAULT_PROFILE: Profile = v.parse(ProfileSchema, {});

export interface Student extends Profile {
  readonly id: string;
  /** A teacher gave the name, so the child cannot change it. */
  readonly isListed: boolean;
  readonly className: string;
  /** Classes with one name are one class. */
  readonly classIds: readonly string[];
  /** Their own, and those of the students joined to them. */
  readonly ids: readonly string[];
  readonly edits: Edits;
}

/** A student who is joined to nobody, and in no class. */
export function studentOf(id: string, edits: Edits): Student {
  const profile = v.parse(ProfileSchema, valuesOf(edits));
  const name = profile.name || profile.ownName || '?';
  return {
    ...profile,
    id,
    name,
    isListed: profile.name !== '',
    className: '',
    classIds: [],
    ids: [id],
    edits,
  };
}

const DEFAULTS = new Map<string, unknown>(Object.entries(DEFAULT_PROFILE));

/** A newer version may add values to a field, but never changes its type. */
function hasItsType(field: string, value: unknown): boolean {
  const usual = DEFAULTS.get(field) ?? null;
  return usual === null || value === null || typeof value === typeof usual;
}

/** The stored edits of any kind of record, without those that are damaged. */
export function salvageEdits(kind: string, stored: unknown): Edits {
  return editsWhere(wholeEdits(stored), (field, [, value]) => kind !== 'student' || hasItsType(field, value));
}
