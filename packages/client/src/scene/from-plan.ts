import type { PlanTripResult } from '../generated/types.ts';
import { NEUTRAL, nthColor } from './colors.ts';
import { type Entries, leftOutGroup } from './entries.ts';
import { avoiding, later, tourPaths } from './routes.ts';
import type { Color, Entry, Group, Place, Scene } from './scene.ts';
import { clock, distance, duration, fact, idOf, present, type Text, texts, transportOf } from './text.ts';

type Tour = PlanTripResult['tours'][number];
type Visit = Tour['stops'][number];
type Unplanned = PlanTripResult['unplanned'][number];

/** A row of a sheet that never came to the planner. */
export interface LeftOutOrder {
  /** As the spreadsheet numbers it. */
  row: number;
  id?: string;
  /** The address as it was typed. */
  input?: string;
  /** Such as `unreadable` or `other_day`, or the error code of its lookup. */
  reason: string;
  /** Nothing is wrong with it: it only needs no delivery today. */
  isSkipped?: boolean;
  isAtPickup?: boolean;
  /** The header and the text of the cell at fault. */
  column?: string;
  cell?: string;
  candidates?: Place[];
}

export interface SheetOfPlan {
  leftOut: LeftOutOrder[];
  /** By the index of its stop, the row of each order that has no number of its own. */
  unnamedRows: (number | undefined)[];
}

/** What an order is called. */
type Namer = (order: Pick<Visit, 'index' | 'id'>) => Text | undefined;

const SHORTEST_WAIT_SECONDS = 60;

const sum = <T>(items: T[], of: (item: T) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

const waitOf = (seconds: number): Text | undefined =>
  seconds >= SHORTEST_WAIT_SECONDS ? { say: 'waiting', seconds } : undefined;

const windowOf = (window: Visit['window']): Text | undefined => window && { say: 'window', ...window };

const carried = ({ load, volume }: Pick<Visit, 'load' | 'volume'>): Text | undefined =>
  load || volume ? { say: 'carries', load, volume } : undefined;

const hasNumber = ({ action }: Visit): boolean => action !== 'reload' && action !== 'break';

const spanOf = ({ departure_time, arrival_time }: Tour): Text => ({
  say: 'span',
  from: departure_time,
  to: arrival_time,
});

function totalsOf(tours: Tour[]): Text[] {
  const visits = tours.flatMap((tour) => tour.stops);
  return texts(
    tours.length > 1 && { say: 'count', count: tours.length, of: 'vehicle' },
    { say: 'count', count: visits.filter(hasNumber).length, of: 'stop' },
    distance(sum(tours, (tour) => tour.distance_meters)),
    { say: 'onTheWay', seconds: sum(tours, (tour) => tour.travel_seconds) },
    waitOf(sum(visits, (visit) => visit.wait_seconds)),
    tours.length === 1 && tours[0] && carried(tours[0]),
  );
}

/** The row's time is the start of the stay, as in a plan's sheet. */
function timesOf(visit: Visit): Pick<Entry, 'figure' | 'remark' | 'facts'> {
  const { arrival_time, wait_seconds, load, volume, open_until } = visit;
  const start = later(arrival_time, wait_seconds);
  const waits = wait_seconds >= SHORTEST_WAIT_SECONDS;
  const hasMoved = visit.travel_seconds > 0;
  return {
    figure: clock(start),
    remark: waitOf(wait_seconds),
    facts: [
      fact(
        'wayHere',
        hasMoved && duration(visit.travel_seconds),
        hasMoved && distance(visit.distance_meters),
        visit.untimed && { label: 'untimed' },
      ),
      fact('arrival', clock(arrival_time)),
      fact('wait', waits && duration(wait_seconds)),
      fact(
        'stayStart',
        waits && clock(start),
        waits && !!open_until && { say: 'opening', open: true, until: open_until, at: start },
      ),
      fact('departure', clock(visit.departure_time)),
      fact('window', windowOf(visit.window)),
      fact('load', load !== undefined && { say: 'number', value: load }),
      fact('volume', volume !== undefined && { say: 'number', value: volume }),
    ].flat(),
  };
}

function visitEntries({ stops }: Tour, color: Color, entries: Entries, nameOf: Namer): Entry[] {
  const numbered = stops.filter(hasNumber);
  return stops.map((visit): Entry => {
    const { action, index, place } = visit;
    const lasts = duration(
      (Date.parse(visit.departure_time) - Date.parse(visit.arrival_time)) / 1000 - visit.wait_seconds,
    );
    if (action === 'break')
      return {
        ...timesOf(visit),
        badge: { icon: 'break' },
        color: NEUTRAL,
        title: { label: 'break' },
        subtitle: texts(lasts),
      };
    if (action === 'reload') {
      const depot = entries.place(place, { icon: 'reload' }, NEUTRAL);
      return { ...depot, ...timesOf(visit), title: { label: 'reload' }, subtitle: texts(lasts, depot.title) };
    }
    const entry = entries.place(place, String(numbered.indexOf(visit) + 1), color, nameOf(visit));
    const stop = numbered.findIndex((other) => other !== visit && other.index === index) + 1;
    return {
      ...entry,
      ...timesOf(visit),
      look: action,
      pair: stop > 0 ? index : undefined,
      notes: texts(stop > 0 && { say: action ? 'pickupFor' : 'pickedUpAt', stop }, windowOf(visit.window)),
      doubt: entry.doubt ?? (visit.window_unconfirmed ? { label: 'windowUnconfirmed' } : undefined),
    };
  });
}

/** Vehicles of one kind share their id, so their number tells them apart. */
function namesOf({ vehicle, vehicle_id: id }: Tour, tours: Tour[]): Pick<Group, 'title' | 'shortTitle'> {
  if (!id || id === String(vehicle))
    return { title: { say: 'vehicle', number: vehicle }, shortTitle: String(vehicle) };
  const name = tours.filter(({ vehicle_id }) => vehicle_id === id).length > 1 ? `${id} #${vehicle}` : id;
  return { title: name, shortTitle: name };
}

function tourGroup(plan: PlanTripResult, tour: Tour, index: number, entries: Entries, nameOf: Namer): Group {
  const { start = plan.start, end = plan.end, departure_time, arrival_time, stops, links } = tour;
  const color = nthColor(index);
  const endIcon = JSON.stringify(start.coordinates) === JSON.stringify(end?.coordinates) ? 'home' : 'flag';
  const ends = present(end);
  const isOneOfMany = plan.tours.length > 1;
  return {
    ...((isOneOfMany || tour.vehicle_id) && { ...namesOf(tour, plan.tours), aside: spanOf(tour) }),
    summary: isOneOfMany ? totalsOf([tour]) : undefined,
    role: 'tour',
    color,
    entries: [
      { ...entries.terminal(start, 'start', 'home'), figure: clock(departure_time) },
      ...visitEntries(tour, color, entries, nameOf),
      ...ends.map((place) => ({
        ...entries.terminal(place, 'finish', endIcon),
        figure: clock(arrival_time),
      })),
    ],
    paths: tourPaths([{ place: start, departure_time }, ...stops, ...ends.map((place) => ({ place }))], plan),
    links,
  };
}

function unplannedEntry(
  stop: Unplanned,
  id: Text | undefined,
  since: string | undefined,
  entries: Entries,
): Entry {
  const { reason, place, open_until, opens_at } = stop;
  const isAtPickup = stop.detail === 'at_pickup';
  const isShut = reason === 'closed' && place?.temporarily_closed;
  const code = (isAtPickup ? undefined : stop.detail) ?? (isShut ? 'temporarily_closed' : reason);
  return {
    ...entries.problem({ ...stop, id, input: stop.input ?? stop.any, code }),
    notes: texts(
      isAtPickup && { label: 'atPickup' },
      windowOf(stop.window),
      reason === 'capacity' && carried(stop),
      !!open_until && { say: 'opening', open: true, until: open_until, at: since },
      !open_until && !!opens_at && { say: 'opening', open: false, until: opens_at, at: since },
    ),
  };
}

function leftOutEntry(order: LeftOutOrder, entries: Entries): Entry {
  const { row, id, input, reason, column, cell, isSkipped, isAtPickup } = order;
  const [title = '', ...subtitle] = texts(input, idOf(id), { say: 'sheetRow', row });
  const why: Text = { say: 'reason', code: reason };
  if (isSkipped) return { badge: '', look: 'minor', color: 'grey', title, subtitle: [...subtitle, why] };
  const notes = texts(
    isAtPickup && { label: 'atPickup' },
    cell !== undefined && { say: 'cell', column, text: cell },
  );
  return { ...entries.problem({ ...order, code: reason }), title, subtitle, notes };
}

export function planScene(plan: PlanTripResult, entries: Entries, sheet?: SheetOfPlan): Scene {
  const nameOf: Namer = ({ index = -1, id }) => {
    const row = sheet?.unnamedRows[index];
    return row ? { say: 'sheetRow', row } : idOf(id);
  };
  const rowsOf = (areSkipped: boolean): Entry[] =>
    (sheet?.leftOut ?? []).flatMap((order) =>
      !order.isSkipped === areSkipped ? [] : leftOutEntry(order, entries),
    );
  const { start, tours, unplanned } = plan;
  const [since] = tours.map(({ departure_time }) => departure_time).sort();
  const notPlanned = leftOutGroup('notPlanned', [
    ...unplanned.map((stop) => unplannedEntry(stop, nameOf(stop), since, entries)),
    ...rowsOf(false),
  ]);
  const leftOut = [
    ...notPlanned,
    ...leftOutGroup('skipped', rowsOf(true)).map((group) => ({ ...group, color: 'grey' })),
  ];
  if (!since) {
    const depot = { color: NEUTRAL, entries: [entries.terminal(start, 'start', 'home')] };
    return { title: { label: 'nothingPlanned' }, groups: [depot, ...leftOut] };
  }
  const groups = tours.map((tour, index) => tourGroup(plan, tour, index, entries, nameOf));
  const unheaded = tours.filter((_, index) => !groups[index]?.aside);
  return {
    title: { say: 'planFor', time: since },
    summary: texts(
      ...unheaded.map(spanOf),
      ...totalsOf(tours),
      plan.transport !== 'driving' && transportOf(plan.transport),
      ...avoiding(plan),
    ),
    groups: [...groups, ...leftOut],
    since,
  };
}
