// What this tab knows of every record but the rounds: what it has read, merged with what it is still saving.
import { batch, computed, signal } from '@preact/signals';
import { groupBy, recordOf } from '../core/lists';
import { keyOf, NOBODY, saysDeleted, type Change, type EditChange, type EditedKind } from '../record/change';
import { directoryOf } from '../record/directory';
import { mergeEdits, type Edits } from '../record/edits';

export const KINDS: readonly EditedKind[] = [
  'deletion',
  'class',
  'student',
  'assignment',
  'report',
  'voyage',
];

const held = recordOf(KINDS, () => signal<ReadonlyMap<string, EditChange>>(new Map()));

export function recordsOf(kind: EditedKind): EditChange[] {
  return [...held[kind].value.values()];
}

export function heldEdits(kind: EditedKind, owner: string, id: string): Edits {
  return held[kind].peek().get(keyOf({ kind, owner, id }))?.body ?? {};
}

export const deletionOf = (studentId: string): Edits => heldEdits('deletion', NOBODY, studentId);
export const isDeleted = (studentId: string): boolean => saysDeleted(deletionOf(studentId));

export const directory = computed(() => directoryOf(recordsOf('student'), recordsOf('class')));

/** A student's own record, and their class's. */
export function recordsOfStudent(id: string): EditChange[] {
  const classId = directory.peek().byId.get(id)?.classId ?? '';
  const found = [
    held.student.peek().get(keyOf({ kind: 'student', owner: id, id })),
    held.class.peek().get(keyOf({ kind: 'class', owner: NOBODY, id: classId })),
  ];
  return found.filter((record) => record !== undefined);
}

/** Merging never goes back, so a read that a write has overtaken does no harm. */
export function remember(changes: readonly Change[], { afresh = false } = {}): void {
  const byKind = groupBy(changes as EditChange[], ({ kind }) => kind);
  batch(() => {
    for (const kind of KINDS) {
      const before = held[kind].peek();
      const changed = new Map<string, EditChange>();
      for (const change of byKind.get(kind) ?? []) {
        const key = keyOf(change);
        const earlier = changed.get(key) ?? (afresh ? undefined : before.get(key));
        const merged =
          !earlier || earlier === change
            ? change
            : { ...earlier, body: mergeEdits(earlier.body, change.body) };
        if (JSON.stringify(merged.body) !== JSON.stringify(earlier?.body)) changed.set(key, merged);
      }
      if (changed.size > 0 || afresh || byKind.has('deletion'))
        held[kind].value = new Map(
          [...(afresh ? [] : before), ...changed].filter(([, { owner }]) => !isDeleted(owner)),
        );
    }
  });
}
