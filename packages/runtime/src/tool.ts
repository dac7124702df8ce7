import type * as z from 'zod';
import type { Upstream } from './upstream/types.ts';

/** The part of JSON Schema that every MCP client takes. */
export interface PublishedSchema {
  type: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  description?: string;
  properties?: Record<string, PublishedSchema>;
  required?: string[];
  additionalProperties?: false;
  items?: PublishedSchema;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
}

/** What `tools/list` needs. It is plain data, so that listing loads no handler. */
export interface ToolListing {
  name: string;
  title: string;
  description: string;
  /** Sentences about other tools, by tool name. Each joins the description only where that tool is served. */
  instead: Record<string, string>;
  annotations: {
    readOnlyHint: boolean;
    destructiveHint?: boolean;
    idempotentHint?: boolean;
    openWorldHint: boolean;
  };
  inputSchema: PublishedSchema;
  outputSchema?: PublishedSchema;
}

export interface Tool {
  listing: ToolListing;
  load(): Promise<ToolImplementation>;
}

/** Unpublished spellings of one input. For a list they apply to each item. */
export interface InputAliases {
  /** Other names of the argument. */
  names?: string[];
  /** Arguments that arrive side by side and make up this one as an object, such as latitude and longitude. */
  gathers?: string[];
  /** Other spellings of enum values, each with the value that it means. */
  values?: Record<string, string>;
  fields?: Record<string, InputAliases>;
}

export interface CallContext {
  /** Adds to the result's `warnings`. A repeated warning is kept once. */
  warn(code: string, message: string): void;
  /** Does nothing unless the client asked for progress. */
  progress(done: number, total: number): void;
  /** Whether this caller has the tool, so that no text names one that it lacks. */
  serves(toolName: string): boolean;
  /** Refuses a call that would cost more than `DGIS_MAX_UNITS_PER_CALL`. `advice` words the next step. */
  requireUnits(service: string, units: number, advice: (maxUnits: number) => string): void;
  now(): Date;
  checkCoordinates: boolean;
  /** Where answers come from. The runtime adds it to every result. */
  source: '2GIS' | 'sandbox';
}

export type ToolContext<Api> = CallContext & { api: Api };

/** What a picture tool returns. The legend reaches the model as JSON text. */
export interface Picture<Legend> {
  png: Uint8Array;
  legend: Legend;
}

export interface ToolImplementation<Input = unknown> {
  input: z.ZodType<Input>;
  aliases: Record<string, InputAliases>;
  /** Checks `data`, which the runtime then publishes with `source` and `warnings`. */
  output: z.ZodType<object>;
  run(input: Input, context: CallContext, upstream: Upstream): Promise<{ data: object; png?: Uint8Array }>;
}

/** The generated half of a tool. */
export interface ToolStub<Input, Api> {
  input: z.ZodType<Input>;
  aliases: Record<string, InputAliases>;
  bind(upstream: Upstream): Api;
}

/** The written half of a tool. */
export interface ToolHandler<Input, Api, Output extends object, Result = Output> {
  output: z.ZodType<Output>;
  handler(input: Input, context: ToolContext<Api>): Promise<NoInfer<Result>>;
}

export function dataTool<Input, Api>(stub: ToolStub<Input, Api>) {
  return <Output extends object>(tool: ToolHandler<Input, Api, Output>): ToolImplementation<Input> => ({
    input: stub.input,
    aliases: stub.aliases,
    output: tool.output,
    run: async (input, context, upstream) => ({
      data: await tool.handler(input, { api: stub.bind(upstream), ...context }),
    }),
  });
}

export function pictureTool<Input, Api>(stub: ToolStub<Input, Api>) {
  return <Legend extends object>(
    tool: ToolHandler<Input, Api, Legend, Picture<Legend>>,
  ): ToolImplementation<Input> => ({
    input: stub.input,
    aliases: stub.aliases,
    output: tool.output,
    run: async (input, context, upstream) => {
      const { png, legend } = await tool.handler(input, { api: stub.bind(upstream), ...context });
      return { data: legend, png };
    },
  });
}
