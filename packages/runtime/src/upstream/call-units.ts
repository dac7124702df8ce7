import type { Caller } from '../call.ts';
import type { Keys, Limits } from '../config.ts';
import type { Lifetime } from '../lifetime.ts';
import { type Bucket, bucketOf, type Holder, type RateBudget, WINDOW_MS } from './budget/rate-budget.ts';
import { type Ask, takeShares } from './budget/shares.ts';
import { type Obstacle, SPLIT_ADVICE, shortOfUnits, tooManyUnits } from './obstacles.ts';
import type { BilledService, Need, Units } from './types.ts';

/** A call's units in one service. */
interface Account {
  bucket: Bucket;
  /** Reserved, and not yet drawn by a request. */
  free: number;
  inFlight: number;
  spent: number;
  usableUntil: number;
}

/** Held units are taken afresh after this long, so that those of a replica that died soon come free. */
const USABLE_MS = 60_000;
/** Tells replicas' calls apart in Redis. It need not be secret. */
const PROCESS_ID = Math.random().toString(36).slice(2);
let callCount = 0;

/** One call's units: reserved from the budget, drawn by its requests, then spent or given back. */
export class CallUnits {
  readonly #accounts = new Map<string, Account>();
  readonly #holder: Holder;
  #isClosed = false;

  constructor(
    private readonly access: { keys: Keys; limits: Limits; budget: RateBudget; caller: Caller },
    private readonly lifetime: Lifetime,
  ) {
    this.#holder = { callId: `${PROCESS_ID}-${++callCount}`, caller: access.caller.name ?? '' };
  }

  bucketOf(service: BilledService): Bucket {
    return this.#account(service).bucket;
  }

  /** The most that can be held at once. */
  perMinute(service: BilledService): number {
    return Math.min(this.#serverLimit(service), this.#callerLimit);
  }

  /** The most that the call can still spend: within its cap, and within the budget of the minutes that it has. */
  perCall(service: BilledService): number {
    const minutes = Math.max(1, Math.floor(this.lifetime.remainingMs / WINDOW_MS));
    return Math.min(this.#underCap(service), this.perMinute(service) * minutes);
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

  holds(need: Need): boolean {
    return this.#freeIn(this.#account(need)) >= need.units;
  }

  /** Tops the call's holdings up to every need, or else to none. */
  async take(needs: Need[]): Promise<Obstacle | undefined> {
    const short = needs.filter((need) => !this.holds(need));
    if (short.length === 0) return undefined;
    const asks = short.map((need) => this.#askFor(need));
    const usableUntil = performance.now() + USABLE_MS;
    const shortage = await takeShares(this.access.budget, this.#holder, asks, USABLE_MS);

    for (const [index, need] of short.entries()) {
      const ask = asks[index] as Ask;
      if (shortage?.index === index) return shortOfUnits(need.service, ask, shortage);
      if (shortage) continue;
      const account = this.#account(need);
      account.free += ask.units;
      account.usableUntil = usableUntil;
      if (this.#isClosed) this.#giveBack(account);
    }
    return undefined;
  }

  /** For a request that is about to be sent, and whose units the call `holds`. */
  draw(request: Need): void {
    const account = this.#account(request);
    account.free -= request.units;
    account.inFlight += request.units;
  }

  /** Unbilled units stay with the call, for a resend. */
  settle(request: Need, isBilled: boolean): void {
    const { units } = request;
    const account = this.#account(request);
    account.inFlight -= units;
    if (isBilled) {
      account.spent += units;
      this.access.budget.settle(this.#holder, account.bucket, units, units);
    } else account.free += units;
    if (this.#isClosed) this.#giveBack(account);
  }

  /** Gives back what is unused, and says what was spent. A request still in flight may well be billed. */
  close(): Units {
    this.#isClosed = true;
    const units: Units = {};
    for (const [service, account] of this.#accounts) {
      this.#giveBack(account);
      if (account.spent + account.inFlight > 0) units[service] = account.spent + account.inFlight;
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
    const { spent, inFlight } = this.#account(service);
    return this.access.limits.maxUnitsPerCall - spent - inFlight;
  }

  #askFor(need: Need): Ask {
    const { bucket, free, inFlight, spent } = this.#account(need);
    return {
      bucket,
      units: need.units - free,
      callUnits: free + inFlight + spent,
      limit: this.#serverLimit(need),
      callerLimit: this.#callerLimit,
      sharesKey: this.access.caller.sharesKey === true,
    };
  }

  #account({ host, service }: BilledService): Account {
    let account = this.#accounts.get(service);
    if (!account) {
      const bucket = bucketOf(service, this.access.keys[host]);
      account = { bucket, free: 0, inFlight: 0, spent: 0, usableUntil: 0 };
      this.#accounts.set(service, account);
    }
    return account;
  }

  /** A replica that stalled past its hold must not send units that the others count as free. */
  #freeIn(account: Account): number {
    if (account.free > 0 && performance.now() > account.usableUntil) this.#giveBack(account);
    return account.free;
  }

  #giveBack(account: Account): void {
    if (account.free > 0) this.access.budget.settle(this.#holder, account.bucket, account.free, 0);
    account.free = 0;
  }
}
