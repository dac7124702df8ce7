// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { Tool } from '@mcp-2gis/runtime/tool';
import { authProbeListing } from './listings/auth-probe.ts';
import { buildRouteListing } from './listings/build-route.ts';
import { calculateDistanceMatrixListing } from './listings/calculate-distance-matrix.ts';
import { calculateIsochroneListing } from './listings/calculate-isochrone.ts';
import { compareAreasListing } from './listings/compare-areas.ts';
import { compareRoutesListing } from './listings/compare-routes.ts';
import { geocodeAddressListing } from './listings/geocode-address.ts';
import { getPlaceListing } from './listings/get-place.ts';
import { planTripListing } from './listings/plan-trip.ts';
import { renderStaticMapListing } from './listings/render-static-map.ts';
import { reverseGeocodeListing } from './listings/reverse-geocode.ts';
import { searchPlacesListing } from './listings/search-places.ts';
import { verifyPlacesListing } from './listings/verify-places.ts';

export const authProbe: Tool = {
  listing: authProbeListing,
  load: async () => (await import('../handler.ts')).handlerOf((await import('@mcp-2gis/client/methods/auth-probe')).default),
};

export const buildRoute: Tool = {
  listing: buildRouteListing,
  load: async () => (await import('../fitting/build-route.ts')).default,
};

export const calculateDistanceMatrix: Tool = {
  listing: calculateDistanceMatrixListing,
  load: async () => (await import('../fitting/calculate-distance-matrix.ts')).default,
};

export const calculateIsochrone: Tool = {
  listing: calculateIsochroneListing,
  load: async () => (await import('../fitting/calculate-isochrone.ts')).default,
};

export const compareAreas: Tool = {
  listing: compareAreasListing,
  load: async () => (await import('../handler.ts')).handlerOf((await import('@mcp-2gis/client/methods/compare-areas')).default),
};

export const compareRoutes: Tool = {
  listing: compareRoutesListing,
  load: async () => (await import('../handler.ts')).handlerOf((await import('@mcp-2gis/client/methods/compare-routes')).default),
};

export const geocodeAddress: Tool = {
  listing: geocodeAddressListing,
  load: async () => (await import('../handler.ts')).handlerOf((await import('@mcp-2gis/client/methods/geocode-address')).default),
};

export const getPlace: Tool = {
  listing: getPlaceListing,
  load: async () => (await import('../fitting/get-place.ts')).default,
};

export const planTrip: Tool = {
  listing: planTripListing,
  load: async () => (await import('../fitting/plan-trip.ts')).default,
};

export const renderStaticMap: Tool = {
  listing: renderStaticMapListing,
  load: async () => (await import('../fitting/render-static-map.ts')).default,
};

export const reverseGeocode: Tool = {
  listing: reverseGeocodeListing,
  load: async () => (await import('../handler.ts')).handlerOf((await import('@mcp-2gis/client/methods/reverse-geocode')).default),
};

export const searchPlaces: Tool = {
  listing: searchPlacesListing,
  load: async () => (await import('../fitting/search-places.ts')).default,
};

export const verifyPlaces: Tool = {
  listing: verifyPlacesListing,
  load: async () => (await import('../handler.ts')).handlerOf((await import('@mcp-2gis/client/methods/verify-places')).default),
};
