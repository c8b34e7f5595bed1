// The installed command. What these start or make is removed when the test ends.
import { onTestFinished } from 'vitest';
import { clientOf } from './client.js';
import { spawnCommand, spawnServer } from './process.js';
import { COMMAND } from './school.js';
import { freshStore } from './store.js';

export const keyIn = (link) => /key=(\w+)/.exec(link)[1];

export async function newStore() {
  const store = await freshStore();
  onTestFinished(store.remove);
  return store;
}

export async function serve(args, options) {
  const server = await spawnServer(COMMAND, args, options);
  onTestFinished(() => server.stop('SIGKILL'));
  return {
    ...server,
    setUpKey: server.setUpLink && keyIn(server.setUpLink),
    client: (token) => clientOf(() => server.url, token),
  };
}

export async function run(...args) {
  const { ended, output } = spawnCommand(COMMAND, args);
  return { status: await ended, ...output };
}
