// The codes of a scene, in English.
import { joined } from './figures.ts';
import { lookUp, type SceneWords } from './wording.ts';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const labels: SceneWords['labels'] = {
  map: 'Map',
  route: 'Route',
  routeOptions: 'Ways to go',
  search: 'Search',
  reach: 'Within reach',
  comparison: 'What lies around',
  travelTimes: 'Travel times',
  claims: 'Places checked',
  place: 'Place',
  nearPoint: 'At this point',
  nothingPlanned: 'No stop could be planned',
  nothingFound: 'Nothing was found',
  whichPlace: 'Which place did you mean?',
  whichPlaceHint: 'Nothing was guessed. Pick one to go on.',
  start: 'Start',
  finish: 'Finish',
  origin: 'Origin',
  origins: 'From',
  destinations: 'To',
  searchCenter: 'Centre of the search',
  searchArea: 'Where the search looked',
  found: 'Found',
  otherPlaces: 'Other places',
  zones: 'Zones',
  inside: 'Inside',
  outside: 'Outside',
  notPlanned: 'Not planned',
  skipped: 'Skipped',
  avoided: 'Kept out of',
  notDrawn: 'Not on the map',
  confirmed: 'Confirmed',
  contradicted: 'Wrong',
  ambiguous: 'Ambiguous',
  not_found: 'Not found',
  unchecked: 'Not checked',
  claimed: 'Claimed',
  wayHere: 'Way here',
  arrival: 'Arrival',
  wait: 'Wait',
  stayStart: 'Stay starts',
  departure: 'Departure',
  window: 'Window',
  load: 'Load',
  volume: 'Volume',
  reload: 'Reload',
  break: 'Break',
  untimed: 'timed for another hour',
  windowUnconfirmed: 'May be late: the way here is timed for another hour',
  atPickup: 'This concerns its pick-up',
  walk: 'Walk',
  transfer: 'Change',
  noTime: 'No travel time',
  notCounted: 'Could not be counted',
  hoursUnknown: 'Hours unknown',
  categories: 'Kind',
  contacts: 'Contacts',
  features: 'Features',
  lines: 'Lines',
  stations: 'Stops nearby',
  entrance: 'Entrance',
  mainEntrance: 'Main entrance',
  paid: 'Paid',
  free: 'Free',
  metro: 'Metro station',
  station: 'Station or stop',
  maybeSwapped: 'Latitude and longitude may be swapped',
  closedForNow: 'Temporarily closed',
};

const failures: SceneWords['failures'] = {
  invalid_argument: 'The request has a mistake',
  missing_api_key: 'The server has no 2GIS key',
  invalid_api_key: '2GIS did not accept the key',
  access_denied: 'Access is denied',
  key_limit: "The key's plan does not allow this",
  rate_limited: 'Too many requests to 2GIS for now',
  route_not_found: '2GIS found no route',
  upstream_rejected: '2GIS refused the request',
  upstream_timeout: '2GIS did not answer in time',
  upstream_unavailable: '2GIS is not answering',
  upstream_malformed: "2GIS's answer could not be read",
  place_not_found: 'Not found in 2GIS',
  place_ambiguous: 'Several places match',
  place_inexact: 'No exact match',
  coordinates_swapped: 'Latitude and longitude look swapped',
  internal_error: 'The server has failed',
};

const REASONS = {
  closed: 'Closed whenever a tour could be there',
  temporarily_closed: 'Temporarily closed',
  window: 'Cannot be reached within its window',
  window_over: 'Its window ends before the departure',
  later_day: 'Its window is on a later day',
  capacity: 'No vehicle has room for it',
  too_large: 'Does not fit in any vehicle',
  skills: 'No vehicle has what it needs',
  shift: 'Does not fit in any shift',
  finish_by: 'The tour would end after the time set',
  unreachable: 'No route leads there',
  stopped: 'Planning was ended before its turn',
  unreadable: 'A cell could not be read',
  no_address: 'It has no address',
  faulty: 'Its row has a mistake, which the note in the sheet explains',
  no_lookup: 'Its address could not be looked up',
  cancelled: 'It is cancelled',
  delivered: 'It is already delivered',
  collected: 'The customer collects it',
  hidden: 'Its row is hidden',
  other_day: 'It is for another day',
  unverified: 'Nothing confirms that this is the place',
  invalid_argument: 'The place could not be read',
};

const MATCHES = {
  house_variant: 'Same number, but another block or letter',
  unverified: 'Not confirmed: check that this is the place',
  other_house: 'Another house',
  other_city: 'In another town',
  similar_name: 'A similar name',
  street: 'A street, not a house',
  area: 'An area, not a house',
};

const TRANSPORTS = {
  driving: 'by car',
  walking: 'on foot',
  bicycle: 'by bicycle',
  scooter: 'by scooter',
  motorcycle: 'by motorcycle',
  taxi: 'by taxi',
  truck: 'by truck',
  emergency: 'by emergency vehicle',
  public_transport: 'by public transport',
};

const VEHICLES = {
  bus: 'Bus',
  trolleybus: 'Trolleybus',
  tram: 'Tram',
  shuttle_bus: 'Minibus',
  metro: 'Metro',
  light_metro: 'Light metro',
  premetro: 'Premetro',
  light_rail: 'Light rail',
  monorail: 'Monorail',
  suburban_train: 'Suburban train',
  aeroexpress: 'Airport train',
  mcc: 'Moscow Central Circle',
  mcd: 'Moscow Central Diameters',
  funicular_railway: 'Funicular',
  cable_car: 'Cable car',
  river_transport: 'Boat',
};

const phrases: SceneWords['phrases'] = {
  count: ({ count, of }) => (count === 0 && of === 'change' ? 'no changes' : counted(count, of)),
  counted: ({ label, count }) => `${labels[label]}: ${count}`,
  found: ({ shown, total, isMinimum }) =>
    shown === undefined
      ? `${isMinimum ? 'at least ' : ''}${counted(total, 'place')}`
      : `${shown} of ${counted(total, 'place')}`,
  about: ({ count }) => `≈\u00a0${count}`,
  planFor: ({ time }, figures) => `Plan for ${figures.day(time)}`,
  vehicle: ({ number }) => `Vehicle ${number}`,
  option: ({ number }) => `Option ${number}`,
  transport: ({ transport }) => lookUp(TRANSPORTS, transport) ?? '',
  ride: ({ mode, lines }) =>
    `${mode
      .split(' or ')
      .map((kind) => lookUp(VEHICLES, kind) ?? 'Line')
      .join(' or ')} ${lines.join(', ')}`.trim(),
  toll: ({ cost, currency }, figures) =>
    cost === undefined ? 'toll road, price unknown' : `toll ${figures.money(cost, currency)}`,
  onTheWay: ({ seconds }, figures) => `${figures.duration(seconds)} travel`,
  waiting: ({ seconds }, figures) => `wait ${figures.duration(seconds)}`,
  detour: ({ seconds }, figures) => `detour ${figures.duration(seconds)}`,
  after: ({ seconds }, figures) => `after ${figures.duration(seconds)}`,
  inAll: ({ seconds }, figures) => `${figures.duration(seconds)} in all`,
  atMost: ({ seconds }, figures) => `${figures.duration(seconds)} at most`,
  within: ({ seconds }, figures) => `within ${figures.duration(seconds)}`,
  radius: ({ meters }, figures) => `within ${figures.distance(meters)}`,
  via: ({ streets }) => `via ${streets.join(', ')}`,
  avoiding: ({ names }) => `avoiding ${names.join(', ')}`,
  needsPermit: ({ name }) => `needs a permit: ${name}`,
  nearest: ({ name }) => `Nearest: ${name}`,
  claimed: ({ claim }) => `Claimed: ${claim}`,
  carries: ({ load, volume }, figures) =>
    joined(!!load && `load ${figures.number(load)}`, !!volume && `volume ${figures.number(volume)}`),
  window: ({ earliest, latest }, figures) =>
    earliest && latest
      ? figures.span(earliest, latest)
      : joined(earliest && `from ${figures.clock(earliest)}`, latest && `by ${figures.clock(latest)}`),
  pickupFor: ({ stop }) => `Pick-up for stop ${stop}`,
  pickedUpAt: ({ stop }) => `Picked up at stop ${stop}`,
  opening({ open, until, at }, figures) {
    if (!until) return open ? 'Open' : 'Closed';
    return `${open ? 'Open' : 'Closed'} until ${figures.upcoming(until, at)}`;
  },
  hoursAt: ({ time }, figures) => `hours as of ${figures.moment(time)}`,
  match: ({ match }) => lookUp(MATCHES, match) ?? MATCHES.unverified,
  reason: ({ code }) => lookUp(REASONS, code) ?? lookUp(failures, code) ?? 'Left out for another reason',
  wrong: ({ field, meters }, figures) =>
    `${field === 'address' ? 'It is at another address' : 'The coordinates are wrong'}${meters ? `, ${figures.distance(meters)} away` : ''}`,
  numbered: ({ id }) => `No.\u00a0${id}`,
  sheetRow: ({ row }) => `Row ${row}`,
  cell: ({ column, text }) => `${column ?? 'Cell'}: “${text}”`,
};

export const englishScene: SceneWords = { labels, phrases, failures };
