#!/usr/bin/env node
// The `fact-fleet` command. The build bundles it into bin/fact-fleet.js, beside dist/.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Hono } from 'hono';
import { listen, type Address, type RunningServer } from './listen';
import { HELP, readOptions, type Options, type SchoolOptions } from './options';
import { siteIn } from './site';

const SITE = join(fileURLToPath(import.meta.url), '../../dist');

function fail(message: string): never {
  console.error(`fact-fleet: ${message}`);
  process.exit(1);
}

function optionsGiven(): Options {
  try {
    return readOptions(process.argv.slice(2), process.env);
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

function requireSite(): void {
  if (!existsSync(join(SITE, 'index.html'))) fail('the app has not been built. Run "npm run build" first.');
}

const serve = (app: Hono, address: Address): Promise<RunningServer> =>
  listen(app, address).catch((error: Error) => fail(explain(error, address)));

const announce = (url: string): string => `Fact Fleet is at ${url} (Ctrl+C stops it)`;

async function serveSite(address: Address): Promise<void> {
  requireSite();
  console.log(announce((await serve(siteIn(SITE), address)).url));
}

async function serveSchool(address: Address, { store, front }: SchoolOptions): Promise<void> {
  requireSite();
  const { openSchool, schoolApp, setUpLink } = await import('./school/commands');
  const school = await openSchool(store);
  const server = await serve(schoolApp(school, SITE, front), address);
  const link = await setUpLink(school, front.url ?? server.url);
  console.log([announce(server.url), ...(link ? [`Set up: ${link}`] : [])].join('\n'));
}

const options = optionsGiven();
if (options.help) console.log(HELP);
else if (options.school) await serveSchool(options, options.school);
else await serveSite(options);
