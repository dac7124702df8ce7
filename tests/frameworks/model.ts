// A stand-in for a model, in the three APIs that the frameworks speak. It makes the calls that it is given, all in
// its first turn, and keeps what it was shown.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Json } from '../support/index.ts';

export const LAST_WORDS = 'That is all.';

interface Call {
  id: string;
  name: string;
  args: object;
}

interface ShownTool {
  name: string;
  description: string;
  parameters: Json;
}

interface Api {
  toolsIn(request: Json): ShownTool[];
  /** The tools' results, in whatever form, by the id of their call. */
  resultsIn(request: Json): [id: string, result: unknown][];
  /** With no calls, it ends the conversation. */
  reply(calls: Call[]): object;
}

const responses: Api = {
  toolsIn: ({ tools }) => tools,
  resultsIn: ({ input }) => input.flatMap(({ call_id, output }: Json) => (output ? [[call_id, output]] : [])),
  reply(calls) {
    const content = [{ type: 'output_text', text: LAST_WORDS, annotations: [] }];
    const items = calls.map(({ id, name, args }) => ({
      type: 'function_call',
      id,
      call_id: id,
      name,
      arguments: JSON.stringify(args),
    }));
    const output = calls.length > 0 ? items : [{ type: 'message', id: 'last', role: 'assistant', content }];
    return {
      id: `turn-with-${calls.length}-calls`,
      object: 'response',
      created_at: 0,
      model: 'stand-in',
      output: output.map((item) => ({ ...item, status: 'completed' })),
      usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 },
    };
  },
};

const chatCompletions: Api = {
  toolsIn: ({ tools }) => tools.map((tool: Json) => tool.function),
  resultsIn: ({ messages }) =>
    messages.flatMap(({ tool_call_id, content }: Json) => (tool_call_id ? [[tool_call_id, content]] : [])),
  reply(calls) {
    const tool_calls = calls.map(({ id, name, args }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    }));
    const said = calls.length > 0 ? { content: null, tool_calls } : { content: LAST_WORDS };
    return {
      id: `turn-with-${calls.length}-calls`,
      choices: [{ index: 0, message: { role: 'assistant', ...said } }],
    };
  },
};

const gemini: Api = {
  toolsIn: ({ tools }) =>
    tools
      .flatMap((tool: Json) => tool.functionDeclarations)
      .map((tool: Json) => ({ ...tool, parameters: tool.parametersJsonSchema })),
  // Its results carry the tool's name and no id, so a call's id is that name.
  resultsIn: ({ contents }) =>
    contents
      .flatMap(({ parts }: Json) => parts)
      .flatMap(({ functionResponse: result }: Json) => (result ? [[result.name, result.response]] : [])),
  reply(calls) {
    const parts =
      calls.length > 0
        ? calls.map(({ name, args }) => ({ functionCall: { name, args } }))
        : [{ text: LAST_WORDS }];
    return { candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] };
  },
};

const APIS = { '/responses': responses, '/chat/completions': chatCompletions, ':generateContent': gemini };

/** Every text in a result, however the framework has wrapped and quoted it. */
function textsIn(value: unknown): string[] {
  if (typeof value !== 'string') return Object.values(Object(value)).flatMap(textsIn);
  return /^\[?\{"/.test(value) ? [value, ...textsIn(JSON.parse(value))] : [value];
}

export interface Model {
  url: string;
  tools: ShownTool[];
  /** By the tool's own name. */
  results: Map<string, string[]>;
  close(): Promise<void>;
}

export async function startModel(argumentsByTool: Record<string, object>): Promise<Model> {
  const server = createServer(async (request, response) => {
    const api = Object.entries(APIS).find(([path]) => request.url?.endsWith(path))?.[1];
    if (!api) return void response.writeHead(404).end();
    const body = await json(request);
    model.tools = api.toolsIn(body);
    model.results = new Map(api.resultsIn(body).map(([id, result]) => [id, textsIn(result)]));
    const calls = Object.entries(model.results.size === 0 ? argumentsByTool : {}).map(([id, args]) => ({
      id,
      name: model.tools.find(({ name }) => name.endsWith(id))?.name ?? id,
      args,
    }));
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(api.reply(calls)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const model: Model = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    tools: [],
    results: new Map(),
    close: async () => server.close().closeAllConnections(),
  };
  return model;
}
