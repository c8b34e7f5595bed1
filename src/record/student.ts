import * as v from 'valibot';
import { DIFFICULTIES, OPERATIONS } from '../arithmetic/modes';
import { count, finite, id, laterOf, nextStamp } from './fields';
import { ALIEN_SPEEDS, LANGUAGES, PACES, SHIP_SPEEDS, TIME_LIMITS } from './options';

const text = v.fallback(v.string(), '');
const flag = v.fallback(v.boolean(), false);
const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Every field has a fallback: it is the default, and it keeps one damaged field from hiding a student. */
const ProfileSchema = v.object({
  name: v.fallback(v.string(), '?'),
  familyName: text,
  className: text,
  schoolId: text,
  avatar: v.fallback(count, 0),

  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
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

  // Set by a teacher.
  timeLimit: v.fallback(v.union(TIME_LIMITS.map((limit) => (limit ? v.literal(limit) : v.null()))), 3),
  fixedPace: v.fallback(v.nullable(v.picklist(PACES)), null),
  alwaysCalm: flag,
  operations: v.fallback(v.pipe(v.array(v.picklist(OPERATIONS)), v.minLength(1)), [...OPERATIONS]),
  /** Empty for the app's own order. */
  tableOrder: v.fallback(v.array(count), []),
  /** When the teacher last asked for the student to be placed afresh. */
  placeAgainAt: v.fallback(finite, 0),
});

export type Profile = v.InferOutput<typeof ProfileSchema>;
export const DEFAULT_PROFILE: Profile = v.parse(ProfileSchema, {});

export const StudentSchema = v.object({
  id,
  ...ProfileSchema.entries,
  /** When each field was last edited, so that edits to different fields on two devices both survive a merge. */
  editedAt: v.fallback(v.record(v.string(), finite), {}),
});

export type Student = v.InferOutput<typeof StudentSchema>;

const FIELDS = Object.keys(DEFAULT_PROFILE) as (keyof Profile)[];

export function createStudent(studentId: string, profile: Partial<Profile>, now: number): Student {
  return editStudent({ id: studentId, ...DEFAULT_PROFILE, editedAt: {} }, profile, now);
}

export function editStudent(student: Student, changes: Partial<Profile>, now: number): Student {
  const editedAt = { ...student.editedAt };
  for (const field of Object.keys(changes)) editedAt[field] = nextStamp(editedAt[field], now);
  return { ...student, ...changes, editedAt };
}

/** For each field, the latest edit wins. */
export function mergeStudents(a: Student, b: Student): Student {
  const merged: Student = { ...a, editedAt: {} };
  for (const field of FIELDS) {
    const version = (student: Student) => ({ value: student[field], at: student.editedAt[field] });
    const { value, at } = laterOf(version(a), version(b), (candidate) => candidate.at ?? -1);
    Object.assign(merged, { [field]: value });
    if (at !== undefined) merged.editedAt[field] = at;
  }
  return merged;
}
