import * as z from 'zod';
import type { Host } from './host.ts';

const callSchema = z.object({ arguments: z.record(z.string(), z.unknown()).catch({}), text: z.string() });
const readSchema = z.object({
  contents: z.array(z.object({ text: z.string().optional(), blob: z.string().optional() })),
});
const errorSchema = z.object({ error: z.object({ message: z.string() }) });

async function post(path: string, body: object): Promise<unknown> {
  // The page's own path is the secret that the server asks for.
  const address = location.pathname.replace(/\/?$/, path);
  const response = await fetch(address, { method: 'POST', body: JSON.stringify(body) });
  const reply: unknown = await response.json();
  if (response.ok) return reply;
  throw new Error(errorSchema.parse(reply).error.message);
}

/** The server of the `view` command, which has made the call already. */
export function shellHost(): Host {
  return {
    async start(page) {
      page.showAs({ locale: navigator.language });
      page.showCall({ state: 'done', ...callSchema.parse(await post('/call', {})) });
    },
    read: async (uri) => readSchema.parse(await post('/read', { uri })).contents[0] ?? {},
  };
}
