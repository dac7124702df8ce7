import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { type CallToolResult, McpError, type Tool } from '@modelcontextprotocol/sdk/types.js';
import { type Env, type ServerName, upstreamEnv } from './bins.ts';
import { LAUNCHERS, type Mode } from './transports.ts';

/** Parsed JSON. The assertions check its shape. */
export type Json = ReturnType<typeof JSON.parse>;

export type ConnectOptions = {
  server?: ServerName;
  /** `bin` is the built server over stdio, and `http` the same over Streamable HTTP. */
  mode?: Mode;
  env?: Env;
  tools?: string[];
  now?: () => Date;
} & (
  | { sandbox: true; upstream?: never }
  /** A stand-in, or a sandbox that the test started. Without `key`, the server has none. */
  | { upstream: { url: string; key?: string }; sandbox?: never }
);

export interface Session {
  client: Client;
  tools: Tool[];
  /** What the server has written to its log. */
  log(): string;
  call(name: string, args?: object): Promise<CallToolResult>;
  /** The JSON of a success; for a map, its legend. Each of these four throws on any other outcome. */
  data(name: string, args?: object): Promise<Json>;
  picture(name: string, args?: object): Promise<{ png: Buffer; legend: Json }>;
  /** The `error` of a result with `isError`. */
  refusal(name: string, args?: object): Promise<Json>;
  /** The `data` of a JSON-RPC error, with its `message` and `rpcCode`. */
  fault(name: string, args?: object): Promise<Json>;
  close(): Promise<void>;
}

export function textOf({ content }: CallToolResult): string {
  return content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');
}

/** A real SDK client. It has listed the tools, so it checks every result against its output schema. */
export async function connect(options: ConnectOptions): Promise<Session> {
  const { server = 'mcp-2gis', mode = 'in-process', upstream, sandbox, tools, now } = options;
  const env = { ...(upstream && upstreamEnv(upstream)), ...options.env };
  const logged: string[] = [];
  const { transport, stop } = await LAUNCHERS[mode]({
    server,
    env,
    sandbox,
    tools,
    now,
    log: (text) => logged.push(text),
  });
  const client = new Client({ name: 'mcp-2gis-tests', version: '1.0.0' });
  const log = (): string => logged.join('');
  const unexpected = (wanted: string, got: string): Error =>
    new Error(`Expected ${wanted}, got: ${got}\n${log()}`);

  async function close(): Promise<void> {
    await client.close();
    await stop?.();
  }

  const call = (name: string, args: object = {}): Promise<CallToolResult> =>
    client.callTool({ name, arguments: { ...args } }) as Promise<CallToolResult>;

  async function success(name: string, args?: object): Promise<CallToolResult> {
    const result = await call(name, args).catch((error) => {
      throw unexpected('a success', String(error));
    });
    if (result.isError) throw unexpected('a success', textOf(result));
    return result;
  }

  const listed = await client
    .connect(transport)
    .then(() => client.listTools())
    .catch(async (error) => {
      await close();
      throw unexpected('a list of tools', String(error));
    });

  return {
    client,
    tools: listed.tools,
    log,
    call,
    close,
    async data(name, args) {
      const result = await success(name, args);
      return result.structuredContent ?? JSON.parse(textOf(result));
    },
    async picture(name, args) {
      const result = await success(name, args);
      const image = result.content.find((block) => block.type === 'image');
      if (!image) throw unexpected('a picture', textOf(result));
      return { png: Buffer.from(image.data, 'base64'), legend: JSON.parse(textOf(result)) };
    },
    async refusal(name, args) {
      const result = await call(name, args);
      if (!result.isError) throw unexpected('a refusal', textOf(result));
      return JSON.parse(textOf(result)).error;
    },
    fault: (name, args) =>
      call(name, args).then(
        (result) => Promise.reject(unexpected('a JSON-RPC error', textOf(result))),
        (error) => {
          if (!(error instanceof McpError)) throw error;
          return { rpcCode: error.code, message: error.message, ...(error.data as object) };
        },
      ),
  };
}
