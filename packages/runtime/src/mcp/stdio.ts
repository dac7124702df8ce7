import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import type { Service } from '../service.ts';
import { createMcpServer } from './server.ts';

/** Writes the answers of one turn of the event loop together, in one system call. */
class BatchingTransport extends StdioServerTransport {
  override send(message: JSONRPCMessage): Promise<void> {
    if (process.stdout.writableCorked === 0) {
      process.stdout.cork();
      setImmediate(() => process.stdout.uncork());
    }
    return super.send(message);
  }
}

/** Resolves when the client has no more to send. Calls in flight are still answered. */
export async function serveStdio(service: Service): Promise<void> {
  const server = createMcpServer(service);
  const ended = new Promise<void>((resolve) => {
    // The last requests reach the service a few ticks after they are read.
    process.stdin.once('end', () => setImmediate(resolve));
    server.onclose = () => {
      process.stdin.destroy();
      resolve();
    };
  });
  // The SDK adds a drain listener for each reply that waits on a slow reader.
  process.stdout.setMaxListeners(0);
  // With nobody reading, the calls in flight are cancelled.
  process.stdout.on('error', () => void server.close());
  // Only the kind is logged: a parser's message quotes the line, which may hold an address.
  server.onerror = (error) => console.error(`A message could not be read or sent (${error.name}).`);
  await server.connect(new BatchingTransport());
  await ended;
}
