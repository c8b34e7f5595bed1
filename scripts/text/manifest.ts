import { ENGLISH, flatten, type Locales } from './locales.ts';

interface Manifest {
  description: string;
  shortcuts: { name: string }[];
}

/** Adds each language's words to the manifest, whose description and shortcuts are the app's own English messages. */
export function withTranslations<Given extends Manifest>(manifest: Given, locales: Locales): Given {
  const places = locales
    .areas()
    .flatMap((area) =>
      flatten(locales.read(ENGLISH, area) ?? {}).map(([path, message]) => ({ area, path, message })),
    );

  function translationsOf(english: string): Record<string, string> {
    const place = places.find(({ message }) => message === english);
    if (!place) throw new Error(`manifest.webmanifest: "${english}" is not among the English messages.`);
    const others = locales.languages().filter(({ code }) => code !== ENGLISH);
    return Object.fromEntries(
      others.map(({ code }) => [code, locales.message(code, place.area, place.path)]),
    );
  }

  return {
    ...manifest,
    description_localized: translationsOf(manifest.description),
    shortcuts: manifest.shortcuts.map((shortcut) => ({
      ...shortcut,
      name_localized: translationsOf(shortcut.name),
    })),
  };
}
