import type { Zones } from '@mcp-2gis/geo/zones';
import type * as z from 'zod';
import type { Allowance, BilledService, Need, Upstream } from './upstream/types.ts';
import type { WarningDetails } from './warnings.ts';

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

/** MCP's `_meta`: data for the client's program, which the model does not read. */
export type Meta = Record<string, unknown>;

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
  /** Absent where the result is a picture, which then has no `structuredContent`. */
  outputSchema?: PublishedSchema;
  _meta?: Meta;
}

export interface Tool {
  listing: ToolListing;
  load(): Promise<ToolImplementation>;
}

/** A made-up call that an idle server runs once, in memory, so that the first real one finds its code compiled. */
export interface Rehearsal {
  tool: Tool;
  arguments: object;
  /** The JSON that answers each of its requests. */
  reply: object;
}

/** Unpublished spellings of one input. For a list they apply to each item. */
export interface InputAliases {
  /** Other names of the argument. */
  names?: string[];
  /** Arguments that arrive side by side and make up this one as an object, such as latitude and longitude. */
  gathers?: string[];
  /** Other spellings of enum values, each with the value that it means. */
  values?: Record<string, string>;
  /** The field that a plain value, given in place of the object, stands for. */
  shorthand?: string;
  fields?: Record<string, InputAliases>;
}

export interface CallContext<WarningCode extends string = string> {
  /** Adds to the result's `warnings`. A repeated warning is kept once. */
  warn(code: WarningCode, message: string, details?: WarningDetails): void;
  /** Does nothing unless the client asked for progress. */
  progress(done: number, total: number): void;
  /** Whether this caller has the tool, so that no text names one that it lacks. */
  serves(toolName: string): boolean;
  /** Refuses a call that would cost more than `DGIS_MAX_UNITS_PER_CALL`. `advice` words the next step. */
  requireUnits(service: string, units: number, advice: (maxUnits: number) => string): void;
  /**
   * Makes sure that the call holds at least these units, unspent: all of them or none. It waits where that leaves
   * time to finish, and refuses otherwise. What is not used goes back when the call ends.
   */
  reserve(needs: readonly Need[]): Promise<void>;
  allowance(service: BilledService): Allowance;
  /** For long computations: lets other calls run, and throws once this one is cancelled or past its deadline. */
  giveWay(): Promise<void>;
  now(): Date;
  checkCoordinates: boolean;
  /** The operator's own zones, where the server was given a file of them. */
  zones?: Zones;
  /** Where answers come from. The runtime adds it to every result. */
  source: '2GIS' | 'sandbox';
}

/** A file that comes with a result. */
export interface Attachment {
  /** A file name, such as `map.png`. */
  name: string;
  mimeType: string;
  bytes: Uint8Array;
}

export interface Extras {
  attachments?: Attachment[];
  meta?: Meta;
}

/** What a handler returns where it has more to give than its data. */
export class WithExtras<Data> {
  constructor(
    readonly data: Data,
    readonly extras: Extras,
  ) {}
}

export interface ToolImplementation<Input = unknown> {
  input: z.ZodType<Input>;
  aliases: Record<string, InputAliases>;
  /** Checks `data`, which the runtime then publishes with `source` and `warnings`. */
  output: z.ZodType<object>;
  run(input: Input, context: CallContext, upstream: Upstream): Promise<{ data: object } & Extras>;
}

/** The generated half of a tool. */
export interface ToolStub<Input, Api> {
  input: z.ZodType<Input>;
  aliases: Record<string, InputAliases>;
  bind(upstream: Upstream): Api;
}

/** The written half of a tool. */
export interface ToolHandler<Input, Context, Output extends object> {
  output: z.ZodType<Output>;
  handler(input: Input, context: Context): Promise<NoInfer<Output | WithExtras<Output>>>;
}

/**
 * Allows nothing that `object` does not. It only tells the compiler to keep the literals that a handler returns:
 * without it, `{ match: 'exact' }` is widened to `string`, and fails against its own `z.enum`.
 */
type KeepsLiterals = { [field: string]: '' | 0 | true | KeepsLiterals | ('' | KeepsLiterals)[] };

/** Gives the function that joins a handler to its stub. */
export function toolDefiner<Input, Api, WarningCode extends string>(stub: ToolStub<Input, Api>) {
  return <Output extends object | KeepsLiterals>(
    tool: ToolHandler<Input, CallContext<WarningCode> & { api: Api }, Output>,
  ): ToolImplementation<Input> => ({
    input: stub.input,
    aliases: stub.aliases,
    output: tool.output,
    async run(input, context, upstream) {
      const result = await tool.handler(input, { api: stub.bind(upstream), ...context });
      return result instanceof WithExtras ? { data: result.data, ...result.extras } : { data: result };
    },
  });
}
