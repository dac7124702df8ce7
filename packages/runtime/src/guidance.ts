import type { Meta, Tool } from './tool.ts';

/** Offered only to a caller who has every tool in `needs`, and any of those in `needsOneOf`. */
interface Conditional {
  needs?: string[];
  needsOneOf?: string[];
}

export interface Instruction extends Conditional {
  text: string;
  sandboxOnly?: boolean;
}

export interface Prompt extends Conditional {
  name: string;
  title: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
  /** What to do. The caller's arguments follow it as JSON, so that they stay data. */
  task: string;
}

export interface Resource extends Conditional {
  uri: string;
  name: string;
  description: string;
  mimeType: string;
  /** Called only when a client asks, so a large one costs nothing until then. */
  read(): Promise<string | Uint8Array>;
  meta?: Meta;
  sandboxOnly?: boolean;
  isUnlisted?: boolean;
}

/**
 * A request of a view. Reading `uri` with a query runs `tool` with that query as its arguments, under the limits
 * of any other call. Neither the resource nor the tool is ever listed, so no model sees them.
 */
export interface ResourceTool extends Conditional {
  uri: string;
  tool: Tool;
}

/** What a server adds where the operator has given it zones. */
export interface ZoneGuidance extends Pick<Guidance, 'instructions' | 'resources'> {
  /** By tool name, a sentence to add to that tool's description. */
  sentences: Record<string, string>;
}

export interface Guidance {
  instructions: Instruction[];
  prompts: Prompt[];
  resources: Resource[];
  resourceTools?: ResourceTool[];
  ofZones?(names: string[]): ZoneGuidance;
}

/** The part of the guidance that holds for one caller. */
export function guidanceFor(all: Guidance, serves: (tool: string) => boolean, isSandbox: boolean): Guidance {
  const applies = ({
    needs = [],
    needsOneOf,
    sandboxOnly,
  }: Conditional & { sandboxOnly?: boolean }): boolean =>
    needs.every(serves) && (needsOneOf?.some(serves) ?? true) && (isSandbox || !sandboxOnly);
  return {
    instructions: all.instructions.filter(applies),
    prompts: all.prompts.filter(applies),
    resources: all.resources.filter(applies),
    resourceTools: all.resourceTools?.filter(applies),
  };
}
