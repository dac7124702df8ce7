import * as commands from '@mcp-2gis/commands';
import type { CliDefinition } from '@mcp-2gis/runtime';
import * as tools from '@mcp-2gis/tools';

export const server: CliDefinition = {
  name: 'mcp-2gis-routing',
  guidance: tools.guidance,
  tools: [
    tools.geocodeAddress,
    tools.buildRoute,
    tools.calculateIsochrone,
    tools.calculateDistanceMatrix,
    tools.planTrip,
    tools.renderStaticMap,
    tools.authProbe,
  ],
  probe: tools.authProbe,
  rehearsal: tools.rehearsal,
  commands: [commands.geocode, commands.plan, commands.view],
  startSandbox: async () => (await import('@mcp-2gis/sandbox')).startSandbox({ unref: true }),
};
