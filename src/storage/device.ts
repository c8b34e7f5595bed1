// The settings that belong to this device and not to a student. Backups leave them out.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { unique } from '../core/lists';
import { count, finite } from '../record/fields';
import { isFields } from '../record/json';
import { deviceStorage } from '../system/web-storage';

const KEY = 'fact-fleet:device:1';

const optionalText = v.fallback(v.nullable(v.string()), null);
const textByName = v.fallback(v.record(v.string(), v.string()), {});

const DEVICE = v.object({
  muted: v.fallback(v.boolean(), false),
  /** The language that was chosen on the first screen. */
  language: optionalText,
  /** Key codes by control, where they differ from the standard ones. */
  keys: textByName,
  lastStudentId: optionalText,
  guest: v.fallback(v.record(v.string(), v.unknown()), {}),
  /** Who each student last chose as player two. */
  partners: textByName,
  pin: optionalText,
  /** Students who first came to this device by their card or in a parent's file, as a child does at home. */
  cameByCard: v.fallback(v.array(v.string()), []),
  /** The device's own students about whom a teacher has been asked, whether to move them to the school. */
  offeredToSchool: v.fallback(v.array(v.string()), []),
  /** Pairs of children with one name whom a parent has said are two. */
  keptApart: v.fallback(v.array(v.string()), []),
  /** The month in which the school year starts, from 0 for January. */
  firstMonth: v.fallback(count, 7),
  /** The class or group that the teacher's area last showed. */
  chosenAtDesk: v.fallback(v.string(), ''),
  lastBackupAt: v.fallback(v.nullable(finite), null),
});

export type Device = v.InferOutput<typeof DEVICE>;

function readDevice(): Device {
  const stored = deviceStorage.json(KEY);
  return v.parse(DEVICE, isFields(stored) ? stored : {});
}

export const device = signal(readDevice());

addEventListener('storage', ({ key }) => {
  if (key === KEY) device.value = readDevice();
});

/** Saves device settings. If the browser will not store them, they still hold until the page closes. */
export function updateDevice(changes: Partial<Device>): void {
  device.value = { ...device.peek(), ...changes };
  deviceStorage.setJson(KEY, device.peek());
}

export function addCameByCard(studentIds: readonly string[]): void {
  updateDevice({ cameByCard: unique([...device.peek().cameByCard, ...studentIds]) });
}
