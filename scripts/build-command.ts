import { build } from 'vite';
import manifest from '../package.json' with { type: 'json' };

/** Node 20 runs no TypeScript, so the command is installed as JavaScript. */
export async function buildCommand(outDir: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // Only these are installed with it. Any other package that it shares with the app is bundled.
    ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: true,
      rolldownOptions: { input: { 'fact-fleet': 'src/server/command.ts' } },
    },
  });
}
