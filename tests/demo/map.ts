// Plans three vans in the sandbox with the built `view` command, and opens the map. Further flags go to the command.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import open from 'open';
import { binPath } from '../support/bins.ts';
import { THREE_VANS } from './three-vans.ts';

const command = ['view', 'plan_trip', JSON.stringify(THREE_VANS), '--sandbox', ...process.argv.slice(2)];
const view = spawn(process.execPath, [binPath('mcp-2gis'), ...command], {
  stdio: ['ignore', 'pipe', 'inherit'],
});

for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => view.kill(signal));
view.on('close', (code) => {
  process.exitCode = code ?? 1;
});

for await (const line of createInterface(view.stdout)) {
  console.log(line);
  // Where no browser opens, the address is there to copy.
  if (process.stdout.isTTY && line.startsWith('http')) await open(line).catch(() => {});
}
