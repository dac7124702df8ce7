export type { Trip } from '../trips/result.ts';
export { lookUpAddresses } from './address-lookup.ts';
export {
  type Finding,
  findingOfPlace,
  findingOfUnplanned,
  findingSchema,
  isAboutInput,
  listCandidates,
} from './finding.ts';
