export { candidateSchema } from '../places/place.ts';
export { addressLookup, lookupResultSchema } from './address-lookup.ts';
export {
  type Finding,
  findingOfPlace,
  findingOfUnplanned,
  findingSchema,
  isAboutInput,
  listCandidates,
} from './finding.ts';
