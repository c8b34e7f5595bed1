import { batch, computed, signal } from '@preact/signals';
import languages, { type Area, type Language, type Part } from 'virtual:text/languages';

export { languages };

const ENGLISH: Language = { code: 'en', name: 'English', direction: 'ltr' };

/** The language that a tag such as "es-MX" asks for, if there is one. */
function languageFor(tag: string): Language | undefined {
  const base = (code: string): string | undefined => code.toLowerCase().split('-')[0];
  return (
    languages.find(({ code }) => code.toLowerCase() === tag.toLowerCase()) ??
    languages.find(({ code }) => base(code) === base(tag))
  );
}

const shown = signal(ENGLISH);
const downloaded = signal<Record<string, unknown>>({});

/** The code of the language on screen, which changes only once its words have arrived. */
export const language = computed(() => shown.value.code);
export const direction = computed(() => shown.value.direction);

let wanted = ENGLISH;
const partsInUse = new Set<Part>();
let loading: Promise<void> | undefined;

function show(next: Language, areas: Record<string, unknown>[]): void {
  loading = undefined;
  batch(() => {
    shown.value = next;
    downloaded.value = Object.fromEntries(areas.flatMap(Object.entries));
  });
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

/** Changes to a language, or to the browser's if that one is null or unknown. */
export function chooseLanguage(code: string | null): void {
  const tags = [code ?? '', navigator.language, ...navigator.languages];
  const next = tags.map(languageFor).find(Boolean) ?? ENGLISH;
  if (next === wanted) return;
  wanted = next;
  loadWanted();
}

/** Awaited after code is loaded and before it draws, so that no reader sees English first. */
export async function textLoaded(): Promise<void> {
  while (loading) await loading;
}

/** One area's strings. A component that calls the result is drawn again when the language changes. */
export function catalog<Messages>({ name, part, bundled }: Area<Messages>): () => Messages {
  if (!partsInUse.has(part)) {
    partsInUse.add(part);
    loadWanted();
  }
  return () => (downloaded.value[name] as Messages | undefined) ?? bundled[language.value] ?? bundled.en;
}

const collator = computed(() => new Intl.Collator(language.value, { numeric: true }));

/** For sorting names as the reader expects, with "Room 2" before "Room 10". */
export const compareText = (a: string, b: string): number => collator.value.compare(a, b);
