import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { parse } from '@messageformat/parser';

/** One area's file: ICU messages, in groups and lists. */
export type Messages = string | Messages[] | { [key: string]: Messages };

/** A folder's language.json, which docs/languages.md describes. */
export interface About {
  code: string;
  name: string;
  direction: 'ltr' | 'rtl';
  signs?: Record<string, string>;
  regionalSigns?: Record<string, Record<string, string>>;
  typeface?: { name: string; file: string; licence: string; letters: string; lineHeight?: number };
}

export const ENGLISH = 'en';
const ABOUT = 'language';

/** The folders of src/text/locales, or of a test's own copy. */
export class Locales {
  constructor(readonly folder = resolve('src/text/locales')) {}

  fileOf(code: string, area: string): string {
    return join(this.folder, code, `${area}.json`);
  }

  languages(): About[] {
    const folders = readdirSync(this.folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return folders.map(({ name }) => this.about(name));
  }

  about(code: string): About {
    const { name, direction, ...others } = (this.read(code, ABOUT) ?? {}) as Partial<About>;
    if (!name || (direction !== 'ltr' && direction !== 'rtl'))
      throw new Error(`${this.fileOf(code, ABOUT)} needs a "name", and a "direction" of "ltr" or "rtl".`);
    return { ...others, code, name, direction };
  }

  /** Finds a file that language.json names: "./" and one in the folder, or one in a package. */
  resolve(code: string, file: string): string {
    const about = this.fileOf(code, ABOUT);
    return naming(about, () => createRequire(about).resolve(file));
  }

  /** One message with no parameters, in English where it is not translated yet. */
  message(code: string, area: string, path: string): string {
    const find = (from: string): string | undefined =>
      new Map(flatten(this.read(from, area) ?? {})).get(path);
    const message = find(code) || find(ENGLISH);
    if (!message) throw new Error(`${this.fileOf(ENGLISH, area)} has no "${path}".`);
    return message;
  }

  areas(code = ENGLISH): string[] {
    return readdirSync(join(this.folder, code))
      .filter((file) => file.endsWith('.json'))
      .map((file) => basename(file, '.json'))
      .filter((area) => area !== ABOUT);
  }

  read(code: string, area: string): Messages | undefined {
    const file = this.fileOf(code, area);
    return existsSync(file)
      ? naming(file, () => JSON.parse(readFileSync(file, 'utf8')) as Messages)
      : undefined;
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

/** The type of each parameter that a message names. */
export function parametersOf(message: string): Map<string, string> {
  const types = new Map<string, string>();
  for (const { type, arg } of placeholdersIn(parse(message))) {
    if (type !== 'argument') types.set(arg, type === 'select' ? 'string' : 'number');
    else if (!types.has(arg)) types.set(arg, 'string | number');
  }
  return types;
}
