// An MCP server with one of our tools and one of its own. Try: call from_depot '{"place": "Sampleton Mall"}' --sandbox
import { defineTool, serve, tools } from 'mcp-2gis/server';
import { z } from 'zod';

const DEPOT = 'Sampleton, Main Street 7';

const fromDepot = defineTool({
  name: 'from_depot',
  description: 'Seconds from our depot to a place',
  input: z.object({ place: z.string() }),
  async run({ place }, { dgis }) {
    const { points, routes } = await dgis.buildRoute({ points: [DEPOT, place] });
    return { place: points[1], seconds: routes[0]?.duration_seconds };
  },
});

await serve({ name: 'our-maps', tools: [tools.geocodeAddress, fromDepot] });
