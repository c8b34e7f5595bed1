import { build } from 'vite';

/** Node 20 runs no TypeScript, so the command is installed as JavaScript. Its packages stay outside. */
export async function buildCommand(outDir: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: true,
      rolldownOptions: { input: { 'fact-fleet': 'src/server/command.ts' } },
    },
  });
}
