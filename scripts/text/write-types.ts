// Declares each area's messages as the English files have them, so that a wrong key or parameter fails the type check.
import { writeFileSync } from 'node:fs';
import { ENGLISH, Locales, naming, parametersOf, type Messages } from './locales.ts';

function typeOf(node: Messages): string {
  if (Array.isArray(node)) return `readonly (${[...new Set(node.map(typeOf))].join(' | ')})[]`;
  if (typeof node !== 'string') {
    const members = Object.entries(node).map(([key, inner]) => `${JSON.stringify(key)}: ${typeOf(inner)}`);
    return `{ ${members.join('; ')} }`;
  }
  const parameters = [...parametersOf(node)].map(([name, type]) => `${name}: ${type}`);
  return parameters.length === 0 ? 'string' : `((values: { ${parameters.join('; ')} }) => string)`;
}

const locales = new Locales();
const declarations = locales.areas().map((area) => {
  const messages = locales.read(ENGLISH, area) ?? {};
  return `declare module 'virtual:text/area/${area}' {
  const area: import('virtual:text/languages').Area<${naming(locales.fileOf(ENGLISH, area), () => typeOf(messages))}>;
  export default area;
}\n`;
});
writeFileSync('src/text/areas.generated.d.ts', declarations.join(''));
