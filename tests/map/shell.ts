import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { binPath, ROOT } from '../support/index.ts';
import { openTab } from './browser.ts';
import { drawn } from './chat.ts';

export const BIN = binPath('mcp-2gis');

/** Runs a command until it prints its map's address. */
export async function serve(args, env = {}) {
  const child = spawn(process.execPath, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'close');
  const stop = async () => child.kill('SIGINT') && (await exited)[0];
  onTestFinished(stop);
  for await (const line of createInterface(child.stdout)) {
    if (line.startsWith('http://')) return { url: new URL(line), stop };
  }
  throw new Error('No address was printed.');
}

export const viewOf = (tool, args, env) => serve([BIN, 'view', tool, JSON.stringify(args), '--sandbox'], env);

/**
 * Opens the map and waits until it is drawn. `tab.reads` fills with what the page asks for, such as `tile`.
 * A `scene` takes the place of the command's own.
 */
export async function visit({ url }, { scene, ...options } = {}) {
  const tab = await openTab({ origin: url.origin, ...options });
  if (scene) await tab.route(/call$/, (route) => route.fulfill({ json: scene }));
  tab.reads = [];
  tab.on('request', (request) => {
    if (request.url().endsWith('/read'))
      tab.reads.push(new URL(request.postDataJSON().uri).pathname.slice(1));
  });
  await tab.goto(url.href);
  await drawn(tab);
  return tab;
}

/** As it reads, with every kind of space as one plain space. */
export const textIn = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');
