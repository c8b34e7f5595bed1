import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parse } from '@messageformat/parser';

/** One area's file: ICU messages, in groups and lists. */
export type Messages = string | Messages[] | { [key: string]: Messages };

export interface About {
  code: string;
  name: string;
  direction: 'ltr' | 'rtl';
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
    const { name, direction } = (this.read(code, ABOUT) ?? {}) as Partial<About>;
    if (!name || (direction !== 'ltr' && direction !== 'rtl'))
      throw new Error(`${this.fileOf(code, ABOUT)} needs a "name", and a "direction" of "ltr" or "rtl".`);
    return { code, name, direction };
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

/** Keeps a sum or a name in its own order, inside a sentence that runs from right to left. */
export function isolateParameters(message: string): string {
  return placeholdersIn(parse(message))
    .filter(({ type }) => type === 'argument')
    .reduceRight(
      (result, { ctx: { offset, text } }) =>
        `${result.slice(0, offset)}\u2068${text}\u2069${result.slice(offset + text.length)}`,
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
