import type { Guidance } from './guidance.ts';
import type { Rehearsal, Tool } from './tool.ts';

/** A local stand-in for every 2GIS host. */
export interface Sandbox {
  url: string;
  key: string;
  close(): Promise<void>;
}

/** All that tells one server from another. */
export interface ServerDefinition {
  name: string;
  guidance: Guidance;
  tools: Tool[];
  /** The one of `tools` that `doctor` runs. It returns `{services: [{service, status, message?}]}`. */
  probe: Tool;
  rehearsal?: Rehearsal;
  startSandbox(): Promise<Sandbox>;
}
