// What each MCP method answers, whichever revision or SDK carries it.

import { didYouMean } from '@mcp-2gis/spelling';
import { VERSION } from '@mcp-2gis/upstream/version';
import type { Caller } from '../run-tool.ts';
import { type Service, type ToolCallOptions, UnknownTool } from '../service.ts';
import { type Ask, withUsersChoice } from './elicitation.ts';
import { INVALID_PARAMS, METHOD_NOT_FOUND, RpcError } from './json-rpc.ts';
import { listResources, readResource } from './resources.ts';
import { toResult } from './tool-result.ts';

type Fields = Record<string, unknown>;

export interface Request {
  method: string;
  params?: Fields & { _meta?: Fields & { progressToken?: string | number } };
}

export interface Exchange {
  signal: AbortSignal;
  /** Absent where the client's user cannot be asked. */
  ask?: Ask;
  notify(notification: {
    method: 'notifications/progress';
    params: { progressToken: string | number; progress: number; total: number };
  }): Promise<void>;
}

const MCP_APPS = { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } };

export const METHODS = [
  'tools/call',
  'tools/list',
  'prompts/list',
  'prompts/get',
  'resources/list',
  'resources/templates/list',
  'resources/read',
] as const;

interface Introduction {
  serverInfo: { name: string; version: string };
  capabilities: { tools: object; prompts: object; resources: object; extensions?: typeof MCP_APPS };
  instructions: string;
}

export function introduction(service: Service, caller?: Caller): Introduction {
  const { instructions, resources } = service.guidance(caller);
  const hasView = resources.some(({ uri }) => uri.startsWith('ui://'));
  return {
    serverInfo: { name: service.definition.name, version: service.definition.version ?? VERSION },
    capabilities: { tools: {}, prompts: {}, resources: {}, ...(hasView && { extensions: MCP_APPS }) },
    instructions: instructions.map(({ text }) => text).join(' '),
  };
}

export async function answer(
  service: Service,
  caller: Caller | undefined,
  request: Request,
  exchange: Exchange,
): Promise<Fields> {
  const { method, params = {} } = request;
  if (method.endsWith('/list') && params.cursor) {
    throw new RpcError(INVALID_PARAMS, 'This server gives no cursors: every list comes whole.');
  }
  switch (method) {
    case 'tools/call':
      return callTool(service, caller, params, exchange);
    case 'tools/list':
      return { tools: service.listTools(caller) };
    case 'prompts/list':
      return { prompts: service.guidance(caller).prompts.map(({ needs: _, task: __, ...listed }) => listed) };
    case 'prompts/get':
      return getPrompt(service, caller, params);
    case 'resources/list':
      return { resources: listResources(service, { caller }) };
    case 'resources/templates/list':
      return { resourceTemplates: [] };
    case 'resources/read':
      if (typeof params.uri !== 'string') throw new RpcError(INVALID_PARAMS, 'resources/read needs a uri.');
      return readResource(service, params.uri, { caller, signal: exchange.signal });
    default:
      throw new RpcError(METHOD_NOT_FOUND, 'Method not found');
  }
}

function getPrompt(service: Service, caller: Caller | undefined, params: Fields): Fields {
  const { prompts } = service.guidance(caller);
  const prompt = prompts.find(({ name }) => name === params.name);
  if (!prompt) {
    throw new RpcError(
      INVALID_PARAMS,
      `There is no such prompt. The prompts are: ${prompts.map(({ name }) => name).join(', ')}.`,
    );
  }
  const given: Fields = Object(params.arguments);
  const known = prompt.arguments.map(({ name }) => name);
  const unknown = Object.keys(given)
    .find((name) => !known.includes(name))
    ?.slice(0, 64);
  if (unknown !== undefined) {
    throw new RpcError(
      INVALID_PARAMS,
      `${prompt.name} has no argument "${unknown}".${didYouMean(unknown, known)}`,
    );
  }
  const missing = prompt.arguments.filter(({ name, required }) => required && !`${given[name] ?? ''}`.trim());
  if (missing.length > 0) {
    throw new RpcError(
      INVALID_PARAMS,
      `${prompt.name} needs ${missing.map(({ name }) => name).join(' and ')}.`,
    );
  }
  const text = `${prompt.task}\n\nThe request, as data: ${JSON.stringify(given)}`;
  return { description: prompt.description, messages: [{ role: 'user', content: { type: 'text', text } }] };
}

async function callTool(
  service: Service,
  caller: Caller | undefined,
  { name, arguments: args, _meta: meta }: NonNullable<Request['params']>,
  { signal, notify, ask }: Exchange,
): Promise<Fields> {
  if (typeof name !== 'string') throw new RpcError(INVALID_PARAMS, 'tools/call needs a name.');
  const progressToken = meta?.progressToken;
  let reported = Number.NEGATIVE_INFINITY;
  const onProgress: ToolCallOptions['onProgress'] =
    progressToken === undefined
      ? undefined
      : (progress, total) => {
          // A call that runs again, with its user's choice, starts its count again.
          if (progress <= reported) return;
          reported = progress;
          // A client that has gone away needs no progress.
          notify({ method: 'notifications/progress', params: { progressToken, progress, total } }).catch(
            () => {},
          );
        };
  // The trace of the call itself outranks that of the HTTP request that carried it.
  const traced = typeof meta?.traceparent === 'string' ? { ...caller, trace: meta } : caller;
  try {
    const run = (more?: ToolCallOptions) =>
      service.call(name, args, { caller: traced, signal, onProgress, ...more });
    return toResult(await (ask ? withUsersChoice(run, ask) : run()), {
      isStructured: service.isStructured(name),
      faultsAsResults: service.faultsAsResults,
    });
  } catch (error) {
    throw error instanceof UnknownTool ? new RpcError(INVALID_PARAMS, error.message) : error;
  }
}
