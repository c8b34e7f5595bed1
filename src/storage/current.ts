import { computed, signal } from '@preact/signals';
import { editsOf } from '../record/edits';
import { studentOf, type Profile, type Student } from '../record/student';
import { device, updateDevice } from './device';
import { directory } from './memory';
import { presenceOf } from './school';

// Real ids have no U, so these can never be a student's.
export const GUEST_ID = 'GUEST00001';
export const SECOND_GUEST_ID = 'GUEST00002';
const TAB_KEY = 'fact-fleet:student';

export function isGuest(id: string): boolean {
  return id === GUEST_ID || id === SECOND_GUEST_ID;
}

function rememberedId(): string {
  try {
    return sessionStorage.getItem(TAB_KEY) ?? device.peek().lastStudentId ?? GUEST_ID;
  } catch {
    return GUEST_ID;
  }
}

/** Each tab keeps its own student. A new tab starts with the one chosen last. */
export const chosenId = signal(rememberedId());

const guestOf = (id: string, profile: object): Student => studentOf(id, editsOf(profile, {}, 0));

export const secondGuest = signal<Partial<Profile>>({});
const guestFields = computed(() => device.value.guest);
const guest = computed(() => guestOf(GUEST_ID, { avatar: 8, ...guestFields.value }));

/** The guest stands in for a student who is unknown, archived, deleted or signed out. */
export function studentById(id: string): Student {
  if (id === SECOND_GUEST_ID) return guestOf(id, { avatar: 7, ...secondGuest.value });
  const student = directory.value.byId.get(id);
  return student && !student.archived && presenceOf.value(student) !== 'away' ? student : guest.value;
}

export const current = computed(() => studentById(chosenId.value));

export function chooseStudent(id: string): void {
  chosenId.value = id;
  updateDevice({ lastStudentId: id });
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // The choice still holds until the page closes.
  }
}
