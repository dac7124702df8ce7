// Generated from specs/ by `pnpm codegen`. Do not edit.

export const SERVICE_HOSTS = {
  places: 'catalog',
  geocoder: 'catalog',
  routing: 'routing',
  isochrone: 'routing',
  static: 'static',
  matrix: 'routing',
  tiles: 'tiles',
} as const;
