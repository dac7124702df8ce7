import { MemoryBudget } from './budget/memory-budget.ts';
import type { RateBudget } from './budget/rate-budget.ts';
import { type CallAccess, CallUpstream, type SharedUpstream } from './call-upstream.ts';
import {
  type Account,
  CONNECTIONS,
  perHost,
  readAccount,
  readProxy,
  readSettings,
  type Settings,
  toBaseUrl,
} from './config.ts';
import type { Env } from './env.ts';
import { personalStep, Refusal, words } from './failures.ts';
import { FairShare } from './fair-share.ts';
import { LargeCalls } from './large-calls.ts';
import type { Lifetime } from './lifetime.ts';
import type { Pool } from './pool.ts';
import { ServiceStates } from './state/service-state.ts';
import type { Spender } from './types.ts';

export type { CallUpstream };

/** A local stand-in for every 2GIS host. */
export interface Sandbox {
  url: string;
  key: string;
  close(): Promise<void>;
}

export interface GatewayOptions {
  env: Env;
  /** Sends every request there. The keys and addresses in `env` are then not read. */
  startSandbox?(): Promise<Sandbox>;
  budget?: RateBudget;
  /** In place of connections to the hosts. */
  pool?: Pool;
}

const ONE_TURN_EACH = { capacity: 0, reserve: Number.MAX_SAFE_INTEGER, leastShare: 1 };

/** The way to 2GIS that all calls share: its settings, budget and connections. Each part starts on first use. */
export class Gateway {
  readonly settings: Settings;
  readonly #shared: SharedUpstream;
  readonly #turns = new FairShare(ONE_TURN_EACH);
  #account: Promise<Account> | undefined;
  #pool: Promise<Pool> | undefined;
  #sandbox: Promise<Sandbox> | undefined;

  constructor(private readonly options: GatewayOptions) {
    const { env, startSandbox, budget, pool } = options;
    this.settings = readSettings(env);
    // The sandbox is on this machine, out of any proxy's reach.
    const proxy = startSandbox ? undefined : readProxy(env);
    this.#account = startSandbox ? undefined : Promise.resolve(readAccount(env));
    this.#pool = pool && Promise.resolve(pool);
    this.#shared = {
      budget: budget ?? new MemoryBudget(),
      states: new ServiceStates(),
      largeCalls: new LargeCalls(),
      connections: new FairShare(CONNECTIONS),
      takeTurn: (user) => this.#takeTurn(user),
      pool: () => (this.#pool ??= import('./pool.ts').then(({ Pool }) => new Pool(proxy))),
      longestRequestMs: this.settings.timeoutMs,
    };
  }

  /** Where this caller's requests go, and with which keys. */
  async accountOf({ keys }: Spender): Promise<Account> {
    const account = await this.#openAccount();
    return keys && !this.options.startSandbox ? { urls: account.urls, keys } : account;
  }

  /** One call's way to 2GIS. A call with no key is refused here. */
  async open(access: Omit<CallAccess, 'urls' | 'keys'>, lifetime: Lifetime): Promise<CallUpstream> {
    const { kind, limits, caller, observers, onWait } = access;
    const { urls, keys } = await this.accountOf(caller);
    if (!keys) throw caller.bringsKey ? missingHeader() : missingKey();
    if (caller.sharesKey || caller.bringsKey) await this.#takeTurn(caller.name ?? '');
    return new CallUpstream(this.#shared, { kind, urls, keys, limits, caller, observers, onWait }, lifetime);
  }

  /** Each loads a part that the first call would otherwise wait for. None sends a request. */
  loaders(): (() => Promise<unknown>)[] {
    return [this.#shared.pool, () => this.#openAccount()];
  }

  async close(): Promise<void> {
    // A part that failed to load has nothing to free, and its call has reported why.
    await Promise.allSettled([this.#pool?.then((pool) => pool.close())]);
    await Promise.allSettled([this.#sandbox?.then((sandbox) => sandbox.close())]);
  }

  /**
   * Lets each user's new calls and replies go on one at a time, a turn of the event loop apart. Both take CPU, and come
   * in bursts. Node hears no cancel and serves no other caller during a turn, and accepts only one connection in each.
   */
  async #takeTurn(user: string): Promise<void> {
    await this.#turns.takeOrWait(user);
    await new Promise(setImmediate);
    this.#turns.giveBack(user);
  }

  #openAccount(): Promise<Account> {
    this.#account ??= this.#startSandbox();
    return this.#account;
  }

  async #startSandbox(): Promise<Account> {
    this.#sandbox = this.options.startSandbox?.();
    const { url = '', key = '' } = (await this.#sandbox) ?? {};
    return { urls: perHost(() => toBaseUrl(url)), keys: perHost(() => key) };
  }
}

const GET_A_KEY = personalStep('get a key at https://platform.2gis.ru');

function missingHeader(): Refusal {
  return new Refusal(
    'missing_api_key',
    'This server has no DGIS_API_KEY of its own, and the request brought no 2GIS key.',
    words`${GET_A_KEY} and have the client send it as "Authorization: Bearer KEY" or "X-2GIS-API-Key: KEY", or start the server with --sandbox.`,
  );
}

function missingKey(): Refusal {
  return new Refusal(
    'missing_api_key',
    'No 2GIS key was found in DGIS_API_KEY or DGIS_ROUTING_API_KEY, nor in MAPGL_API_KEY or ROUTING_API_KEY.',
    words`${GET_A_KEY}, set DGIS_API_KEY and start again, or use --sandbox, which answers about fictional towns and needs no key.`,
  );
}
