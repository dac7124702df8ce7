// The least that any server on Node must do: start, read a request and answer it.
import { createInterface } from 'node:readline';

for await (const line of createInterface(process.stdin)) {
  const { id } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { tools: [] } }));
}
