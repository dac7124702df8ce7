// How legs are put together into requests.
import { at, range, sum } from '../problem.ts';
import type { Leg } from './fetched-legs.ts';
import { type Block, type Budget, HOUR, type Traffic } from './source.ts';

/** The most sources, and the most targets, that a demo key takes in one request. */
export const MAX_SIDE = 10;
/** How far apart the legs of one request may set out. The widest leaves each ten minutes to slip within its hour. */
const SPANS = [30, 45, 60, 80, 100].map((minutes) => 60 * minutes);
/** A narrower span is worth this many more units. */
const PRICE_OF_NARROW_SPAN = 1.03;
/** Past this many, requests by the clock alone would each be a wave, and would mix the vehicles' legs. */
const MOST_EVEN_REQUESTS = 20;
/** So many have room for the narrowest span, however long the day. */
const MANY_REQUESTS = 100;
/** No demo key can pay for more, so trying to fit them into few requests would only take long. */
const MANY_LEGS = 250;

/** A leg of some vehicle's tour. */
export interface TourLeg extends Leg {
  vehicle: number;
}

export const unitsOf = ({ sources, targets }: Omit<Block, 'moment'>): number =>
  sources.length * targets.length;

export const unitsIn = (blocks: readonly Block[]): number => sum(blocks.map(unitsOf));

/** The list in this many parts of nearly one length. */
function inParts<T>(items: readonly T[], count: number): T[][] {
  const edge = (part: number): number => Math.round((part * items.length) / count);
  return range(count).map((part) => items.slice(edge(part), edge(part + 1)));
}

/** Every cell, in as few requests as can hold them. */
export function blocksOfAll({ sources, targets, moment }: Block): Block[] {
  const cut = (places: number[]): number[][] => inParts(places, Math.ceil(places.length / MAX_SIDE));
  return cut(sources).flatMap((some) =>
    cut(targets).map((others) => ({ sources: some, targets: others, moment })),
  );
}

const isLive = ({ moment }: Leg, traffic: Traffic): boolean => traffic === 'live' && moment < HOUR;

/** The smallest block that holds the legs, for the moment in the middle of theirs. */
export function blockOf(legs: readonly Leg[], traffic: Traffic): Block {
  const moments = legs.map(({ moment }) => moment);
  const isNow = traffic === 'none' || legs.every((leg) => isLive(leg, traffic));
  return {
    sources: [...new Set(legs.map(({ from }) => from))],
    targets: [...new Set(legs.map(({ to }) => to))],
    moment: isNow ? 0 : Math.round((Math.min(...moments) + Math.max(...moments)) / 2),
  };
}

/** Runs of legs, given in the order of the day, that set out within the span. Those of the live hour keep to themselves. */
function byHour(legs: readonly TourLeg[], span: number, traffic: Traffic): TourLeg[][] {
  const runs: TourLeg[][] = [];
  for (const leg of legs) {
    const run = runs.at(-1);
    const first = run?.[0];
    const belongs =
      first && (isLive(first, traffic) ? isLive(leg, traffic) : leg.moment - first.moment <= span);
    if (run && belongs) run.push(leg);
    else runs.push([leg]);
  }
  return runs;
}

/** The requests for each run of legs, in the order of the day. */
export type Waves = Block[][];

export const costOf = (waves: Waves): Budget => ({
  units: sum(waves.map(unitsIn)),
  requests: sum(waves.map(({ length }) => length)),
});

/** Shares the requests among the runs, so that all hold about as many legs. Neighbours in a tour go together. */
function wavesOfRuns(runs: TourLeg[][], requests: number, traffic: Traffic): Waves {
  const counts = runs.map(({ length }) => Math.ceil(length / MAX_SIDE));
  const sizeOf = (run: number): number => at(runs, run).length / at(counts, run);
  const legs = sum(runs.map(({ length }) => length));
  for (let spare = Math.min(requests, legs) - sum(counts); spare > 0; spare--) {
    let fullest = 0;
    for (let run = 1; run < runs.length; run++) if (sizeOf(run) > sizeOf(fullest)) fullest = run;
    counts[fullest] = at(counts, fullest) + 1;
  }
  return runs.map((run, index) =>
    inParts(
      run.toSorted((a, b) => a.vehicle - b.vehicle),
      at(counts, index),
    ).map((legs) => blockOf(legs, traffic)),
  );
}

export interface Hours {
  traffic: Traffic;
  /** In place of the usual spans. */
  span?: number;
  /** Rather than take more requests than this, the legs of one request set out further apart. */
  mostRequests?: number;
}

/** Requests that time each leg for its hour: more than `requests` where the hours demand it. The fewer, the more units. */
function wavesOf(
  legs: readonly TourLeg[],
  requests: number,
  { traffic, span, mostRequests = Infinity }: Hours,
): Waves {
  const inSpan = (seconds: number): Waves => wavesOfRuns(byHour(legs, seconds, traffic), requests, traffic);
  const countOf = (waves: Waves): number => costOf(waves).requests;
  if (traffic === 'none') return inSpan(Infinity);
  const isNarrowAnyway = requests >= Math.min(legs.length, MANY_REQUESTS);
  const spans = span === undefined ? SPANS.slice(0, isNarrowAnyway ? 1 : undefined) : [span];
  const even = inParts(legs, Math.min(requests, legs.length));
  const holdsTogether = (run: TourLeg[]): boolean => byHour(run, Math.max(...spans), traffic).length === 1;
  const choices = spans.map(inSpan);
  // Requests of one size take the fewest units.
  if (requests <= MOST_EVEN_REQUESTS && even.every(holdsTogether))
    choices.push(wavesOfRuns(even, requests, traffic));
  const fewest = Math.max(requests, Math.min(...choices.map(countOf)));
  const most = Math.max(requests, mostRequests);
  for (let wider = Math.max(...spans, 600) * 1.2; fewest > most && wider < 48 * HOUR; wider *= 1.2) {
    if (countOf(inSpan(wider)) <= most) return inSpan(wider);
  }
  const allowed = choices.filter((waves) => countOf(waves) <= fewest);
  const cheapest = Math.min(...allowed.map((waves) => costOf(waves).units));
  return allowed.find((waves) => costOf(waves).units <= cheapest * PRICE_OF_NARROW_SPAN) ?? [];
}

/** As `wavesOf`, in more requests than allowed where the units demand it. Undefined where no number would do. */
export function wavesWithin(
  unsorted: readonly TourLeg[],
  { units, requests }: Budget,
  hours: Hours,
): Waves | undefined {
  if (new Set(unsorted.map(({ from, to }) => `${from} ${to}`)).size > units) return undefined;
  const legs = unsorted.toSorted((a, b) => a.moment - b.moment);
  const fewest = legs.length > MANY_LEGS ? MANY_REQUESTS : 1;
  for (let count = Math.max(requests, fewest); ; ) {
    const waves = wavesOf(legs, count, hours);
    const cost = costOf(waves).units;
    if (cost <= units) return waves;
    if (count >= legs.length) return undefined;
    // Units fall about as requests rise, so many requests can take long strides.
    count += Math.ceil(
      count * (count > MOST_EVEN_REQUESTS ? Math.max(0.05, Math.min(cost / units - 1, 1)) : 0.05),
    );
  }
}
