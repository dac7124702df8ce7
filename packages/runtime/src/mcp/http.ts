import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import { StartupError } from '../config.ts';
import type { Service } from '../service.ts';
import { createMcpServer } from './server.ts';

export interface HttpListener {
  url: string;
  loopback: boolean;
  /** Stops listening, and resolves when the requests in flight are answered. */
  close(): Promise<void>;
}

const PATH = '/mcp';
const MAX_BODY_BYTES = 2 ** 20;
/** JSON-RPC's first code for a server's own errors, which the SDK's transport uses too. */
const TRANSPORT_ERROR = -32000;

class HttpRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code: number = TRANSPORT_ERROR,
  ) {
    super(message);
  }
}

/** Stateless Streamable HTTP: each request gets its own MCP server, and all share the service. */
export async function serveHttp(service: Service, host: string, port: number): Promise<HttpListener> {
  const listener = createServer().listen(port, host);
  await once(listener, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      `Cannot listen on ${host}, port ${port} (${error.code}). Choose another --host or --port.`,
    );
  });
  const bound = listener.address() as AddressInfo;
  const origin = `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
  const loopback = isLoopback(origin);

  listener.on('request', (request, response) => {
    // Once closing, a connection must not linger for its keep-alive time after its last answer.
    response.once('close', () => listener.listening || listener.closeIdleConnections());
    answer(service, loopback, request, response).catch((error) => refuse(response, error));
  });
  return {
    url: origin + PATH,
    loopback,
    close: () => new Promise((resolve) => listener.close(() => resolve())),
  };
}

async function answer(
  service: Service,
  loopback: boolean,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // A web page can reach a local port through a name of its own, so both headers must name this machine.
  const { host, origin } = request.headers;
  if (loopback && !isLoopback(`http://${host}`)) throw new HttpRefusal(403, 'Host must be a loopback name.');
  if (origin !== undefined && !isLoopback(origin))
    throw new HttpRefusal(403, 'Origin must be a loopback name.');
  if (request.url?.split('?')[0]?.replace(/\/$/, '') !== PATH)
    throw new HttpRefusal(404, `MCP is served at ${PATH}.`);
  if (request.method !== 'POST') {
    response.setHeader('allow', 'POST');
    throw new HttpRefusal(405, 'This server keeps no sessions or streams: use POST.');
  }

  const body = await readBody(request);
  const message = parseMessage(body);
  const server = createMcpServer(service);
  // Progress needs an event stream; anything else is cheaper as plain JSON.
  const transport = new StreamableHTTPServerTransport({
    enableJsonResponse: !body.includes('"progressToken"'),
  });
  response.once('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, message);
}

function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) return void chunks.push(chunk);
      // The rest is read and dropped, so that the sender gets the answer and not a reset.
      request.off('data', keep);
      reject(new HttpRefusal(413, `The body is over ${MAX_BODY_BYTES} bytes.`));
    };
    request.on('data', keep);
    request.on('end', () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
    request.on('error', () => reject(new HttpRefusal(400, 'The body broke off.')));
  });
}

function parseMessage(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new HttpRefusal(400, 'The body is not JSON.', ErrorCode.ParseError);
  }
}

function refuse(response: ServerResponse, error: unknown): void {
  if (!(error instanceof HttpRefusal)) console.error(error);
  if (response.headersSent) return void response.destroy();
  const { status, code, message } =
    error instanceof HttpRefusal ? error : new HttpRefusal(500, 'Internal error.', ErrorCode.InternalError);
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message } }));
}

function isLoopback(origin: string): boolean {
  return URL.canParse(origin) && /^(localhost|\[::1\]|127(\.\d+){3})$/.test(new URL(origin).hostname);
}
