// A setting always reads: its default stands in for a value that is missing, damaged, or known only to a newer version.
import { isFields, type Fields } from './json';

type Setting<Value> = (stored: unknown) => Value;
type Check = (stored: unknown) => boolean;

export type ValuesOf<Settings> = {
  [Name in keyof Settings]: Settings[Name] extends Setting<infer Value> ? Value : never;
};

export const isText: Check = (stored) => typeof stored === 'string';
export const isCount: Check = (stored) => Number.isInteger(stored) && Number(stored) >= 0;
export const isOneOf =
  (options: readonly unknown[]): Check =>
  (stored) =>
    options.includes(stored);
export const isListOf =
  (isItem: Check, shortest = 0): Check =>
  (stored) =>
    Array.isArray(stored) && stored.length >= shortest && stored.every(isItem);
export const isMapOf =
  (isValue: Check): Check =>
  (stored) =>
    isFields(stored) && Object.values(stored).every(isValue);

export function setting<Value>(usual: Value, isValid: Check): Setting<Value> {
  return (stored) => (isValid(stored) ? (stored as Value) : usual);
}

export const flag = setting(false, isOneOf([true]));
export const oneOf = <Option>(options: readonly Option[], usual: NoInfer<Option>): Setting<Option> =>
  setting(usual, isOneOf(options));

export function readSettings<Settings extends Fields<Setting<unknown>>>(
  settings: Settings,
  stored: unknown,
): ValuesOf<Settings> {
  const values = Object.entries(settings).map(([name, read]) => [
    name,
    read(isFields(stored) ? stored[name] : undefined),
  ]);
  return Object.fromEntries(values) as ValuesOf<Settings>;
}
