import { signal } from '@preact/signals';
import { isFields, type Fields } from '../record/json';
import {
  flag,
  isCount,
  isListOf,
  isMapOf,
  isText,
  readSettings,
  setting,
  type ValuesOf,
} from '../record/settings';

const KEY = 'fact-fleet:device:1';

/** What belongs to this device and not to a student. Backups leave it out. */
const DEVICE = {
  muted: flag,
  /** As chosen on the first screen. */
  language: setting<string | null>(null, isText),
  /** Key codes by control, where they differ from the standard ones. */
  keys: setting<Record<string, string>>({}, isMapOf(isText)),
  lastStudentId: setting<string | null>(null, isText),
  guest: setting<Fields>({}, isFields),
  /** Who each student last chose as player two. */
  partners: setting<Record<string, string>>({}, isMapOf(isText)),
  pin: setting<string | null>(null, isText),
  /** Students who first came to this device by their card, as a child does at home. */
  cameByCard: setting<string[]>([], isListOf(isText)),
  /** The month in which the school year starts, from 0 for January. */
  firstMonth: setting(7, isCount),
  lastBackupAt: setting<number | null>(null, Number.isFinite),
};

export type Device = ValuesOf<typeof DEVICE>;

// In a sandboxed frame, merely naming `localStorage` throws.
function readDevice(): Device | undefined {
  try {
    return readSettings(DEVICE, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return undefined;
  }
}

export const device = signal<Device>(readDevice() ?? readSettings(DEVICE, {}));

addEventListener('storage', ({ key }) => {
  if (key === KEY) device.value = readDevice() ?? device.peek();
});

export function updateDevice(changes: Partial<Device>): void {
  device.value = { ...device.peek(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(device.peek()));
  } catch {
    // The setting still holds until the page closes.
  }
}
