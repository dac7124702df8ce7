import { formatPoint, type Point } from '@mcp-2gis/geo';
import { attempt, type Failure } from '@mcp-2gis/upstream/failures';
import { holds } from '../routes/restrictions/shapes.ts';
import { allowanceOf } from '../spending/needs.ts';
import {
  type Block,
  type Entry,
  isWithinReach,
  type Limits,
  split,
  tightened,
  USUAL_LIMITS,
} from './blocks.ts';
import { type Cell, fetchBlock, type MatrixContext, type MatrixOptions } from './request.ts';

/** An undefined point is a place that was not resolved. */
export type Points = readonly (Point | undefined)[];

export interface Table {
  cells: Cell[][];
  /** One for each request that failed. Its cells have the failure's code as their status. */
  failures: Failure[];
  /** Whether any request was answered. */
  isAnswered: boolean;
}

const entriesOf = (points: Points): Entry[] =>
  points.flatMap((point, index) => (point ? [{ index, point }] : []));

/** One call's travel times. It remembers the limits that the key names in refusing a block. */
export class TravelTimes {
  private limits: Limits;

  constructor(
    private readonly context: MatrixContext,
    private readonly options: MatrixOptions,
  ) {
    const largestSide = Math.floor(Math.sqrt(allowanceOf(context, 'matrix').unitsPerRequest));
    this.limits = { ...USUAL_LIMITS, side: Math.min(USUAL_LIMITS.side, largestSide) };
  }

  /** Places that are farther apart than this are `TOO_FAR`. */
  get reachMeters(): number {
    return this.limits.km * 1000;
  }

  /** A cell for each pair, fetched in blocks side by side. It reserves nothing, and throws no failure. */
  async between(
    origins: Points,
    destinations: Points,
    onProgress?: (done: number, total: number) => void,
    departure: Date | undefined = this.options.departure,
  ): Promise<Table> {
    const [from, to] = [this.outsideAreas(origins), this.outsideAreas(destinations)];
    const cells = origins.map((origin) =>
      destinations.map(
        (destination): Cell => ({ status: origin && destination ? 'POINT_EXCLUDED' : 'UNRESOLVED' }),
      ),
    );
    const table = { cells, failures: [], isAnswered: false };
    const blocks = split({ sources: from, targets: to }, this.limits);
    let done = 0;
    await Promise.all(
      blocks.map((block) =>
        this.fill(table, block, departure).then(() => onProgress?.(++done, blocks.length)),
      ),
    );
    return table;
  }

  /** The trips from a hub to each point, or back. Places in one building share a point, and a unit. */
  async around(
    hub: Point,
    points: Points,
    reverse = false,
  ): Promise<{ secondsTo(point: Point | undefined): number | undefined; failure?: Failure }> {
    const distinct = new Map(entriesOf(points).map(({ point }) => [formatPoint(point), point]));
    const spokes = [...distinct.values()];
    const { cells, failures } = await (reverse ? this.between(spokes, [hub]) : this.between([hub], spokes));
    const trips = cells.flat();
    const seconds = new Map([...distinct.keys()].map((key, index) => [key, trips[index]?.duration_seconds]));
    return { secondsTo: (point) => point && seconds.get(formatPoint(point)), failure: failures[0] };
  }

  /** A place in an avoided area has no trips, so none is paid for. */
  private outsideAreas(points: Points): Entry[] {
    return entriesOf(points).filter(({ point }) => {
      const area = this.options.avoid_areas?.find((each) => holds(each, point));
      if (area)
        this.context.warn('place_in_avoided_area', `No trip reaches the places that lie in "${area.name}".`);
      return !area;
    });
  }

  private async fill(table: Table, block: Block, departure: Date | undefined): Promise<void> {
    if (!isWithinReach(block, this.limits)) {
      this.context.warn(
        'too_far',
        `2GIS gives this key no travel time between places over ${this.limits.km} km apart.`,
      );
      return put(table, block, () => ({ status: 'TOO_FAR' }));
    }
    const reply = await attempt(fetchBlock(this.context, block, { ...this.options, departure }));
    if (reply.ok) {
      table.isAnswered = true;
      return put(table, block, reply.value);
    }
    this.limits = tightened(this.limits, reply.failure);
    const smaller = split(block, this.limits);
    if (smaller.length > 1) {
      await Promise.all(smaller.map((each) => this.fill(table, each, departure)));
      return;
    }
    table.failures.push(reply.failure);
    put(table, block, () => ({ status: reply.failure.code.toUpperCase() }));
  }
}

function put(
  { cells }: Table,
  { sources, targets }: Block,
  cellAt: (row: number, column: number) => Cell,
): void {
  for (const [row, source] of sources.entries()) {
    for (const [column, target] of targets.entries()) {
      cells[source.index]?.splice(target.index, 1, cellAt(row, column));
    }
  }
}
