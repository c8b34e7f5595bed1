import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, inject, it, onTestFinished } from 'vitest';

let folder;

// A copy of the installed package, whose site a test may change.
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'fact fleet '));
  cpSync(inject('installed'), folder, { recursive: true });
  writeFileSync(join(folder, 'dist/index.html'), 'the page');
  writeFileSync(join(folder, 'dist/sw.js'), '');
});

afterEach(() => rmSync(folder, { recursive: true }));

function start(args) {
  const child = spawn(process.execPath, [join(folder, 'bin/fact-fleet.js'), ...args], { cwd: tmpdir() });
  onTestFinished(() => child.kill());
  return child;
}

async function serve(...args) {
  const [line] = await once(start(args).stdout, 'data');
  return new URL(/http\S+/.exec(line)[0]);
}

async function run(...args) {
  const child = start(args);
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (text) => (output[name] += text));
  const [status] = await once(child, 'close');
  return { status, ...output };
}

it('serves the site on localhost, and nothing beside it', async () => {
  const url = await serve('--port', '0');
  expect(url.hostname).toBe('localhost');
  expect(await (await fetch(`${url}?from=classroom`)).text()).toBe('the page');
  const { headers } = await fetch(`${url}sw.js`);
  expect(headers.get('content-type')).toContain('javascript');
  expect(headers.get('cache-control')).toBe('no-cache');
  for (const path of ['package.json', '..%2fpackage.json', '%'])
    expect((await fetch(url + path)).status).toBe(404);
});

/** Sends the text as it is, which `fetch` would not, and gives the reply's status. */
async function statusFor({ port }, request) {
  const socket = connect(port, '127.0.0.1');
  socket.write(`${request}\r\n\r\n`, 'latin1');
  const [reply] = await once(socket, 'data');
  socket.resetAndDestroy();
  return Number(String(reply).split(' ')[1]);
}

it('answers any request, however odd, and carries on', async () => {
  const url = await serve('--host', '127.0.0.1', '--port', '0');
  writeFileSync(join(folder, 'dist/large.js'), Buffer.alloc(8_000_000));
  const ask = (line, ...headers) => [`${line} HTTP/1.1`, 'Host: localhost', ...headers].join('\r\n');
  for (const [request, status] of [
    [ask('GET /', 'Range: bytes=10-5'), 416],
    [ask('GET /', 'Range: bytes=5-2'), 416],
    [ask('GET /', `Range: bytes=${'9'.repeat(400)}-`), 416],
    [ask('GET /sw.js', 'Range: bytes=0-0'), 416],
    [ask('GET /', 'Range: bytes=-3'), 206],
    [ask('GET /', 'Range: bytes=0-999'), 206],
    [ask('HEAD /'), 200],
    // The client leaves in the middle of this one.
    [ask('GET /large.js'), 200],
    [ask('GET /%00'), 404],
    [ask('GET /%E0%A4%A'), 404],
    [ask('GET /../package.json'), 404],
    [ask('GET /index.html/more'), 404],
    [ask(`GET /${'a'.repeat(5000)}`), 404],
    [ask('POST /', 'Content-Length: 99'), 404],
    [ask('OPTIONS *'), 400],
    [ask('GET /', `Cookie: ${'a'.repeat(20_000)}`), 431],
    ['GET / HTTP/1.1\r\nHost: [', 400],
    ['not HTTP at all', 400],
  ]) {
    expect(await statusFor(url, request), request.slice(0, 80)).toBe(status);
  }
  const page = await fetch(url);
  expect(await page.text()).toBe('the page');
  expect(await statusFor(url, ask('GET /', `If-None-Match: ${page.headers.get('etag')}`))).toBe(304);
});

it('listens where --host and --port say, and explains a port that is in use', async () => {
  const { hostname, port } = await serve('--host', '127.0.0.1', '--port=0');
  expect(hostname).toBe('127.0.0.1');
  const { status, stderr } = await run('--host', hostname, '--port', port);
  expect(status).toBe(1);
  expect(stderr).toContain(`port ${port} is already in use`);
});

it('explains its options', async () => {
  expect(await run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/--port.*--host/) });
});

it.each([
  [['--port', 'eighty'], '--port takes a whole number from 0 to 65535, not "eighty"'],
  [['--port', '65536'], 'not "65536"'],
  [['--port=-1'], 'not "-1"'],
  [['--port'], '--port'],
  [['--host', ''], '--host takes an address'],
  [['--colour'], "Unknown option '--colour'"],
  [['dist'], 'fact-fleet --help'],
])('refuses %j with a message', async (args, message) => {
  const { status, stderr } = await run(...args);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('    at ');
});

it('says so when the app has not been built', async () => {
  rmSync(join(folder, 'dist'), { recursive: true });
  expect(await run()).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run build') });
});
