// Just enough of WebDriver to drive WebKitGTK, the engine that Safari also uses.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findProgram } from '../../scripts/programs.ts';
import { testEngine } from './scenario.js';
import { PATIENCE_MS, until } from './support.js';

function requireTools() {
  const missing = ['WebKitWebDriver', 'xvfb-run', 'xauth'].filter((tool) => !findProgram([tool]));
  if (missing.length === 0) return;
  throw new Error(
    `Not on PATH: ${missing.join(', ')}. This test needs Linux. On Debian or Ubuntu, run:\n` +
      '  sudo apt-get install webkit2gtk-driver xvfb xauth',
  );
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

testEngine('WebKitGTK', async () => {
  requireTools();
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', '--server-args=-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${port}`],
    // A process group of its own, so that the display and the browser end with it.
    { detached: true, stdio: 'ignore', env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' } },
  );
  const stop = () => process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  const { sessionId, capabilities } = await until('WebKitWebDriver', () => send('GET', '/status'))
    .then(() => send('POST', '/session', { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  const command = (path, body = {}) => send('POST', `/session/${sessionId}/${path}`, body);
  const find = async (selector) =>
    Object.values(await command('element', { using: 'css selector', value: selector }))[0];

  return {
    version: capabilities.browserVersion,
    open: (url) => command('url', { url }),
    run: (task, ...args) => command('execute/sync', { script: `return (${task})(...arguments)`, args }),
    click: (selector) =>
      until(selector, async () => [await command(`element/${await find(selector)}/click`)]),
    type(text) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    // A driven WebKit keeps its storage only for the session, so the browser itself stays open.
    leave: () => command('url', { url: 'about:blank' }),
    close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
  };
});
