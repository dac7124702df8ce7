import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { forThisTest, listen, runBin, tempFolder, upstreamEnv } from '../support/index.ts';

export const rpc = (method, params = {}) => ({ jsonrpc: '2.0', id: 1, method, params });
export const toolCall = (name, args, more = {}) => rpc('tools/call', { name, arguments: args, ...more });
export const bearer = (token) => ({ authorization: `Bearer ${token}` });
export const errorOf = ({ body }) => body.error?.data ?? JSON.parse(body.result.content[0].text).error;

const MCP_HEADERS = {
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
};

export async function send(url, message, { headers = {}, ...options } = {}) {
  const sent = request(url, {
    method: message ? 'POST' : 'GET',
    agent: false,
    headers: Object.fromEntries(Object.entries({ ...MCP_HEADERS, ...headers }).filter(([, value]) => value)),
    ...options,
  });
  const [response] = await once(
    sent.end(typeof message === 'object' ? JSON.stringify(message) : message),
    'response',
  );
  const raw = await text(response);
  const isJson = response.headers['content-type']?.includes('json');
  return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(raw) : raw };
}

/** The built server over HTTP in front of `upstream`, stopped with the current test. */
export async function serve(upstream, { env = {}, flags = [] } = {}) {
  let log = '';
  const launch = {
    server: 'mcp-2gis',
    env: { ...upstreamEnv(upstream), ...env },
    log: (chunk) => (log += chunk),
  };
  const { url, pid, stop } = await listen(launch, flags);
  onTestFinished(stop);
  return {
    url,
    pid,
    stop,
    log: () => log,
    lines: () =>
      log
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    post: (message, headers = {}) => send(url, message, { headers }),
    get: (path) => send(new URL(path, url)),
  };
}

/** Starts a listener that ends with the current test, and returns its origin. */
export async function onLoopback(listener) {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => listener.close().closeAllConnections());
  return `http://127.0.0.1:${listener.address().port}`;
}

/** A reverse proxy, so that a server's public address is known before it starts. */
export async function behindProxy(start) {
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url: path } = incoming;
    const pass = (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    incoming.pipe(request(server.url, { method, headers, path }, pass).on('error', () => outgoing.destroy()));
  });
  const publicUrl = `${await onLoopback(proxy)}/mcp`;
  const server = await start(publicUrl);
  return { publicUrl, server };
}

/** A tokens file with a token for each name, which has every tool. */
export async function tokensFor(...names) {
  const file = join((await forThisTest(tempFolder())).path, 'tokens.json');
  const headers = [];
  for (const name of names)
    headers.push(bearer((await runBin(['token', name, '--tokens', file])).stdout.trim()));
  return { flags: ['--tokens', file], headers };
}

/** A responder that holds every request until `release` is called. */
export function held(reply) {
  const waiting = [];
  let isOpen = false;
  const responder = (...exchange) => (isOpen ? reply(...exchange) : waiting.push(exchange));
  const release = () => {
    isOpen = true;
    for (const exchange of waiting.toReversed()) reply(...exchange);
  };
  return { responder, waiting, release };
}

export const PATIENTLY = { timeout: 30_000 };
