import { Figures, joined } from '../words/figures.ts';
import type { Words } from '../words/words.ts';
import { DOUBT_COLOR, NEUTRAL_COLOR, vehicleColor } from './colors.ts';
import type { Content, Entry, Group } from './content.ts';
import { placeEntry, problemEntry } from './entries.ts';
import { lineRequests } from './lines.ts';
import type { Place, Plan } from './results.ts';

type Tour = Plan['tours'][number];
type Stop = Tour['stops'][number];

const SHORTEST_WAIT_SECONDS = 60;

function stopEntry(stop: Stop, words: Words, figures: Figures): Omit<Entry, 'badge' | 'color'> {
  const entry = placeEntry(stop.place, words);
  const [arrival, departure] = [figures.clock(stop.arrival_time), figures.clock(stop.departure_time)];
  const way = joined(figures.duration(stop.travel_seconds), figures.distance(stop.distance_meters));
  return {
    ...entry,
    subtitle: joined(stop.id, entry.subtitle),
    time: arrival,
    wait:
      stop.wait_seconds >= SHORTEST_WAIT_SECONDS
        ? words.wait(figures.duration(stop.wait_seconds))
        : undefined,
    facts: [
      [words.wayHere, way],
      [words.onSite, arrival === departure ? arrival : `${arrival}–${departure}`],
    ],
  };
}

function tourGroup(plan: Plan, tour: Tour, index: number, words: Words): Group {
  const { start, end } = plan;
  const figures = new Figures(words, tour.departure_time);
  const color = vehicleColor(index);
  const terminal = (place: Place, role: string, icon: 'home' | 'flag', time: string): Entry => {
    const entry = placeEntry(place, words);
    const subtitle = joined(role, entry.subtitle);
    return { ...entry, subtitle, badge: { icon }, color: NEUTRAL_COLOR, time: figures.clock(time) };
  };
  const returns = JSON.stringify(start.coordinates) === JSON.stringify(end?.coordinates);
  const title = plan.tours.length > 1 ? words.vehicle(index + 1) : undefined;
  return {
    title,
    shortTitle: title && String(index + 1),
    summary:
      title &&
      joined(
        words.stops(tour.stops.length),
        figures.distance(tour.distance_meters),
        words.onTheWay(figures.duration(tour.travel_seconds)),
        tour.load ? words.load(figures.number(tour.load)) : undefined,
      ),
    color,
    isRoute: true,
    entries: [
      terminal(start, words.start, 'home', tour.departure_time),
      ...tour.stops.map((stop, order) => ({
        ...stopEntry(stop, words, figures),
        badge: String(order + 1),
        color,
      })),
      ...(end ? [terminal(end, words.finish, returns ? 'home' : 'flag', tour.arrival_time)] : []),
    ],
    lines: lineRequests(
      [
        { place: start, departure_time: tour.departure_time },
        ...tour.stops,
        ...(end ? [{ place: end }] : []),
      ],
      plan,
    ),
    links: tour.links,
  };
}

export function contentOfPlan(plan: Plan, words: Words): Omit<Content, 'notes'> {
  const { tours, unplanned } = plan;
  const figures = new Figures(words);
  const total = (of: (tour: Tour) => number): number => tours.reduce((sum, tour) => sum + of(tour), 0);
  const groups = tours.map((tour, index) => tourGroup(plan, tour, index, words));
  if (unplanned.length > 0) {
    groups.push({
      title: words.notPlanned,
      shortTitle: `${words.notPlanned}: ${unplanned.length}`,
      color: DOUBT_COLOR,
      entries: unplanned.map((stop) => problemEntry({ ...stop, code: stop.reason }, words)),
    });
  }
  const [first] = tours;
  if (!first) return { title: words.nothingPlanned, groups, center: plan.start.coordinates };
  return {
    title: words.planFor(figures.day(first.departure_time)),
    summary: joined(
      words.stops(total(({ stops }) => stops.length)),
      figures.distance(total((tour) => tour.distance_meters)),
      words.onTheWay(figures.duration(total((tour) => tour.travel_seconds))),
    ),
    groups,
  };
}
