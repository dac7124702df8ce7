// Generated from specs/ by `pnpm codegen`. Do not edit.
export * from './operations/search-places.ts';
export * from './operations/get-places-by-id.ts';
export * from './operations/geocode.ts';
export * from './operations/build-route.ts';
export * from './operations/build-isochrone.ts';
export * from './operations/render-map.ts';
export * from './operations/build-transit-route.ts';
export * from './operations/list-truck-passes.ts';
export * from './operations/get-distance-matrix.ts';
export * from './operations/get-tile.ts';
export * from './api.ts';
export * from './services.ts';
