// The places of a plan. Each address is paid for once: an earlier output or a journal may already have it.
import { contextOf } from '@mcp-2gis/client/context';
import {
  type AddressLookup,
  type Depots,
  type Finding,
  findDepots,
  isAboutInput,
  type Located,
  listCandidates,
  locatedFrom,
  mayBeBusiness,
  type TripInput,
} from '@mcp-2gis/client/tables';
import { readPlace } from '@mcp-2gis/geo';
import { SheetError } from '@mcp-2gis/sheets';
import { StartupError } from '@mcp-2gis/upstream/env';
import type { Units } from '@mcp-2gis/upstream/types';
import { quoted } from '../columns/find.ts';
import type { CommandContext } from '../command.ts';
import { addUnits, lookUp } from '../look-up.ts';
import { type Findings, fingerprintOf } from '../output/columns.ts';
import type { Journal } from '../output/journal.ts';
import { NO_LIMITS } from '../sheet-command.ts';
import { describeFailure, oneLine } from '../terminal.ts';
import { shellWording } from './arguments.ts';

/** What is known of one address. */
export interface Place extends AddressLookup {
  finding: Finding;
  fingerprint: string;
}

/** A run that cannot go on. Its message says why. */
export class Stopped extends Error {}

export class PlanPlaces {
  readonly units: Units = {};
  readonly #found = new Map<string, Place>();
  #depots: Depots | undefined;

  constructor(
    private readonly context: CommandContext,
    private readonly settings: Pick<TripInput, 'city' | 'locale' | 'trust_coordinates'>,
    private readonly known: Findings,
    private readonly journal: Journal,
  ) {}

  /** By the text of each place, as the planner takes them. */
  get located(): Map<string, Located> {
    const found = [...this.#found].flatMap(([text, { located }]) =>
      located ? [[readPlace(text).text, located] as const] : [],
    );
    return new Map([...found, ...(this.#depots?.located ?? [])]);
  }

  /** Undefined for an address that is neither looked up nor known. */
  at(address: string): Place | undefined {
    return this.#found.get(address) ?? this.#recall(address);
  }

  /** `names` has what to call each place in a refusal. `others` may choose the town for one that names none. */
  async findDepots(names: ReadonlyMap<string, string>, starts: string[], others: string[]): Promise<Depots> {
    const { client, signal } = this.context;
    let refused: string | undefined;
    const outcome = await client.run(
      async (call) => {
        const places = { places: [...names.keys()], starts, others, ...this.settings };
        this.#depots = await findDepots(await contextOf(call), places, (text) => (refused = text));
        return {};
      },
      { signal, limits: NO_LIMITS, wording: shellWording() },
    );
    addUnits(this.units, outcome.units);
    if (outcome.kind === 'failure' && isAboutInput(outcome.error.code)) {
      const { message, candidates = [] } = outcome.error;
      const name = names.get(refused ?? '') ?? quoted(refused ?? '');
      throw new StartupError(
        oneLine(`${name} cannot be used. ${message} ${listCandidates(candidates)}`).trim(),
      );
    }
    if (outcome.kind !== 'result' || !this.#depots)
      throw new Stopped(outcome.kind === 'result' ? '' : describeFailure(outcome));
    for (const { message } of outcome.data.warnings ?? []) console.error(`Warning: ${oneLine(message)}`);
    return this.#depots;
  }

  /** Of these addresses, one spelling of each that would be paid for. */
  unknownOf(addresses: readonly string[]): string[] {
    const left = addresses.filter((address) => !this.at(address));
    return [
      ...new Map(left.map((address) => [this.#fingerprint(address), address] as const).reverse()).values(),
    ].reverse();
  }

  /** Resolves with why some addresses are still pending, where any is. */
  async find(addresses: readonly string[]): Promise<string | undefined> {
    const asked = this.unknownOf(addresses);
    const fresh = new Map<string, Place>();
    const failure = await this.#lookUp(asked, (address, finding, lookup) => {
      // What rests on the start's town holds only for plans from that town.
      const isGeneral = finding.status === 'ok' && !lookup?.isTownAssumed;
      const fingerprint = this.#fingerprint(address, isGeneral ? undefined : this.#depots?.towns);
      fresh.set(this.#fingerprint(address), { finding, fingerprint, ...lookup });
      if (isReusable(finding)) this.#keep(fingerprint, finding);
    });

    const businesses = new Map<string, Place[]>();
    for (const address of new Set(addresses)) {
      const place = fresh.get(this.#fingerprint(address)) ?? this.#recall(address);
      if (!place) continue;
      this.#found.set(address, place);
      const { ref } = place.finding;
      if (ref && !place.located?.item && mayBeBusiness(address, place.finding))
        businesses.set(ref, [...(businesses.get(ref) ?? []), place]);
    }
    // An output holds no opening hours. Refs share their requests, and one that fails leaves its place as it was.
    await this.#lookUp([...businesses.keys()], (ref, _, lookup) => {
      for (const place of businesses.get(ref) ?? []) place.located = lookup?.located ?? place.located;
    });
    return failure;
  }

  async #lookUp(
    addresses: string[],
    onFinding: (address: string, finding: Finding, lookup?: AddressLookup) => void,
  ) {
    const settings = { ...this.settings, addresses, beside: this.#depots?.starts ?? [] };
    const { units, failure } = await lookUp(this.context, settings, (index, ...found) =>
      onFinding(addresses[index] ?? '', ...found),
    );
    addUnits(this.units, units);
    return failure;
  }

  /** A plan is worth making even where the disk takes nothing, since it is printed too. */
  #keep(fingerprint: string, finding: Finding): void {
    try {
      this.journal.add(fingerprint, finding);
    } catch (error) {
      if (!(error instanceof SheetError)) throw error;
    }
  }

  #fingerprint(address: string, towns?: string): string {
    const { city } = this.settings;
    return fingerprintOf(
      address,
      towns === undefined ? city : `${city ?? ''} near ${towns}`,
      this.context.sandbox,
    );
  }

  #recall(address: string): Place | undefined {
    const towns = this.#depots?.towns;
    const [general, local] = [this.#fingerprint(address), this.#fingerprint(address, towns ?? '')];
    // With no town to go by, `geocode` may have missed what the start's town would find.
    const hadTown = this.settings.city !== undefined || (towns !== undefined && address.includes(towns));
    for (const fingerprint of [local, general]) {
      const finding = this.known.get(fingerprint);
      if (finding && isReusable(finding) && (finding.status === 'ok' || fingerprint === local || hadTown))
        return {
          finding,
          fingerprint,
          located: locatedFrom(finding, this.context.zones),
          isTownAssumed: fingerprint === local && finding.status === 'ok',
        };
    }
    return undefined;
  }
}

/** A doubt is stored without its point, though a tour may go there. */
const isReusable = ({ status }: Finding): boolean => status === 'ok' || status === 'not_found';
