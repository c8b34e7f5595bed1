import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';

export interface Address {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
}

export interface RunningServer {
  readonly url: string;
  /** Requests that are under way get `graceMs` to finish. */
  readonly stop: (options?: { graceMs: number }) => Promise<void>;
}

export const urlOf = ({ host, port }: Address): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** Rejects with the system's error where the address cannot be had. */
export async function listen(app: Hono, { host, port }: Address): Promise<RunningServer> {
  const respond = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => {
    response.on('close', () => server.listening || server.closeIdleConnections());
    void respond(request, response);
  });
  // Longer than a proxy keeps an idle connection, or it could send a request down one that is just closing.
  server.keepAliveTimeout = 125_000;
  await once(server.listen(port, host), 'listening');
  return {
    url: urlOf({ host, port: (server.address() as AddressInfo).port }),
    async stop({ graceMs = 0 }: { graceMs?: number } = {}) {
      const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
    },
  };
}
