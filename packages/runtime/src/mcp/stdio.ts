import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import type { Service } from '../service.ts';
import { IdleWork } from './idle-work.ts';
import type { Unchecked } from './messages.ts';
import { serveSdkOn } from './server.ts';
import { StdioTransport } from './stdio-transport.ts';

/** From 2026-07-28 on, every message names its revision under this key. */
const REVISION_KEY = 'io.modelcontextprotocol/protocolVersion';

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
  const idleWork = new IdleWork(service);
  const early: JSONRPCMessage[] = [];
  let connected: Promise<void> | undefined;
  stdio.onmessage = (opening) => {
    early.push(opening);
    connected ??= connect(service, opening, channel).then(() => {
      stdio.onmessage = (message) => {
        idleWork.hear(message);
        channel.onmessage?.(message);
      };
      for (const message of early.splice(0)) stdio.onmessage(message);
    });
  };
  await stdio.finished;
  await connected;
  idleWork.stop();
  // This cancels the calls that nobody is waiting for.
  await channel.close();
  process.stdin.destroy();
}
