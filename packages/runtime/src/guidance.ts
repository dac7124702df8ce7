import type { Call } from '@mcp-2gis/client/call';
import type { Meta } from './tool.ts';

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

/** What a tool's view may read: `uri` with a query. It is answered under the limits of a call, and is never listed. */
export interface ViewRequest extends Conditional {
  /** What logs and metrics call it. */
  name: string;
  uri: string;
  answer(call: Call, uri: string): Promise<object>;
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
  viewRequests?: ViewRequest[];
  ofZones?(names: string[]): ZoneGuidance;
}

/** The part of the guidance that holds for one caller. */
export function guidanceFor(
  parts: Partial<Guidance>[],
  serves: (tool: string) => boolean,
  isSandbox: boolean,
): Required<Omit<Guidance, 'ofZones'>> {
  const applies = ({
    needs = [],
    needsOneOf,
    sandboxOnly,
  }: Conditional & { sandboxOnly?: boolean }): boolean =>
    needs.every(serves) && (needsOneOf?.some(serves) ?? true) && (isSandbox || !sandboxOnly);
  return {
    instructions: parts.flatMap((part) => part.instructions ?? []).filter(applies),
    prompts: parts.flatMap((part) => part.prompts ?? []).filter(applies),
    resources: parts.flatMap((part) => part.resources ?? []).filter(applies),
    viewRequests: parts.flatMap((part) => part.viewRequests ?? []).filter(applies),
  };
}
