import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import type { Service } from '../service.ts';
import type { Unchecked } from './json-rpc.ts';
import { serveSdkOn } from './server.ts';
import { StdioTransport } from './stdio-transport.ts';

/** From 2026-07-28 on, every message names its revision under this key. */
const REVISION_KEY = 'io.modelcontextprotocol/protocolVersion';

/** A model takes seconds over its first call. A script calls or leaves at once, and must not wait behind the warm-up. */
const QUIET_MS = 100;

async function warmUpWhile(service: Service, isIdle: () => boolean): Promise<void> {
  if (!isIdle()) return;
  const { warmUp } = await import('../warm-up.ts');
  await warmUp(service, isIdle);
}

async function connect(service: Service, opening: Unchecked, channel: Transport): Promise<void> {
  if (opening.params?._meta?.[REVISION_KEY] === undefined) return serveSdkOn(service, channel);
  const { serveSuccessorOn } = await import('./successor.ts');
  serveSuccessorOn(service, channel);
}

/**
 * Resolves when the client has no more to send and has all its answers, or has stopped reading them. The first
 * message decides which SDK serves it, so the successor is loaded only for a client that needs it.
 */
export async function serveStdio(service: Service): Promise<void> {
  const stdio = new StdioTransport();
  const channel: Transport = {
    start: async () => {},
    send: async (message) => stdio.send(message),
    close: async () => channel.onclose?.(),
  };
  let isIdle = true;
  let hasListed = false;
  // The call that needs a part which failed to load will report it.
  const warmUp = (): void => void warmUpWhile(service, () => isIdle).catch(() => {});
  const early: JSONRPCMessage[] = [];
  let connected: Promise<void> | undefined;
  stdio.onmessage = (opening) => {
    early.push(opening);
    connected ??= connect(service, opening, channel).then(() => {
      stdio.onmessage = (message) => {
        const { method }: Unchecked = message;
        if (method === 'tools/call') isIdle = false;
        if (method === 'tools/list' && !hasListed) setTimeout(warmUp, QUIET_MS).unref();
        hasListed ||= method === 'tools/list';
        channel.onmessage?.(message);
      };
      for (const message of early.splice(0)) stdio.onmessage(message);
    });
  };
  await stdio.finished;
  await connected;
  isIdle = false;
  // This cancels the calls that nobody is waiting for.
  await channel.close();
  process.stdin.destroy();
}
