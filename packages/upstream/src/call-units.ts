import { type Bucket, bucketOf, type Holder, type RateBudget, WINDOW_MS } from './budget/rate-budget.ts';
import { type Ask, takeShares } from './budget/shares.ts';
import type { Account, BaseUrl, Keys, Limits } from './config.ts';
import type { Lifetime } from './lifetime.ts';
import { type Obstacle, SPLIT_ADVICE, serviceOff, shortOfUnits, tooManyUnits } from './obstacles.ts';
import type { BilledService, Need, Spender, Units } from './types.ts';

/** A call's units in one service. */
interface Holding {
  bucket: Bucket;
  /** False where no limit applies and no replica shares a pause, so that the budget need not hear of the call. */
  isBudgeted: boolean;
  /** Reserved, and not yet drawn by a request. */
  free: number;
  inFlight: number;
  spent: number;
  usableUntil: number;
}

/** Held units are taken afresh after this long, so that those of a replica that died soon come free. */
const USABLE_MS = 60_000;
let callCount = 0;

/** How many minutes' worth of a limit a call has time for. */
export const minutesLeft = ({ remainingMs }: Lifetime): number =>
  Math.max(1, Math.floor(remainingMs / WINDOW_MS));

/** One call's units: reserved from the budget, drawn by its requests, then spent or given back. */
export class CallUnits {
  readonly #holdings = new Map<string, Holding>();
  readonly #holder: Holder;
  #isClosed = false;

  constructor(
    private readonly access: {
      urls: Account['urls'];
      keys: Keys;
      limits: Limits;
      budget: RateBudget;
      caller: Spender;
    },
    private readonly lifetime: Lifetime,
  ) {
    this.#holder = { callId: String(++callCount), caller: access.caller.name ?? '' };
  }

  /** Throws where the service is off. */
  addressOf(service: BilledService): BaseUrl {
    const address = this.access.urls[service.host];
    if (!address) throw serviceOff(service);
    return address;
  }

  bucketOf(service: BilledService): Bucket {
    return this.#holding(service).bucket;
  }

  /** The most that can be held at once. */
  perMinute(service: BilledService): number {
    return Math.min(this.#serverLimit(service), this.#callerLimit);
  }

  /** The most that the call can still spend: within its cap, and within the budget of the minutes that it has. */
  perCall(service: BilledService): number {
    return Math.min(this.#underCap(service), this.perMinute(service) * minutesLeft(this.lifetime));
  }

  /** Throws where no wait would help. `most` is what the minute's budget lets the need be. */
  refuseImpossible(need: Need, most: number): void {
    const { service, units, advice } = need;
    const underCap = this.#underCap(need);
    if (units <= Math.min(underCap, most)) return;
    const nextStep = (underCap > 0 && advice?.(Math.min(underCap, most))) || SPLIT_ADVICE;
    const { maxUnitsPerCall } = this.access.limits;
    if (underCap <= most) {
      throw tooManyUnits(
        service,
        units + maxUnitsPerCall - underCap,
        { of: 'call', units: maxUnitsPerCall },
        nextStep,
      );
    }
    const of = this.#callerLimit < this.#serverLimit(need) ? 'caller' : 'server';
    throw tooManyUnits(service, units, { of, units: this.perMinute(need) }, nextStep);
  }

  canDraw(request: Need): boolean {
    return this.#holds(request) && request.units <= this.#underCap(request);
  }

  /** Tops the call's holdings up to every need, or else to none. */
  async take(needs: Need[]): Promise<Obstacle | undefined> {
    const short = needs.filter((need) => !this.#holds(need));
    if (short.length === 0) return undefined;
    const asks = short.map((need) => this.#askFor(need));
    const usableUntil = performance.now() + USABLE_MS;
    const shortage = await takeShares(this.access.budget, this.#holder, asks, USABLE_MS);
    if (shortage) return shortOfUnits(shortage);

    for (const ask of asks) {
      const holding = this.#holding(ask);
      holding.free += ask.units;
      holding.usableUntil = usableUntil;
      if (this.#isClosed) this.#giveBack(holding);
    }
    return undefined;
  }

  /** For a request that is about to be sent, and for which `canDraw` is true. */
  draw(request: Need): void {
    const holding = this.#holding(request);
    holding.free -= request.units;
    holding.inFlight += request.units;
  }

  /** Unbilled units stay with the call, for a resend. */
  settle(request: Need, isBilled: boolean): void {
    const { units } = request;
    const holding = this.#holding(request);
    holding.inFlight -= units;
    if (isBilled) {
      holding.spent += units;
      this.#endHold(holding, units, units);
    } else holding.free += units;
    if (this.#isClosed) this.#giveBack(holding);
  }

  /** In all services together. */
  get spent(): number {
    return [...this.#holdings.values()].reduce((sum, { spent }) => sum + spent, 0);
  }

  /** Gives back what is unused, and says what was spent. A request still in flight may well be billed. */
  close(): Units {
    this.#isClosed = true;
    const units: Units = {};
    for (const [service, holding] of this.#holdings) {
      this.#giveBack(holding);
      if (holding.spent + holding.inFlight > 0) units[service] = holding.spent + holding.inFlight;
    }
    return units;
  }

  get #callerLimit(): number {
    return this.access.caller.unitsPerMinute ?? Number.POSITIVE_INFINITY;
  }

  #serverLimit({ host }: BilledService): number {
    return this.access.limits.unitsPerMinute[host] || Number.POSITIVE_INFINITY;
  }

  #underCap(service: BilledService): number {
    const { spent, inFlight } = this.#holding(service);
    return this.access.limits.maxUnitsPerCall - spent - inFlight;
  }

  #askFor(need: Need): Ask {
    const { bucket, free, inFlight, spent } = this.#holding(need);
    return {
      host: need.host,
      service: need.service,
      bucket,
      units: need.units - free,
      callUnits: free + inFlight + spent,
      limit: this.#serverLimit(need),
      callerLimit: this.#callerLimit,
      sharesKey: this.access.caller.sharesKey === true,
    };
  }

  #holding(billed: BilledService): Holding {
    const { host, service } = billed;
    let holding = this.#holdings.get(service);
    if (!holding) {
      const bucket = bucketOf(service, this.access.keys[host]);
      const isBudgeted = Number.isFinite(this.perMinute(billed)) || 'sharePause' in this.access.budget;
      holding = { bucket, isBudgeted, free: 0, inFlight: 0, spent: 0, usableUntil: 0 };
      this.#holdings.set(service, holding);
    }
    return holding;
  }

  #holds(need: Need): boolean {
    const holding = this.#holding(need);
    if (!holding.isBudgeted) return true;
    // A replica that stalled past its hold must not send units that the others count as free.
    if (holding.free > 0 && performance.now() > holding.usableUntil) this.#giveBack(holding);
    return holding.free >= need.units;
  }

  #giveBack(holding: Holding): void {
    if (holding.free > 0) this.#endHold(holding, holding.free, 0);
    holding.free = 0;
  }

  #endHold({ bucket, isBudgeted }: Holding, units: number, spent: number): void {
    if (isBudgeted) this.access.budget.settle(this.#holder, bucket, units, spent);
  }
}
