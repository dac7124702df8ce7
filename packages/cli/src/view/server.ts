// Serves the live map to a browser on this machine, in place of a chat.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { answerMapRequest } from '@mcp-2gis/client/live-map';
import { sceneOfPlan } from '@mcp-2gis/client/live-map/views';
import type { Scene, SheetOfPlan } from '@mcp-2gis/client/scene';
import type { PlanTripResult } from '@mcp-2gis/client/types';
import { bindingFor, HttpError, listen, type Route, readBody, sendJson } from '@mcp-2gis/http';
import type { CommandContext } from '../command.ts';

interface ViewServer {
  /** Prints the address, and serves until Ctrl-C. */
  show(scene: Scene): Promise<void>;
  /** Shows a sheet's plan, with the rows that never came to the planner. */
  showPlan(plan: PlanTripResult, sheet: SheetOfPlan): Promise<void>;
}

const REQUEST_TIMEOUT_MS = 10_000;
const SECRET_BYTES = 24;
const NO_OTHER_SITES = { allowedHosts: new Set<string>(), allowedOrigins: new Set<string>() };

/** What MCP Apps allows a view, and requests to this server. */
const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'content-security-policy':
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-ancestors 'none'",
};

/** Only a POST must name its origin. Any site could send a GET, as the address of a picture. */
function postRoute(answer: (body: Record<string, unknown>, signal: AbortSignal) => Promise<object>): Route {
  return {
    async serve(request, response) {
      if (request.method !== 'POST') throw new HttpError(405, 'Use POST.', { allow: 'POST' });
      const left = new AbortController();
      response.once('close', () => left.abort());
      sendJson(response, 200, await answer(Object(await readBody(request, () => {})), left.signal));
    },
  };
}

/** In the form of a resource, as a chat would hand it to the page. */
async function read({ client }: CommandContext, uri: unknown, signal: AbortSignal): Promise<object> {
  const outcome = await client.run((call) => answerMapRequest(call, String(uri)), { signal });
  if (outcome.kind === 'cancelled') throw new HttpError(422, 'The page has left.');
  if (outcome.kind === 'failure') throw new HttpError(422, `${outcome.error.code}: ${outcome.error.message}`);
  const [file] = outcome.attachments;
  const contents = file
    ? { blob: Buffer.from(file.bytes).toString('base64') }
    : { text: JSON.stringify(outcome.data) };
  return { contents: [contents] };
}

async function routesFor(context: CommandContext, scene: Scene): Promise<[string, Route][]> {
  const page = (await import('@mcp-2gis/map-view/html')).html.replace('<html', '<html data-standalone');
  return [
    ['', { serve: (_, response) => void response.writeHead(200, PAGE_HEADERS).end(page) }],
    ['/call', postRoute(async () => scene)],
    ['/alive', postRoute(async () => ({}))],
    ['/read', postRoute(({ uri }, signal) => read(context, uri, signal))],
  ];
}

/** Takes the port at once, so that a busy one stops a command before it has spent anything. */
export async function openView(context: CommandContext): Promise<ViewServer> {
  const routes = new Map<string, Route>();
  // Any user or page on this machine can reach the port, but only the one who ran the command has seen the path.
  const secretPath = `/${randomBytes(SECRET_BYTES).toString('base64url')}`;
  const notFound = 'The map is at the whole address that the command printed.';
  const site = { routes, notFound, allowed: NO_OTHER_SITES, onBug: console.error };
  const { listener, origin } = await listen(
    site,
    await bindingFor('127.0.0.1', context.flags.port?.[0] ?? '0'),
    REQUEST_TIMEOUT_MS,
  );
  // A command that ends with nothing to show need not close it.
  listener.unref();
  async function show(scene: Scene): Promise<void> {
    const { signal } = context;
    for (const [path, route] of await routesFor(context, scene)) routes.set(secretPath + path, route);
    if (!signal.aborted) {
      listener.ref();
      console.log(`${origin}${secretPath}/`);
      console.error('Open that address in a browser. Press Ctrl-C to stop.');
      await once(signal, 'abort');
    }
    listener.close();
    listener.closeAllConnections();
  }
  return { show, showPlan: (plan, sheet) => show(sceneOfPlan(plan, sheet)) };
}
