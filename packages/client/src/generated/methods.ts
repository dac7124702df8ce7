// Generated from specs/ by `pnpm codegen`. Do not edit.

export const METHODS = {
  authProbe: async () => (await import('../methods/auth-probe.ts')).default,
  buildRoute: async () => (await import('../methods/build-route.ts')).default,
  calculateDistanceMatrix: async () => (await import('../methods/calculate-distance-matrix.ts')).default,
  calculateIsochrone: async () => (await import('../methods/calculate-isochrone.ts')).default,
  compareAreas: async () => (await import('../methods/compare-areas.ts')).default,
  compareRoutes: async () => (await import('../methods/compare-routes.ts')).default,
  geocodeAddress: async () => (await import('../methods/geocode-address.ts')).default,
  getPlace: async () => (await import('../methods/get-place.ts')).default,
  planTrip: async () => (await import('../methods/plan-trip.ts')).default,
  renderStaticMap: async () => (await import('../methods/render-static-map.ts')).default,
  reverseGeocode: async () => (await import('../methods/reverse-geocode.ts')).default,
  searchPlaces: async () => (await import('../methods/search-places.ts')).default,
  verifyPlaces: async () => (await import('../methods/verify-places.ts')).default,
};
