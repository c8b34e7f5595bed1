import { parseArgs } from 'node:util';
import type { Address } from './listen';

export const HELP = `Serves Fact Fleet.

Usage: fact-fleet [--port <number>] [--host <address>]

  --port <number>   The port to listen on (default 4173; 0 picks a free one).
  --host <address>  The address to listen on (default localhost). 0.0.0.0 lets other devices in,
                    but they need HTTPS to install the app or play offline.
  --help            Show this text.

Browsers keep progress per address, so keep to one host and port.`;

const FLAGS = {
  port: { type: 'string', default: '4173' },
  host: { type: 'string', default: 'localhost' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

export interface Options extends Address {
  readonly help: boolean;
}

/** Throws an error whose message is for the person who typed them. */
export function readOptions(args: string[]): Options {
  const { port, host, help } = parseArgs({ args, options: FLAGS }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port takes a whole number from 0 to 65535, not "${port}".`);
  if (!host.trim()) throw new Error('--host takes an address, such as localhost.');
  return { port: Number(port), host, help };
}
