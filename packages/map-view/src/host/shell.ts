import type { Scene } from '@mcp-2gis/client/scene';
import type { Contents, Host } from './host.ts';

const WATCH_EVERY_MS = 2000;

async function post<Reply>(path: string, body: object, signal?: AbortSignal): Promise<Reply> {
  // The page's own path is the secret that the server asks for.
  const address = location.pathname.replace(/\/?$/, path);
  const response = await fetch(address, { method: 'POST', body: JSON.stringify(body), signal });
  const reply = await response.json();
  if (response.ok) return reply;
  throw new Error(reply.error?.message);
}

/** The server of the `view` command, which has made the call and its scene already. */
export function shellHost(): Host {
  return {
    async start(page) {
      page.showAs({ locale: navigator.language });
      page.showCall({ state: 'done', scene: await post<Scene>('/call', {}) });
      setInterval(() => {
        post('/alive', {}, AbortSignal.timeout(2 * WATCH_EVERY_MS)).then(
          () => page.showServer(true),
          () => page.showServer(false),
        );
      }, WATCH_EVERY_MS);
    },
    read: async (uri) => (await post<{ contents: Contents[] }>('/read', { uri })).contents[0] ?? {},
  };
}
