import type { Call } from '@mcp-2gis/client/call';
import type { PublishedSchema } from '@mcp-2gis/client/schema';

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

/** @internal Reads the arguments as the client sent them, and gives the result's data. */
export type RunTool = (call: Call, given: unknown) => Promise<object>;

export interface Tool {
  listing: ToolListing;
  /** @internal */
  load(): Promise<RunTool>;
}

/** A made-up call that an idle server runs once, in memory, so that the first real one finds its code compiled. */
export interface Rehearsal {
  tool: Tool;
  arguments: object;
  /** The JSON that answers each of its requests. */
  reply: object;
}
