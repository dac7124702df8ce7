export type { Located } from '../places/located.ts';
export type { TripInput } from '../trips/input.ts';
export { type Addresses, type AddressLookup, lookUpAddresses, type OnFinding } from './address-lookup.ts';
export {
  codeOfNotFound,
  type Finding,
  findingOfUnplanned,
  findingSchema,
  isAboutInput,
  listCandidates,
  withoutCandidates,
} from './finding.ts';
export { checkTravel, findOrigin, type Origin, type TravelInput, tripsFrom } from './travel.ts';
export {
  checkTrip,
  type Depots,
  findDepots,
  locatedFrom,
  lookupUnits,
  matrixUnitsFor,
  mayBeBusiness,
} from './trip.ts';
