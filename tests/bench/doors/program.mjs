// A program on the library. It takes its orders in the form of MCP, so that one driver serves both doors.
import { createInterface } from 'node:readline';

const { createClient } = await import(new URL('../../../dist/index.js', import.meta.url));
const dgis = createClient();

createInterface(process.stdin).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const reply = { id, result: { tools: [], content: [{ text: '' }] } };
  if (method === 'tools/call') {
    const name = params.name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    await dgis[name](params.arguments).catch((error) => Object.assign(reply, { error }));
  }
  console.log(JSON.stringify(reply));
});
