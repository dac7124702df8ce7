import type { Guidance } from '@mcp-2gis/runtime/guidance';
import { instructions } from './instructions.ts';
import { mapPage, mapRequests } from './live-map.ts';
import { prompts } from './prompts.ts';
import { resources } from './resources.ts';
import { zoneGuidance } from './zones.ts';

/** A server leaves out whatever needs a tool that it does not serve. */
export const guidance: Guidance = {
  instructions,
  prompts,
  resources: [...resources, mapPage],
  viewRequests: mapRequests,
  ofZones: zoneGuidance,
};
