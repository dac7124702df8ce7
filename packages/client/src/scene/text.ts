// A scene has no language. Its texts are names from 2GIS or the user, or else codes with fields, which the page words.

export type Label =
  | 'map'
  | 'route'
  | 'routeOptions'
  | 'search'
  | 'reach'
  | 'comparison'
  | 'travelTimes'
  | 'claims'
  | 'place'
  | 'nearPoint'
  | 'nothingPlanned'
  | 'nothingFound'
  | 'whichPlace'
  | 'whichPlaceHint'
  | 'start'
  | 'finish'
  | 'origin'
  | 'origins'
  | 'destinations'
  | 'searchCenter'
  | 'searchArea'
  | 'found'
  | 'otherPlaces'
  | 'zones'
  | 'inside'
  | 'outside'
  | 'notPlanned'
  | 'skipped'
  | 'avoided'
  | 'notDrawn'
  | 'confirmed'
  | 'contradicted'
  | 'ambiguous'
  | 'not_found'
  | 'unchecked'
  | 'claimed'
  | 'wayHere'
  | 'arrival'
  | 'wait'
  | 'stayStart'
  | 'departure'
  | 'window'
  | 'load'
  | 'volume'
  | 'reload'
  | 'break'
  | 'untimed'
  | 'windowUnconfirmed'
  | 'atPickup'
  | 'walk'
  | 'transfer'
  | 'noTime'
  | 'notCounted'
  | 'hoursUnknown'
  | 'categories'
  | 'contacts'
  | 'features'
  | 'lines'
  | 'stations'
  | 'entrance'
  | 'mainEntrance'
  | 'paid'
  | 'free'
  | 'metro'
  | 'station'
  | 'maybeSwapped'
  | 'closedForNow';

/** The fields of each figure. Times are local, with their offset. */
export interface FigureFields {
  number: { value: number };
  distance: { meters: number };
  duration: { seconds: number };
  area: { km2: number };
  clock: { time: string };
  span: { from: string; to: string };
  day: { time: string };
  /** A day and its time. */
  moment: { time: string };
  rating: { value: number };
}

/** The fields of each phrase. */
export interface PhraseFields {
  count: { count: number; of: 'stop' | 'place' | 'vehicle' | 'change' | 'rating' | 'space' };
  counted: { label: Label; count: number };
  /** Without `shown`, all of them are listed. */
  found: { shown?: number; total: number; isMinimum?: boolean };
  /** A count that is only a minimum, or is rough. */
  about: { count: number };
  planFor: { time: string };
  vehicle: { number: number };
  option: { number: number };
  transport: { transport: string };
  ride: { mode: string; lines: string[] };
  toll: { cost?: number; currency?: string };
  onTheWay: { seconds: number };
  waiting: { seconds: number };
  detour: { seconds: number };
  /** How far along a route a place comes. */
  after: { seconds: number };
  inAll: { seconds: number };
  atMost: { seconds: number };
  within: { seconds: number };
  radius: { meters: number };
  via: { streets: string[] };
  avoiding: { names: string[] };
  needsPermit: { name: string };
  nearest: { name: string };
  claimed: { claim: string };
  carries: { load?: number; volume?: number };
  window: { earliest?: string; latest?: string };
  pickupFor: { stop: number };
  pickedUpAt: { stop: number };
  /** Whether a place is open at the time `at`, and when that changes. */
  opening: { open: boolean; until?: string; at?: string };
  hoursAt: { time: string };
  match: { match: string };
  /** Why a place or an order is left out: a reason of `unplanned`, its `detail`, or an error code. */
  reason: { code: string };
  wrong: { field: 'address' | 'coordinates'; meters?: number };
  numbered: { id: string };
  sheetRow: { row: number };
  cell: { column?: string; text: string };
}

type Fields = FigureFields & PhraseFields;

export type Phrase<Code extends keyof Fields = keyof Fields> = {
  [Each in Code]: { say: Each } & Fields[Each];
}[Code];

export type Text = string | { label: Label } | Phrase;

/** Drops what is absent, so that a list can be written with conditions in it. */
export const present = <T>(...parts: (T | undefined | false | '')[]): T[] =>
  parts.flatMap((part) => (part === undefined || part === false || part === '' ? [] : [part]));

export const texts = present<Text>;

export const distance = (meters: number | undefined): Text | undefined =>
  meters === undefined ? undefined : { say: 'distance', meters };

export const duration = (seconds: number | undefined): Text | undefined =>
  seconds === undefined ? undefined : { say: 'duration', seconds };

export const clock = (time: string | undefined): Text | undefined =>
  time ? { say: 'clock', time } : undefined;

export const moment = (time: string | undefined): Text | undefined =>
  time ? { say: 'moment', time } : undefined;

export const rating = (value: number | undefined): Text | undefined =>
  value === undefined ? undefined : { say: 'rating', value };

export const transportOf = (transport: string | undefined): Text | undefined =>
  transport ? { say: 'transport', transport } : undefined;

/** Bare digits would be taken for a stop's number, or a house's. */
export const idOf = (id: string | undefined): Text | undefined =>
  id && /^\d+$/.test(id) ? { say: 'numbered', id } : id;

/** A line of a card. */
export interface Fact {
  name: Text;
  value: Text[];
}

/** Empty where there is no value. */
export function fact(label: Label, ...parts: (Text | undefined | false)[]): Fact[] {
  const value = [...new Set(texts(...parts))];
  return value.length > 0 ? [{ name: { label }, value }] : [];
}
