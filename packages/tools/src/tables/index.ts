export { addressLookup, lookupResultSchema } from './address-lookup.ts';
export { type Finding, findingSchema } from './finding.ts';
