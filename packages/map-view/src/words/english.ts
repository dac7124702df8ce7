// The page's own words, in English.
import { counted, englishScene } from './english-scene.ts';

export const english = {
  ...englishScene,
  language: 'en',
  brand: '2GIS',
  loading: 'Preparing the map…',
  cancelled: 'The request was cancelled',
  failed: 'The map could not be shown',

  all: 'All',
  filter: 'What to show',
  notes: (count: number) => counted(count, 'warning'),

  otherCaveat: 'The answer has another caveat, which its text explains',
  find: 'Find an address or a number',
  noMatch: 'Nothing in the list matches',
  print: 'Print',
  roadsOnDemand: 'Choose a vehicle to see its roads.',

  toPickup: 'Go to the pick-up',
  toDelivery: 'Go to the delivery',
  coordinates: 'Coordinates',
  hours: 'Hours',
  hoursLoading: 'Loading…',
  hoursUnknown: 'Not listed',
  hoursFailed: 'Could not be loaded',
  /** The server describes a week in English. */
  week: (description: string) => description,
  openIn2gis: 'Open in 2GIS',
  openRoute: 'Open the route in 2GIS',
  routePart: (number: number) => `Part ${number}`,
  choose: 'Choose',
  chosen: 'Chosen ✓',
  passInstead: 'Use instead',
  choice: (input: string, place: string, reference: string) =>
    `By ${input} I mean ${place}. Use ${reference} in its place, and try again.`,

  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Show everything',
  expand: 'Full screen',
  shrink: 'Leave full screen',
  sandbox: 'Sandbox: fictional towns',
  dismiss: 'Dismiss',
  retry: 'Try again',
  missing: {
    tiles: 'No street map',
    lines: 'Dashes stand in for the roads',
    areas: 'Zones are not drawn',
  },
  troubles: {
    no_key: 'the server has no 2GIS key',
    no_access: 'the 2GIS key does not allow it',
    limit: 'the limit on requests to 2GIS is used up for now',
    no_route: '2GIS found no way',
    outage: '2GIS gave no usable answer',
    refused: 'the server refused the request',
    not_relayed: "this chat does not pass on the map's requests",
    unreachable: 'the server could not be reached',
  },
  serverLost:
    'The command has stopped, so no more of the map can load. Run it again, and open the new address.',
  noTileAccess: 'the 2GIS key has no access to Raster Tiles',
  serviceOff: (variable: string): string => `the server has no address for this service in ${variable}`,
};

export type Words = typeof english;
