import { signal } from '@preact/signals';
import * as v from 'valibot';

const KEY = 'fact-fleet:device:1';

/** What belongs to this device and not to a student. Backups leave it out. */
const DeviceSchema = v.object({
  muted: v.fallback(v.boolean(), false),
  /** Key codes by control, where they differ from the standard ones. */
  keys: v.fallback(v.record(v.string(), v.string()), {}),
  lastStudentId: v.fallback(v.nullable(v.string()), null),
  guest: v.fallback(v.record(v.string(), v.unknown()), {}),
  /** Who each student last chose as player two. */
  partners: v.fallback(v.record(v.string(), v.string()), {}),
  pin: v.fallback(v.nullable(v.string()), null),
  lastBackupAt: v.fallback(v.nullable(v.number()), null),
});

export type Device = v.InferOutput<typeof DeviceSchema>;

// In a sandboxed frame, merely naming `localStorage` throws.
function readDevice(): Device | undefined {
  try {
    return v.parse(DeviceSchema, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return undefined;
  }
}

export const device = signal<Device>(readDevice() ?? v.parse(DeviceSchema, {}));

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
