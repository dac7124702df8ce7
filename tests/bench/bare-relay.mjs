// The least that a server on Node can do: no SDK and no checks, only a request for each call.
import { createInterface } from 'node:readline';

const answer = (id, result) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`);
let http;

createInterface(process.stdin).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method !== 'tools/call') return id === undefined || answer(id, { tools: [] });
  http ??= await import('node:http');
  const query = encodeURIComponent(params.arguments.address);
  http.get(`http://${process.env.MOCK_HOST}/3.0/items/geocode?q=${query}`, (reply) => {
    let text = '';
    reply.setEncoding('utf8').on('data', (chunk) => {
      text += chunk;
    });
    reply.on('end', () => answer(id, { content: [{ type: 'text', text }] }));
  });
});
