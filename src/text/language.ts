import { computed, signal } from '@preact/signals';
import languages, { type Area, type Language, type Part } from 'virtual:text/languages';

export { languages };

export const ENGLISH: Language = { code: 'en', name: 'English', direction: 'ltr' };

/** The language that a tag such as "es-MX" asks for, if there is one. */
export function languageFor(tag: string): Language | undefined {
  const base = (code: string): string | undefined => code.toLowerCase().split('-')[0];
  return (
    languages.find(({ code }) => code.toLowerCase() === tag.toLowerCase()) ??
    languages.find(({ code }) => base(code) === base(tag))
  );
}

type Areas = Record<string, readonly unknown[]>;

export const wordsOf = (language: Language, parts: Areas[]): Language & { areas: Areas } => ({
  ...language,
  areas: Object.fromEntries(parts.flatMap(Object.entries)),
});

/** The language on screen, with the areas that were downloaded for it. */
export const words = signal(wordsOf(ENGLISH, []));

/** The code of the language on screen, which changes only once its words have arrived. */
export const language = computed(() => words.value.code);
export const direction = computed(() => words.value.direction);

let wanted = ENGLISH;
const partsInUse = new Set<Part>();
let loading: Promise<void> | undefined;

function show(next: Language, areas: Areas[]): void {
  loading = undefined;
  words.value = wordsOf(next, areas);
}

function loadWanted(): void {
  const { parts } = wanted;
  if (!parts) return show(wanted, []);
  const download = Promise.all([...partsInUse].map(async (part) => (await parts[part]()).default));
  const attempt: Promise<void> = download.then(
    (areas) => void (loading === attempt && show(wanted, areas)),
    // English is always at hand, and is better than no screen.
    () => void (loading === attempt && show(ENGLISH, [])),
  );
  loading = attempt;
}

/** Changes to the first of these languages that is known, or else to the browser's. */
export function chooseLanguage(...codes: (string | null)[]): void {
  const tags = [...codes, navigator.language, ...navigator.languages];
  const next = tags.map((tag) => languageFor(tag ?? '')).find(Boolean) ?? ENGLISH;
  if (next === wanted) return;
  wanted = next;
  loadWanted();
}

/** Awaited after code is loaded and before it draws, so that no reader sees English first. */
export async function textLoaded(): Promise<void> {
  while (loading) await loading;
}

/** A translation lists its messages in the order of the English ones, whose keys it borrows. */
function shapedLike(english: unknown, messages: Iterator<unknown>): unknown {
  if (typeof english !== 'object' || !english) return messages.next().value;
  const entries = Object.entries(english).map(([key, inner]) => [key, shapedLike(inner, messages)]);
  return Object.assign(Array.isArray(english) ? [] : {}, Object.fromEntries(entries));
}

/** One area's strings. A component that calls the result is drawn again when the language changes. */
export function catalog<Messages>({ name, part, english, bundled }: Area<Messages>): () => Messages {
  if (!partsInUse.has(part)) {
    partsInUse.add(part);
    loadWanted();
  }
  const messages = computed(() => {
    const translation = words.value.areas[name] ?? bundled?.[language.value];
    return translation ? (shapedLike(english, translation.values()) as Messages) : english;
  });
  return () => messages.value;
}

const collator = computed(() => new Intl.Collator(language.value, { numeric: true }));

/** For sorting names as the reader expects, with "Room 2" before "Room 10". */
export const compareText = (a: string, b: string): number => collator.value.compare(a, b);
