import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { parse } from '@messageformat/parser';

/** ICU messages, in groups and lists. */
export type Messages = string | Messages[] | { [key: string]: Messages };

/** The `language` key of a language's file, which docs/languages.md describes. */
export interface About {
  code: string;
  name: string;
  direction: 'ltr' | 'rtl';
  signs?: Record<string, string>;
  regionalSigns?: Record<string, Record<string, string>>;
  regionalWords?: { regions: string[]; words: Record<string, string> }[];
  typeface?: { name: string; file: string; licence: string; letters: string; lineHeight?: number };
}

export const ENGLISH = 'en';

/** The files of src/text/locales, or of a test's own copy. */
export class Locales {
  constructor(readonly folder = resolve('src/text/locales')) {}

  fileOf(code: string): string {
    return join(this.folder, `${code}.json`);
  }

  codes(): string[] {
    const entries = readdirSync(this.folder, { withFileTypes: true });
    const folder = entries.find((entry) => entry.isDirectory())?.name;
    if (folder)
      throw new Error(
        `${join(this.folder, folder)} is a folder, but a language is one file, ${folder}.json. See CHANGELOG.md.`,
      );
    return entries.filter(({ name }) => name.endsWith('.json')).map(({ name }) => basename(name, '.json'));
  }

  languages(): About[] {
    return this.codes().map((code) => this.about(code));
  }

  about(code: string): About {
    const { name, direction, ...others } = (this.parse(code).language ?? {}) as Partial<About>;
    if (!name || (direction !== 'ltr' && direction !== 'rtl'))
      throw new Error(
        `${this.fileOf(code)}: "language" needs a "name", and a "direction" of "ltr" or "rtl".`,
      );
    return { ...others, code, name, direction };
  }

  /** Finds a file that a language names: "./" and one beside it, or one in a package. */
  resolve(code: string, file: string): string {
    return naming(this.fileOf(code), () => createRequire(this.fileOf(code)).resolve(file));
  }

  /** One message with no parameters, in English where it is not translated yet. */
  message(code: string, path: string): string {
    const find = (from: string): string | undefined => new Map(flatten(this.read(from))).get(path);
    const message = find(code) || find(ENGLISH);
    if (!message) throw new Error(`${this.fileOf(ENGLISH)} has no "${path}".`);
    return message;
  }

  areas(): string[] {
    return Object.keys(this.read(ENGLISH));
  }

  /** A language's messages, by area. */
  read(code: string): Record<string, Messages> {
    const areas = this.parse(code);
    delete areas.language;
    return areas;
  }

  private parse(code: string): Record<string, Messages> {
    const file = this.fileOf(code);
    return naming(file, () => JSON.parse(readFileSync(file, 'utf8')) as Record<string, Messages>);
  }
}

/** Says where a fault is, which a parser's own error does not. */
export function naming<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${(cause as Error).message}`, { cause });
  }
}

/** Every message by its path, such as "sections.0.heading". */
export function flatten(messages: Messages, path: string[] = []): [string, string][] {
  if (typeof messages === 'string') return [[path.join('.'), messages]];
  return Object.entries(messages).flatMap(([key, inner]) => flatten(inner, [...path, key]));
}

type Token = ReturnType<typeof parse>[number] | { type: 'octothorpe' };
type Placeholder = Extract<Token, { arg: string }>;

function placeholdersIn(tokens: Token[]): Placeholder[] {
  return tokens
    .filter((token) => 'arg' in token)
    .flatMap((token) => [
      token,
      ...('cases' in token ? token.cases.flatMap(({ tokens }) => placeholdersIn(tokens)) : []),
    ]);
}

/** Passes each plain parameter through a formatter: `{name}` becomes `{name, formatter}`. */
export function formatParameters(message: string, formatter: string): string {
  return placeholdersIn(parse(message))
    .filter(({ type }) => type === 'argument')
    .reduceRight(
      (result, { arg, ctx: { offset, text } }) =>
        `${result.slice(0, offset)}{${arg}, ${formatter}}${result.slice(offset + text.length)}`,
      message,
    );
}

function contentIn(tokens: Token[]): Extract<Token, { type: 'content' }>[] {
  return tokens.flatMap((token) =>
    token.type === 'content'
      ? token
      : 'cases' in token
        ? token.cases.flatMap((one) => contentIn(one.tokens))
        : [],
  );
}

/** A message as each region words it, where that differs. A capital stays, and so does a parameter's name. */
export function regionalForms(message: string, { regionalWords = [] }: About): Map<string, string> {
  const forms = new Map<string, string>();
  for (const { regions, words } of regionalWords) {
    const theirs = new Map(Object.entries(words));
    const anyOfThem = [...theirs.keys()].map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
    const wholeWords = new RegExp(`(?<!\\p{L})(?:${anyOfThem})(?!\\p{L})`, 'giu');
    function swap(word: string): string {
      const other = theirs.get(word.toLowerCase()) ?? word;
      return /^\p{Lu}/u.test(word) ? other.charAt(0).toUpperCase() + other.slice(1) : other;
    }
    const reworded = (source: string): string =>
      contentIn(parse(source)).reduceRight(
        (result, { ctx: { offset, text } }) =>
          result.slice(0, offset) + text.replace(wholeWords, swap) + result.slice(offset + text.length),
        source,
      );
    if (reworded(message) !== message)
      for (const region of regions) forms.set(region, reworded(forms.get(region) ?? message));
  }
  return forms;
}

/** The type of each parameter that a message names. */
export function parametersOf(message: string): Map<string, string> {
  const types = new Map<string, string>();
  for (const { type, arg } of placeholdersIn(parse(message))) {
    if (type !== 'argument') types.set(arg, type === 'select' ? 'string' : 'number');
    else if (!types.has(arg)) types.set(arg, 'string | number');
  }
  return types;
}
