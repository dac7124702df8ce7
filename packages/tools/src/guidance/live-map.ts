// The live map's page, and the requests that it makes. Loaded when a server starts, so it holds only plain data.
import { REQUESTS, type RequestName } from '@mcp-2gis/client/live-map/requests';
import type { Resource, ViewRequest } from '@mcp-2gis/runtime/guidance';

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

const request = (name: RequestName, needsOneOf: string[]): ViewRequest => ({
  name: `map_${name}`,
  uri: REQUESTS[name],
  needsOneOf,
  answer: async (call, uri) => (await import('@mcp-2gis/client/live-map')).answerMapRequest(call, uri),
});

export const mapRequests: ViewRequest[] = [
  request('tile', EITHER_TOOL),
  request('line', EITHER_TOOL),
  request('hours', EITHER_TOOL),
  request('isochrones', STATIC_MAP),
  request('zone', STATIC_MAP),
  request('outline', STATIC_MAP),
];
