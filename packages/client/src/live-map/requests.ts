// What the page may ask for. Each is an address whose query holds the arguments. The page imports this file too.

export const REQUESTS = {
  tile: 'mcp-2gis://map/tile',
  line: 'mcp-2gis://map/line',
  isochrones: 'mcp-2gis://map/isochrones',
  zone: 'mcp-2gis://map/zone',
  outline: 'mcp-2gis://map/outline',
  hours: 'mcp-2gis://map/hours',
} as const;

export type RequestName = keyof typeof REQUESTS;

/** 2GIS states no range for tiles, so they end where its static maps do. */
export const MAX_ZOOM = 18;

/** The most points that one route of 2GIS passes. */
export const pointsInALine = (transport: string | undefined): number => (transport === 'walking' ? 5 : 10);
