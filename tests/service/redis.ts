import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { forThisTest, tempFolder } from '../support/index.ts';
import { PATIENTLY } from './serve.ts';

const PROGRAM = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);
const NOTICE = 'Skipped the replica tests: neither valkey-server nor redis-server is on PATH.';
if (!PROGRAM && process.env.REQUIRE_REDIS) throw new Error(NOTICE);
if (!PROGRAM) process.stderr.write(`${NOTICE}\n`);

export const HAS_REDIS = PROGRAM !== undefined;

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** A Redis of this test's own, since the test may stop it. */
export async function startRedis(options = {}) {
  const { port = await freePort(), flags = [] } = options;
  const { path } = await forThisTest(tempFolder());
  const child = spawn(PROGRAM, [
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--save',
    '',
    '--dir',
    path,
    ...flags,
  ]);
  const exited = once(child, 'close');
  const stop = async () => void (child.kill('SIGKILL') && (await exited));
  onTestFinished(stop);
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  await expect.poll(() => output, PATIENTLY).toMatch(/ready to accept/i);

  async function command(line) {
    const socket = connect(port, '127.0.0.1');
    socket.write(`${line}\r\n`);
    const [reply] = await once(socket, 'data');
    socket.destroy();
    return reply.toString();
  }
  return { port, stop, command, signal: (name) => child.kill(name) };
}

/** Stands before a Redis as a name in DNS does: new connections can be led to another. */
export async function startSwitch(firstPort) {
  let port = firstPort;
  const listeners = [];
  const listener = createServer((client) => {
    const redis = connect(port, '127.0.0.1');
    client.on('data', (bytes) => {
      listeners.shift()?.(bytes);
    });
    client.on('error', () => redis.destroy());
    redis.on('error', () => client.destroy());
    client.pipe(redis).pipe(client);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  return {
    url: `redis://127.0.0.1:${listener.address().port}`,
    leadTo(nextPort) {
      port = nextPort;
    },
    beforeNextCommand(listen) {
      listeners.push(listen);
    },
  };
}
