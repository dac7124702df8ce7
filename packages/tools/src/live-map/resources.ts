// The live map's page, and the requests that it makes. Loaded when a server starts, so it holds only plain data.
import { REQUESTS } from '@mcp-2gis/map-view/requests';
import type { Resource, ResourceTool } from '@mcp-2gis/runtime/guidance';
import type { PublishedSchema, ToolImplementation } from '@mcp-2gis/runtime/tool';
import { renderStaticMapListing } from '../generated/listings/render-static-map.ts';

const STATIC_MAP = ['render_static_map'];
const EITHER_TOOL = [...STATIC_MAP, 'plan_trip'];

export const mapPage: Resource = {
  uri: 'ui://mcp-2gis/map.html',
  name: 'live-map',
  description: 'The interactive map of a result',
  mimeType: 'text/html;profile=mcp-app',
  meta: { ui: { prefersBorder: true } },
  needsOneOf: EITHER_TOOL,
  // A chat finds it through its tools. Any other client could only waste a model's tokens on it.
  isUnlisted: true,
  read: async () => (await import('@mcp-2gis/map-view/html')).html,
};

const TEXT: PublishedSchema = { type: 'string' };
const INTEGER: PublishedSchema = { type: 'integer' };
const { properties: mapArguments = {} } = renderStaticMapListing.inputSchema;

const asForTheMap = (...names: string[]): Record<string, PublishedSchema> =>
  Object.fromEntries(Object.entries(mapArguments).filter(([name]) => names.includes(name)));

function request(
  name: keyof typeof REQUESTS,
  needsOneOf: string[],
  properties: Record<string, PublishedSchema>,
  load: () => Promise<{ default: ToolImplementation }>,
): ResourceTool {
  const listing = {
    name: `map_${name}`,
    title: `The live map's ${name}`,
    description: 'A request of the live map.',
    instead: {},
    annotations: { readOnlyHint: true, openWorldHint: true },
    inputSchema: { type: 'object', properties },
  } as const;
  return { uri: REQUESTS[name], needsOneOf, tool: { listing, load: async () => (await load()).default } };
}

export const mapRequests: ResourceTool[] = [
  request('tile', EITHER_TOOL, { z: INTEGER, x: INTEGER, y: INTEGER }, () => import('./tile.ts')),
  request(
    'line',
    EITHER_TOOL,
    {
      points: { type: 'array', items: TEXT },
      ...asForTheMap('transport', 'departure_time', 'route_mode', 'avoid', 'truck'),
    },
    () => import('./line.ts'),
  ),
  request(
    'isochrones',
    STATIC_MAP,
    {
      origin: TEXT,
      minutes: { type: 'array', items: INTEGER },
      ...asForTheMap('transport', 'departure_time'),
    },
    () => import('./isochrones.ts'),
  ),
  request('zone', STATIC_MAP, { name: TEXT }, () => import('./zone.ts')),
  request('hours', EITHER_TOOL, { place: TEXT }, () => import('./hours.ts')),
];
