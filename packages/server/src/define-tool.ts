import { type ArgumentRules, takeArguments } from '@mcp-2gis/client/arguments';
import type { Call } from '@mcp-2gis/client/call';
import { mapMethods } from '@mcp-2gis/client/library';
import type { PublishedSchema } from '@mcp-2gis/client/schema';
import type { MapMethods } from '@mcp-2gis/client/types';
import type { RunTool, Tool } from '@mcp-2gis/runtime/tool';
import { bytesOf, RESULT_BYTES } from '@mcp-2gis/tools/size';
import { Refusal } from '@mcp-2gis/upstream/failures';
import { publishedSchemaOf, type ZodObject } from './own-schema.ts';

export interface ToolContext {
  /** The map. It spends from this call's own deadline and budget, and its warnings join this call's. */
  dgis: MapMethods;
  /** Aborted when the client cancels the call, or its deadline passes. */
  signal: AbortSignal;
  /** Adds to the result's `warnings`. */
  warn(code: string, message: string): void;
  /** Does nothing unless the client asked for progress. */
  progress(done: number, total: number): void;
}

export interface ToolDefinition<Input, Output extends object> {
  /** Letters, digits, `_` and `-`, starting with a letter. */
  name: string;
  title?: string;
  /** What the model reads. */
  description: string;
  /** A `z.object` of the arguments. */
  input: ZodObject<Input>;
  /** A `z.object` of the result, which is then checked and published. */
  output?: ZodObject<Output>;
  /** By default the tool is said to change nothing, and to reach the outside world. */
  annotations?: Partial<Tool['listing']['annotations']>;
  /** Throw a `DgisError` to refuse the call. Any other error is logged, and the client gets `internal_error`. */
  run(input: Input, context: ToolContext): Output | Promise<Output>;
}

/** Throws a `TypeError` where the name or a schema is one that some MCP clients would refuse. */
export function defineTool<Input, Output extends object>(definition: ToolDefinition<Input, Output>): Tool {
  const { name, title = name, description, input, output, annotations } = definition;
  if (!/^[a-z][\w-]{0,63}$/i.test(name))
    throw new TypeError(
      `"${name}" cannot name a tool. Use up to 64 letters, digits, _ and -, starting with a letter.`,
    );
  const { readOnlyHint = true, destructiveHint = !readOnlyHint } = annotations ?? {};
  const inputSchema = publishedSchemaOf(input, 'input', name);
  return {
    listing: {
      name,
      title,
      description,
      instead: {},
      annotations: { openWorldHint: true, ...annotations, readOnlyHint, destructiveHint },
      inputSchema,
      outputSchema: output ? publishedSchemaOf(output, 'output', name) : { type: 'object' },
    },
    load: async () => runnerOf(definition, inputSchema),
  };
}

/** Any zod 4 parses as ours does. `ZodObject` leaves that out only to keep zod from the published types. */
const parserOf = <Value>(schema: ZodObject<Value>) => schema as ArgumentRules<Value>['input'];

/** Gives the tool what ours have: the reading of arguments, a deadline and a limit of size. */
function runnerOf<Input, Output extends object>(
  { name, input, output, run }: ToolDefinition<Input, Output>,
  schema: PublishedSchema,
): RunTool {
  const rules = { schema, input: parserOf(input) };
  return async (call, given) => {
    const taken = takeArguments(given, rules, 'model');
    const stop = new AbortController();
    // Our tools end with their requests. This one may be waiting for anything.
    const stopped = new Promise<never>((_, reject) =>
      call.means.lifetime.onStop((reason) => {
        reject(reason);
        stop.abort(reason);
      }),
    );
    const returned = await Promise.race([stopped, (async () => run(taken, contextOf(call, stop.signal)))()]);
    if (Object(returned) !== returned || Array.isArray(returned))
      throw new TypeError(`${name} must return an object.`);
    if ('source' in returned && returned.source !== call.client.source)
      throw new TypeError(`${name} returns "source", which is the server's own field. Rename it.`);
    const checked = output ? parserOf(output).safeParse(returned) : { data: returned, error: undefined };
    if (checked.error) throw checked.error;
    if (bytesOf(checked.data) <= RESULT_BYTES) return checked.data;
    throw new Refusal(
      'invalid_argument',
      `The result of ${name} is over ${RESULT_BYTES} bytes.`,
      'Ask for less at once.',
    );
  };
}

function contextOf(call: Call, signal: AbortSignal): ToolContext {
  return {
    dgis: mapMethods(async (work, options) => {
      options.signal?.throwIfAborted();
      const outcome = await call.part().settle(work);
      if (outcome.kind === 'cancelled') throw signal.reason;
      if (outcome.kind === 'result') for (const warning of outcome.data.warnings ?? []) call.warn(warning);
      return outcome;
    }),
    signal,
    warn: (code, message) => call.warn({ code, message }),
    progress: (done, total) => call.progress(done, total),
  };
}
