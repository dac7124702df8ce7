// A request's way to 2GIS, and the part that each file beside this one has in it:
//
// 1. `CallGate` holds it until its service is ready (`state/`) and its call has the units (`CallUnits`, `budget/`).
// 2. It gets a connection and, once `Pool` has sent it, a turn to read its reply, each by `FairShare`.
// 3. How it ended (`request-end.ts`) settles its units and updates the service's state.
// 4. If it failed, `Resends` decides whether it starts again at step 1.

import type { RateBudget } from './budget/rate-budget.ts';
import { CallGate } from './call-gate.ts';
import { CallUnits } from './call-units.ts';
import type { Account, BaseUrl, Keys, Limits } from './config.ts';
import { FairShare } from './fair-share.ts';
import type { LargeCalls } from './large-calls.ts';
import { CALL_ENDED, type Lifetime } from './lifetime.ts';
import { tooManyUnits } from './obstacles.ts';
import type { Pool } from './pool.ts';
import { redactBody } from './redact.ts';
import { isRateLimit, mayBeBilled, outcomeOf, type RequestEnd } from './request-end.ts';
import { Resends } from './resends.ts';
import type { Sending } from './state/pace.ts';
import type { ServiceState, ServiceStates } from './state/service-state.ts';
import type { RequestObserver, Spender, Upstream, UpstreamReply, UpstreamRequest, Wait } from './types.ts';

/** What all calls share on their way to 2GIS. */
export interface SharedUpstream {
  budget: RateBudget;
  states: ServiceStates;
  largeCalls: LargeCalls;
  connections: FairShare;
  takeTurn(user: string): Promise<void>;
  pool(): Promise<Pool>;
  /** Bounds each request of a call that has more time than the server's own deadline. */
  longestRequestMs: number;
}

export interface CallAccess {
  /** The name of the tool or method. */
  kind: string;
  urls: Account['urls'];
  keys: Keys;
  limits: Limits;
  caller: Spender;
  observers: RequestObserver[];
  onWait?: (wait: Wait) => void;
}

/** What one try of a request holds while it is in flight. */
interface Flight {
  user: string;
  state: ServiceState;
  sending: Sending;
  observers: ReturnType<RequestObserver>[];
}

const MAX_IN_FLIGHT = 16;
/** The part of its call's remaining time that a request may take. A GET is a lookup, which more work tends to follow. */
const TIME_PARTS = { lookup: 0.5, other: 0.9 };

/** One call's way to 2GIS. */
export class CallUpstream implements Upstream {
  readonly units: CallUnits;
  readonly gate: CallGate;
  readonly #inFlight = new FairShare({ capacity: MAX_IN_FLIGHT });

  constructor(
    private readonly shared: SharedUpstream,
    private readonly access: CallAccess,
    private readonly lifetime: Lifetime,
  ) {
    const { urls, keys, limits, caller } = access;
    this.units = new CallUnits({ urls, keys, limits, caller, budget: shared.budget }, lifetime);
    this.gate = new CallGate(this.units, shared, lifetime, access);
  }

  async exchange<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T> {
    await this.#inFlight.takeOrWait(request.service);
    try {
      return await this.#sendUntilRead(request, read);
    } catch (error) {
      // Nobody awaits a request that outlived its call, so a rejection would go unhandled.
      if (error === CALL_ENDED) return new Promise(() => {});
      throw error;
    } finally {
      this.#inFlight.giveBack(request.service);
    }
  }

  requireUnits(service: string, units: number, advice: (maxUnits: number) => string): void {
    const most = this.access.limits.maxUnitsPerCall;
    if (units > most) throw tooManyUnits(service, units, { of: 'call', units: most }, advice(most));
  }

  /** A small call from a server's only caller is answered at once. */
  get #mayHoldOthersUp(): boolean {
    const { sharesKey, bringsKey } = this.access.caller;
    return this.#inFlight.total > 1 || sharesKey === true || bringsKey === true;
  }

  /** One caller's use of one key and service. Connections and CPU are shared among these. */
  #userOf(request: UpstreamRequest): string {
    return `${this.access.caller.name} ${this.units.bucketOf(request)}`;
  }

  async #sendUntilRead<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T> {
    const address = this.units.addressOf(request);
    const pool = await this.shared.pool();
    const resends = new Resends(this.gate.stateOf(request), this.gate, this.lifetime);
    for (;;) {
      let flight: Flight;
      try {
        flight = await this.#begin(request);
      } catch (holdUp) {
        throw resends.cause(holdUp);
      }
      try {
        return await this.#send(pool, address, request, flight, read);
      } catch (error) {
        await resends.after(error);
      }
    }
  }

  /** Waits until the request may go, then takes its units and a connection. `#end` gives them up. */
  async #begin(request: UpstreamRequest): Promise<Flight> {
    const { gate, lifetime, units } = this;
    const user = this.#userOf(request);
    for (;;) {
      if (!gate.isOpenFor(request)) await gate.waitForRequest(request);
      await this.shared.connections.takeOrWait(user, lifetime);
      // Either wait leaves time for a 429, a stop, or the call's other requests to change things.
      if (gate.isOpenFor(request)) break;
      this.shared.connections.giveBack(user);
    }
    units.draw(request);
    const state = gate.stateOf(request);
    return { user, state, sending: state.begin(), observers: this.#announce(request) };
  }

  #end(request: UpstreamRequest, { user, state, sending, observers }: Flight, end: RequestEnd): void {
    const { budget, connections } = this.shared;
    this.units.settle(request, mayBeBilled(end));
    state.end(sending, end);
    if (isRateLimit(end.error)) budget.sharePause?.(this.units.bucketOf(request), state.pausedMs);
    connections.giveBack(user);
    for (const observe of observers) observe({ outcome: outcomeOf(end), status: end.status });
  }

  async #send<T>(
    pool: Pool,
    { origin, path: prefix }: BaseUrl,
    request: UpstreamRequest,
    flight: Flight,
    read: (reply: UpstreamReply) => T,
  ): Promise<T> {
    const { host, service, method, body } = request;
    const key = this.access.keys[host];
    const timeMs = Math.min(this.lifetime.remainingMs, this.shared.longestRequestMs);
    const timeLimitMs = Math.ceil(timeMs * TIME_PARTS[body === undefined ? 'lookup' : 'other']);
    const end: RequestEnd = { wasWritten: false };
    const onWritten = (): void => {
      end.wasWritten = true;
    };
    try {
      const path = prefix + withKey(request.path, key);
      const reply = await pool.send(
        { service, origin, path, method, body, timeLimitMs, onWritten },
        this.lifetime,
      );
      end.status = reply.status;
      // A refusal is read at once, because it holds back other requests.
      if (reply.status === 200 && this.#mayHoldOthersUp) await this.shared.takeTurn(flight.user);
      reply.body = redactBody(reply.body, key);
      const value = read(reply);
      end.isEmpty = value === undefined;
      return value;
    } catch (error) {
      end.error = error;
      throw error;
    } finally {
      this.#end(request, flight, end);
    }
  }

  #announce({ method, path, service, units }: UpstreamRequest): ReturnType<RequestObserver>[] {
    return this.access.observers.map((observe) =>
      observe({ method, path: path.split('?')[0] ?? '', service, units }),
    );
  }
}

const withKey = (path: string, key: string): string =>
  `${path}${path.includes('?') ? '&' : '?'}key=${encodeURIComponent(key)}`;
