// `--travel-from`: the time and the distance from one place to each row. Each trip is paid for once.
import type { CallOptions, Outcome } from '@mcp-2gis/client/call';
import { type ApiContext, contextOf } from '@mcp-2gis/client/context';
import {
  checkTravel,
  type Finding,
  findOrigin,
  isAboutInput,
  listCandidates,
  type Origin,
  type TravelInput,
  tripsFrom,
} from '@mcp-2gis/client/tables';
import { formatPoint, type Point } from '@mcp-2gis/geo';
import type { Cell } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { Units } from '@mcp-2gis/upstream/types';
import type { CommandContext } from '../command.ts';
import { TRAVEL_FLAGS } from '../flags.ts';
import { addUnits } from '../look-up.ts';
import { fingerprintOf } from '../output/columns.ts';
import type { Journal } from '../output/journal.ts';
import { NO_ROUTE, NO_TRIP, type Trips, tripCells } from '../output/trips.ts';
import { readTruck, shellWording } from '../plan/arguments.ts';
import { Progress } from '../progress.ts';
import { NO_LIMITS } from '../sheet-command.ts';
import { count, describeFailure, oneLine } from '../terminal.ts';

/** The most that a kill can lose. */
const TRIPS_A_CALL = 50;
/** 2GIS's statuses that asking again would not change. */
const IS_NO_ROUTE = /^(ROUTE_|POINT_EXCLUDED|ATTRACT_FAIL|PLATFORMS_NOT_FOUND)/;
const TOO_FAR = 'it is farther away than the key allows.';

const wording: CallOptions['wording'] = {
  ...shellWording(),
  argument: (path) =>
    /^(origins|destinations)$/.test(String(path[0])) ? '--travel-from' : shellWording().argument(path),
};

const pointOf = ({ lat, lon }: Finding): Point | undefined =>
  lat === undefined || lon === undefined ? undefined : { lat, lon };

export class Travel {
  readonly units: Units = {};
  readonly #known: Trips = new Map();
  /** By fingerprint, why a trip that was asked for has no answer. */
  readonly #missed = new Map<string, string>();
  readonly #warnings = new Set<string>();
  readonly #progress = new Progress();
  #origin: Origin | undefined;
  /** Why some trips are still to be fetched. */
  failure: string | undefined;

  private constructor(
    private readonly context: CommandContext,
    private readonly input: TravelInput,
    /** Everything that a trip rests on but its end. */
    private readonly basis: string,
  ) {}

  /** Undefined without `--travel-from`. It checks the flags, and spends nothing. */
  static async of(context: CommandContext): Promise<Travel | undefined> {
    const { flags, client } = context;
    const [from, transport = 'driving', departure_time, truck] = Object.keys(TRAVEL_FLAGS).map(
      (flag) => flags[flag]?.[0],
    );
    const stray = Object.keys(TRAVEL_FLAGS).find((flag) => flags[flag]);
    if (!stray) return undefined;
    if (!from?.trim())
      throw new StartupError(
        from === undefined ? `--${stray} goes only with --travel-from.` : '--travel-from takes a place.',
      );
    const options = {
      transport,
      departure_time,
      truck: readTruck(truck),
      city: flags.city?.[0]?.trim() || undefined,
    };
    const outcome = await client.run(async () => ({ input: checkTravel(from, options) }), { wording });
    if (outcome.kind !== 'result')
      throw new StartupError(outcome.kind === 'failure' ? outcome.error.message : 'Interrupted.');
    const { input } = outcome.data;
    const basis = [from.trim(), input.transport, departure_time, JSON.stringify(input.truck)].join('|');
    return new Travel(context, input, basis);
  }

  /** Takes in what earlier runs paid for. */
  recall(...sources: (Trips | undefined)[]): void {
    for (const [fingerprint, trip] of sources.flatMap((trips) => [...(trips ?? [])]))
      this.#known.set(fingerprint, trip);
  }

  /** The different points of these findings whose trip is not known, by its fingerprint. */
  #left(findings: readonly Finding[]): Map<string, Point> {
    const points = findings.flatMap((finding) => pointOf(finding) ?? []);
    return new Map(
      points
        .map((point) => [this.#fingerprint(point), point] as const)
        .filter(([key]) => !this.#known.has(key)),
    );
  }

  #fingerprint(point: Point): string {
    return fingerprintOf(`${this.basis}|${formatPoint(point)}`, this.input.city, this.context.sandbox);
  }

  /** `unknown` counts the addresses that are yet to be looked up. */
  describeCost(findings: readonly Finding[], unknown: number): string {
    const trips = this.#left(findings).size + unknown;
    if (trips === 0) return 'No travel time is left to fetch.';
    return `The travel times would cost up to ${count(trips, 'Matrix unit')}, and the lookup of --travel-from.`;
  }

  /** Before any row is paid for, so that a place which cannot be used costs only itself. False where the run must end. */
  async begin(findings: readonly Finding[], unknown: number): Promise<boolean> {
    if (unknown === 0 && this.#left(findings).size === 0) return true;
    const outcome = await this.#run((context) => findOrigin(context, this.input));
    if (outcome.kind === 'failure' && isAboutInput(outcome.error.code)) {
      const { message, candidates } = outcome.error;
      throw new StartupError(
        oneLine(`--travel-from cannot be used. ${message} ${listCandidates(candidates ?? [])}`).trim(),
      );
    }
    if (outcome.kind !== 'result') return false;
    this.#origin = outcome.data.value;
    console.error(`Travel is by ${this.input.transport}, from ${oneLine(this.#origin.name)}.`);
    return true;
  }

  async fetch(findings: readonly Finding[], journal: Journal): Promise<void> {
    const origin = this.#origin;
    const left = [...this.#left(findings)];
    for (let start = 0; origin && start < left.length; start += TRIPS_A_CALL) {
      const some = left.slice(start, start + TRIPS_A_CALL);
      const points = some.map(([, point]) => point);
      const outcome = await this.#run((context) => tripsFrom(context, origin, points));
      if (outcome.kind !== 'result') break;
      for (const [
        index,
        { status, duration_seconds: seconds, distance_meters: meters },
      ] of outcome.data.value.entries()) {
        const [fingerprint = ''] = some[index] ?? [];
        const isTimed = seconds !== undefined && meters !== undefined;
        if (!isTimed && !IS_NO_ROUTE.test(status)) {
          this.#missed.set(fingerprint, status === 'TOO_FAR' ? TOO_FAR : `the request failed (${status}).`);
          if (status !== 'TOO_FAR') this.failure = 'Some travel times could not be fetched.';
          continue;
        }
        const trip = isTimed
          ? { minutes: Math.round(seconds / 6) / 10, km: Math.round(meters / 10) / 100 }
          : null;
        this.#known.set(fingerprint, trip);
        journal.add(fingerprint, { trip });
      }
      this.#progress.show(start + some.length, left.length);
    }
    this.#progress.clear();
  }

  /** What a row shows: its finding, with a note where it has a place but no trip, and the cells of `TRAVEL_COLUMNS`. */
  resultOf(finding: Finding): { finding: Finding; cells: Cell[]; fingerprint?: string } {
    const point = pointOf(finding);
    if (!point) return { finding, cells: [] };
    const fingerprint = this.#fingerprint(point);
    const trip = this.#known.get(fingerprint);
    const why =
      trip === null ? NO_ROUTE : `${NO_TRIP} ${this.#missed.get(fingerprint) ?? 'it was not fetched.'}`;
    return {
      finding: trip ? finding : { ...finding, note: [finding.note, why].filter(Boolean).join(' ') },
      cells: trip === undefined ? [] : tripCells(trip, fingerprint),
      fingerprint,
    };
  }

  describe(findings: readonly Finding[]): string[] {
    const points = findings.flatMap((finding) => pointOf(finding) ?? []);
    const timed = points.filter((point) => this.#known.get(this.#fingerprint(point))).length;
    const rest = points.length > timed ? ' See dgis_note for the others.' : '';
    return [
      ...[...this.#warnings].map((message) => `Warning: ${oneLine(message)}`),
      `Travel times: ${timed.toLocaleString('en')} of the ${count(points.length, 'row')} with a place.${rest}`,
    ];
  }

  async #run<Value>(work: (context: ApiContext) => Promise<Value>): Promise<Outcome<{ value: Value }>> {
    const { client, signal } = this.context;
    const options = { signal, wording, limits: NO_LIMITS, onWait: this.#progress.wait.bind(this.#progress) };
    const outcome = await client.run(async (call) => ({ value: await work(await contextOf(call)) }), options);
    addUnits(this.units, outcome.units);
    if (outcome.kind === 'result')
      for (const { message } of outcome.data.warnings ?? []) this.#warnings.add(message);
    else this.failure = describeFailure(outcome);
    return outcome;
  }
}
