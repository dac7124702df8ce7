// Serves a tool's view to a browser on this machine, in place of a chat.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Caller } from '../call.ts';
import { readResource } from '../mcp/resources.ts';
import { RpcError } from '../mcp/rpc-error.ts';
import type { Service } from '../service.ts';
import type { ToolListing } from '../tool.ts';
import { readBody } from './body.ts';
import { HttpError } from './http-error.ts';
import { bindingFor, listen } from './listen.ts';
import type { Route } from './router.ts';
import { sendJson } from './send.ts';

/** A finished call, as a chat would hand it to the view. */
interface ShownCall {
  tool: string;
  arguments: unknown;
  text: string;
}

export interface ViewServer {
  /** Prints the address, and serves until `signal` aborts. */
  show(service: Service, call: ShownCall, signal: AbortSignal): Promise<void>;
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

export function viewUriOf({ _meta }: Pick<ToolListing, '_meta'>): string | undefined {
  return Object(_meta?.ui).resourceUri;
}

/** Only a POST must name its origin. Any site could send a GET, as the address of a picture. */
function postRoute(answer: (body: Record<string, unknown>, signal: AbortSignal) => Promise<object>): Route {
  return {
    async serve(request, response) {
      if (request.method !== 'POST') throw new HttpError(405, 'Use POST.', { allow: 'POST' });
      const left = new AbortController();
      response.once('close', () => left.abort());
      const reply = await answer(Object(await readBody(request, () => {})), left.signal).catch((error) => {
        throw error instanceof RpcError ? new HttpError(422, error.message, {}, error.code) : error;
      });
      sendJson(response, 200, reply);
    },
  };
}

async function routesFor(service: Service, call: ShownCall): Promise<[string, Route][]> {
  const caller: Caller = { allowlist: new Set([call.tool]) };
  const [uri] = service.listTools(caller).map(viewUriOf);
  const view = service.guidance(caller).resources.find((resource) => resource.uri === uri);
  if (!view) throw new Error(`${call.tool} has no view.`);
  const page = String(await view.read()).replace('<html', '<html data-standalone');
  return [
    ['', { serve: (_, response) => void response.writeHead(200, PAGE_HEADERS).end(page) }],
    ['/call', postRoute(async () => call)],
    ['/read', postRoute(({ uri }, signal) => readResource(service, uri, { caller, signal }))],
  ];
}

/** Takes the port at once, so that a busy one stops a command before it has spent anything. */
export async function openViewServer(port: number): Promise<ViewServer> {
  const routes = new Map<string, Route>();
  // Any user or page on this machine can reach the port, but only the one who ran the command has seen the path.
  const secretPath = `/${randomBytes(SECRET_BYTES).toString('base64url')}`;
  const notFound = 'The map is at the whole address that the command printed.';
  const site = { routes, notFound, allowed: NO_OTHER_SITES, onBug: console.error };
  const { listener, origin } = await listen(site, await bindingFor('127.0.0.1', port), REQUEST_TIMEOUT_MS);
  // A command that ends with nothing to show need not close it.
  listener.unref();
  return {
    async show(service, call, signal) {
      for (const [path, route] of await routesFor(service, call)) routes.set(secretPath + path, route);
      if (!signal.aborted) {
        listener.ref();
        console.log(`${origin}${secretPath}/`);
        console.error('Open that address in a browser. Press Ctrl-C to stop.');
        await once(signal, 'abort');
      }
      listener.close();
      listener.closeAllConnections();
    },
  };
}
