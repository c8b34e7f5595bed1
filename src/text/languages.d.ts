// Made from the folders in locales/ by scripts/text/plugin.ts.
declare module 'virtual:text/languages' {
  export type Part = 'first' | 'play' | 'rest';

  export interface Language {
    readonly code: string;
    /** In the language itself. */
    readonly name: string;
    readonly direction: 'ltr' | 'rtl';
    /** Each gives messages by area. Absent where the language comes bundled with the areas. */
    readonly parts?: Record<Part, () => Promise<{ default: Record<string, readonly unknown[]> }>>;
  }

  export interface Area<Messages> {
    readonly name: string;
    readonly part: Part;
    readonly english: Messages;
    /** The translations, in a build that may make no request. */
    readonly bundled?: Partial<Record<string, readonly unknown[]>>;
  }

  const languages: readonly Language[];
  export default languages;
}

declare module 'virtual:text/signs' {
  /** By language or regional tag: what its schoolbooks write in place of each usual sign. */
  const signs: Partial<Record<string, Partial<Record<string, string>>>>;
  export default signs;
}
