import { readFileSync } from 'node:fs';
import { normalizePath } from 'vite';
import type { About, Locales } from './locales.ts';

function typefacesOf(locales: Locales): (NonNullable<About['typeface']> & { code: string })[] {
  return locales.languages().flatMap(({ code, typeface }) =>
    typeface
      ? {
          ...typeface,
          code,
          file: locales.resolve(code, typeface.file),
          licence: locales.resolve(code, typeface.licence),
        }
      : [],
  );
}

/** Each joins Lexend's family for its own letters, so a page fetches it only when it shows one of them. */
export function typefaceRules(locales: Locales): string {
  return typefacesOf(locales)
    .map(
      ({ code, file, letters, lineHeight }) => `@font-face {
  font-family: Lexend;
  font-weight: 100 900;
  font-display: swap;
  src: url('${normalizePath(file)}') format('woff2');
  unicode-range: ${letters};
}
${lineHeight ? `:lang(${code}) { --close-lines: ${lineHeight}; }` : ''}`,
    )
    .join('\n');
}

export function typefaceLicences(locales: Locales): string {
  return typefacesOf(locales)
    .map(({ name, licence }) => `\n## ${name}\n\n${readFileSync(licence, 'utf8')}`)
    .join('');
}
