#!/usr/bin/env node
// The `fact-fleet` command. The build bundles it into bin/fact-fleet.js, beside dist/.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listen, type Address } from './listen';
import { HELP, readOptions, type Options } from './options';
import { siteIn } from './site';

const SITE = join(fileURLToPath(import.meta.url), '../../dist');

function fail(message: string): never {
  console.error(`fact-fleet: ${message}`);
  process.exit(1);
}

function optionsGiven(): Options {
  try {
    return readOptions(process.argv.slice(2));
  } catch (error) {
    return fail(`${(error as Error).message}\nRun "fact-fleet --help" for the options.`);
  }
}

function explain({ code, message }: NodeJS.ErrnoException, { port, host }: Address): string {
  switch (code) {
    case 'EADDRINUSE':
      return `port ${port} is already in use. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `this user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return message;
  }
}

async function serve(address: Address): Promise<void> {
  if (!existsSync(join(SITE, 'index.html'))) fail('the app has not been built. Run "npm run build" first.');
  const { url } = await listen(siteIn(SITE), address).catch((error: Error) => fail(explain(error, address)));
  console.log(`Fact Fleet is at ${url} (Ctrl+C stops it)`);
}

const options = optionsGiven();
if (options.help) console.log(HELP);
else await serve(options);
