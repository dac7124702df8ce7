import type { Meta } from './tool.ts';

/** Words for the model that are offered only to a caller who has every tool in `needs`. */
interface Conditional {
  needs?: string[];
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
  ofZones?(names: string[]): ZoneGuidance;
}

/** The part of the guidance that holds for one caller. */
export function guidanceFor(all: Guidance, serves: (tool: string) => boolean, isSandbox: boolean): Guidance {
  const applies = ({ needs = [], sandboxOnly }: Conditional & { sandboxOnly?: boolean }): boolean =>
    needs.every(serves) && (isSandbox || !sandboxOnly);
  return {
    instructions: all.instructions.filter(applies),
    prompts: all.prompts.filter(applies),
    resources: all.resources.filter(applies),
  };
}
