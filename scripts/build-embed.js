import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { text } from './text/plugin.ts';

/** Allows the file's own script and style, by their hashes, and no request at all. */
function policyFor(html) {
  const hashOf = (tag) => {
    const [, content] = new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`).exec(html);
    return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
  };
  return `default-src 'none'; script-src ${hashOf('script')}; style-src ${hashOf('style')}; font-src data:; img-src data:; base-uri 'none'; form-action 'none'`;
}

/** Writes one game as a single file. */
export async function buildEmbed(game, target) {
  const { output } = await build({
    configFile: false,
    root: 'src/app/embed',
    publicDir: false,
    logLevel: 'warn',
    build: { target, write: false, modulePreload: false },
    plugins: [
      {
        name: 'choose-game',
        transformIndexHtml: { order: 'pre', handler: (html) => html.replace('%GAME%', game) },
      },
      text({ inline: true }),
      viteSingleFile(),
    ],
  });
  const html = output.find(({ fileName }) => fileName === 'index.html').source;
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
  mkdirSync('dist/embed', { recursive: true });
  writeFileSync(`dist/embed/${game}.html`, html.replace('<title>', `${policy}<title>`));
}
