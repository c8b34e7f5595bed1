import { computed } from '@preact/signals';
import { foldName } from '../record/names';
import type { Student } from '../record/student';
import { addCameByCard, device } from '../storage/device';
import { directory, students } from '../storage/page';

const MOST_CHILDREN = 5;

/** A child who was made on two devices is here twice until they are joined, and is still one child. */
const areFew = (): boolean =>
  students.value.length <= 2 * MOST_CHILDREN &&
  new Set(students.value.map(({ name }) => foldName(name))).size <= MOST_CHILDREN;

/** Whether this is a family's device: a few children and no class. A class that a child's card names does not count. */
export const isFamilyDevice = computed(
  () =>
    students.value.length > 0 &&
    areFew() &&
    students.value.every(
      ({ ids, className }) => !className || ids.some((id) => device.value.cameByCard.includes(id)),
    ),
);

/** Counts children whom a parent brings from another device as having come by their cards, unless they are a class. */
export function takeAsFamily(children: readonly Student[]): void {
  if (children.length <= MOST_CHILDREN) addCameByCard(children.map(({ id }) => id));
}

/** Whether nobody is here yet, so that it may be a parent's new phone as well as a teacher's laptop. */
export const isNewDevice = computed(() => directory.value.byId.size === 0);
