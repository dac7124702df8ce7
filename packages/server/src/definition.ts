import { setFlagsFromString } from 'node:v8';
import type { ServerDefinition } from '@mcp-2gis/runtime';
import type { Tool } from '@mcp-2gis/runtime/tool';
import { guidance, rehearsal } from '@mcp-2gis/tools';

export interface ServerOptions {
  /** What clients, logs and `--help` call the server. */
  name: string;
  /** By default, that of mcp-2gis. */
  version?: string;
  /** Any of `tools`, and your own from `defineTool`. */
  tools: Tool[];
  /** For the model, before our advice on places and times. */
  instructions?: string;
}

/** @internal The server with our guidance, of which a caller is offered only what concerns its tools. */
export function definitionOf({ name, version, tools, instructions }: ServerOptions): ServerDefinition {
  const names = tools.map(({ listing }) => listing.name);
  const repeated = names.find((each, index) => names.indexOf(each) !== index);
  if (repeated) throw new TypeError(`${name} has two tools named ${repeated}.`);
  // Some clients cut instructions short, so the server's own come first.
  const own = instructions ? [{ text: instructions }] : [];
  return {
    name,
    version,
    tools,
    rehearsal,
    guidance: { ...guidance, instructions: [...own, ...guidance.instructions] },
  };
}

/**
 * @internal Optimising undici's WebAssembly parser takes 35 MB, much of which stays taken, for no gain that shows.
 * It holds for the whole process, so only our own bins ask for it.
 */
export function spareMemory(): void {
  setFlagsFromString('--liftoff-only');
}
