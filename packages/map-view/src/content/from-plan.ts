import { Figures, joined, later } from '../words/figures.ts';
import type { Words } from '../words/words.ts';
import { DOUBT_COLOR, NEUTRAL_COLOR, vehicleColor } from './colors.ts';
import type { Content, Entry, Group } from './content.ts';
import { Entries } from './entries.ts';
import { lineRequests } from './lines.ts';
import type { Place, Plan } from './results.ts';

type Tour = Plan['tours'][number];
type Stop = Tour['stops'][number];

interface Writing {
  words: Words;
  figures: Figures;
  entries: Entries;
}

const SHORTEST_WAIT_SECONDS = 60;

const sum = <T>(items: T[], of: (item: T) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

const waitOf = (seconds: number, { words, figures }: Writing): string | undefined =>
  seconds >= SHORTEST_WAIT_SECONDS ? words.wait(figures.duration(seconds)) : undefined;

function totalsOf(tours: Tour[], writing: Writing): string[] {
  const { words, figures } = writing;
  const stops = tours.flatMap((tour) => tour.stops);
  const waitSeconds = sum(stops, (stop) => stop.wait_seconds);
  const load = tours.length === 1 && tours[0]?.load;
  return [
    words.stops(stops.length),
    figures.distance(sum(tours, (tour) => tour.distance_meters)),
    words.onTheWay(figures.duration(sum(tours, (tour) => tour.travel_seconds))),
    waitOf(waitSeconds, writing),
    load && words.load(figures.number(load)),
  ].flatMap((part) => part || []);
}

function stopEntry(stop: Stop, writing: Writing): Omit<Entry, 'badge' | 'color'> {
  const { words, figures, entries } = writing;
  const entry = entries.ofPlace(stop.place);
  const way = joined(figures.duration(stop.travel_seconds), figures.distance(stop.distance_meters));
  return {
    ...entry,
    subtitle: joined(stop.id, entry.subtitle),
    time: figures.clock(stop.arrival_time),
    wait: waitOf(stop.wait_seconds, writing),
    facts: [
      [words.wayHere, way],
      [words.visit, figures.span(later(stop.arrival_time, stop.wait_seconds), stop.departure_time)],
    ],
  };
}

function terminalEntry(place: Place, role: string, icon: 'home' | 'flag', entries: Entries): Entry {
  const entry = entries.ofPlace(place);
  return { ...entry, subtitle: joined(role, entry.subtitle), badge: { icon }, color: NEUTRAL_COLOR };
}

function tourGroup(plan: Plan, tour: Tour, index: number, writing: Writing): Group {
  const { words, figures, entries } = writing;
  const { start, end } = plan;
  const { departure_time, arrival_time, stops, links } = tour;
  const color = vehicleColor(index);
  const endIcon = JSON.stringify(start.coordinates) === JSON.stringify(end?.coordinates) ? 'home' : 'flag';
  const heading = plan.tours.length > 1 && {
    title: words.vehicle(index + 1),
    shortTitle: String(index + 1),
    span: figures.span(departure_time, arrival_time),
    summary: totalsOf([tour], writing),
  };
  const ends = end ? [end] : [];
  return {
    ...heading,
    color,
    isRoute: true,
    entries: [
      { ...terminalEntry(start, words.start, 'home', entries), time: figures.clock(departure_time) },
      ...stops.map((stop, order) => ({ ...stopEntry(stop, writing), badge: String(order + 1), color })),
      ...ends.map((place) => ({
        ...terminalEntry(place, words.finish, endIcon, entries),
        time: figures.clock(arrival_time),
      })),
    ],
    lines: lineRequests(
      [{ place: start, departure_time }, ...stops, ...ends.map((place) => ({ place }))],
      plan,
    ),
    links,
  };
}

function unplannedGroup({ unplanned }: Plan, { words, entries }: Writing): Group {
  return {
    title: words.notPlanned,
    shortTitle: `${words.notPlanned}: ${unplanned.length}`,
    color: DOUBT_COLOR,
    entries: unplanned.map((stop) => entries.ofProblem({ ...stop, code: stop.reason })),
  };
}

export function contentOfPlan(plan: Plan, words: Words): Omit<Content, 'notes'> {
  const { start, tours, unplanned, warnings } = plan;
  const entries = new Entries(words, warnings);
  const [first] = tours;
  const writing = { words, entries, figures: new Figures(words, first?.departure_time) };
  const leftOut = unplanned.length > 0 ? [unplannedGroup(plan, writing)] : [];
  if (!first) {
    const depot = { color: NEUTRAL_COLOR, entries: [terminalEntry(start, words.start, 'home', entries)] };
    return { title: words.nothingPlanned, groups: [depot, ...leftOut] };
  }
  return {
    title: words.planFor(writing.figures.day(first.departure_time)),
    summary: totalsOf(tours, writing),
    groups: [...tours.map((tour, index) => tourGroup(plan, tour, index, writing)), ...leftOut],
  };
}
