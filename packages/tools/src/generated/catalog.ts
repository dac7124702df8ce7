// Generated from specs/ by `pnpm codegen`. Do not edit.
import type { Tool } from '@mcp-2gis/runtime/tool';
import { authProbeListing } from './listings/auth-probe.ts';
import { buildRouteListing } from './listings/build-route.ts';
import { calculateDistanceMatrixListing } from './listings/calculate-distance-matrix.ts';
import { calculateIsochroneListing } from './listings/calculate-isochrone.ts';
import { compareAreasListing } from './listings/compare-areas.ts';
import { geocodeAddressListing } from './listings/geocode-address.ts';
import { getPlaceListing } from './listings/get-place.ts';
import { planTripListing } from './listings/plan-trip.ts';
import { renderStaticMapListing } from './listings/render-static-map.ts';
import { reverseGeocodeListing } from './listings/reverse-geocode.ts';
import { searchPlacesListing } from './listings/search-places.ts';
import { verifyPlacesListing } from './listings/verify-places.ts';

export const authProbe: Tool = {
  listing: authProbeListing,
  load: async () => (await import('../handlers/auth-probe.ts')).default,
};

export const buildRoute: Tool = {
  listing: buildRouteListing,
  load: async () => (await import('../handlers/build-route.ts')).default,
};

export const calculateDistanceMatrix: Tool = {
  listing: calculateDistanceMatrixListing,
  load: async () => (await import('../handlers/calculate-distance-matrix.ts')).default,
};

export const calculateIsochrone: Tool = {
  listing: calculateIsochroneListing,
  load: async () => (await import('../handlers/calculate-isochrone.ts')).default,
};

export const compareAreas: Tool = {
  listing: compareAreasListing,
  load: async () => (await import('../handlers/compare-areas.ts')).default,
};

export const geocodeAddress: Tool = {
  listing: geocodeAddressListing,
  load: async () => (await import('../handlers/geocode-address.ts')).default,
};

export const getPlace: Tool = {
  listing: getPlaceListing,
  load: async () => (await import('../handlers/get-place.ts')).default,
};

export const planTrip: Tool = {
  listing: planTripListing,
  load: async () => (await import('../handlers/plan-trip.ts')).default,
};

export const renderStaticMap: Tool = {
  listing: renderStaticMapListing,
  load: async () => (await import('../handlers/render-static-map.ts')).default,
};

export const reverseGeocode: Tool = {
  listing: reverseGeocodeListing,
  load: async () => (await import('../handlers/reverse-geocode.ts')).default,
};

export const searchPlaces: Tool = {
  listing: searchPlacesListing,
  load: async () => (await import('../handlers/search-places.ts')).default,
};

export const verifyPlaces: Tool = {
  listing: verifyPlacesListing,
  load: async () => (await import('../handlers/verify-places.ts')).default,
};
