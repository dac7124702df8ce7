import { didYouMean } from '@mcp-2gis/spelling';
import type { Caller, CallHandler, Middleware, Outcome, ToolCall } from './call.ts';
import {
  type Account,
  type CallLimits,
  perHost,
  readAccount,
  readProxy,
  readSettings,
  toBaseUrl,
} from './config.ts';
import type { Sandbox, ServerDefinition } from './definition.ts';
import { type Env, flag, StartupError } from './env.ts';
import { type Guidance, guidanceFor, type ResourceTool } from './guidance.ts';
import { Cancelled, Lifetime } from './lifetime.ts';
import { allowlist, chain, deadline } from './middleware.ts';
import { type Dependencies, runGisTool } from './run-tool.ts';
import type { Tool, ToolImplementation, ToolListing } from './tool.ts';
import { MemoryBudget } from './upstream/budget/memory-budget.ts';
import type { RateBudget } from './upstream/budget/rate-budget.ts';
import { ConnectionSlots } from './upstream/connection-slots.ts';
import { LargeCalls } from './upstream/large-calls.ts';
import type { Pool } from './upstream/pool.ts';
import { ServiceStates } from './upstream/state/service-state.ts';
import { TurnQueue } from './upstream/turn-queue.ts';

export interface ServiceOptions {
  env: Env;
  /** Answers from the sandbox. The keys and addresses in `env` are then not read. */
  sandbox?: boolean;
  /** The allowlist for every caller. */
  tools?: string[];
  /** The clock that tools see. */
  now?: () => Date;
  log?: (line: string) => void;
  /** Runs outside the allowlist and the deadline, so it sees every outcome. */
  middleware?: Middleware[];
  budget?: RateBudget;
  /** In place of connections to the hosts. */
  pool?: Pool;
}

export interface CallOptions {
  caller?: Caller;
  signal?: AbortSignal;
  /** In place of the server's own. */
  limits?: Partial<CallLimits>;
  onProgress?: ToolCall['onProgress'];
  /** Hears of each wait of over a second. */
  onWait?: ToolCall['onWait'];
}

export type PublishedTool = Omit<ToolListing, 'instead'>;

export class UnknownTool extends Error {}

const ANYONE: Caller = {};

/** Lists and calls a server's tools, knowing nothing of MCP or transports. */
export class Service {
  /** Whether clients are to get a fault as a result, since some hide protocol errors from the model. */
  readonly faultsAsResults: boolean;
  readonly #tools: Map<string, Tool>;
  readonly #served: Set<string>;
  readonly #isSandbox: boolean;
  readonly #limits: CallLimits;
  readonly #dependencies: Dependencies;
  readonly #handle: CallHandler;
  readonly #inFlight = new Set<Promise<Outcome>>();
  readonly #implementations = new Map<Tool, Promise<ToolImplementation>>();
  #pool: Promise<Pool> | undefined;
  #sandbox: Promise<Sandbox> | undefined;

  constructor(
    readonly definition: ServerDefinition,
    options: ServiceOptions,
  ) {
    this.#tools = new Map(definition.tools.map((tool) => [tool.listing.name, tool]));
    const names = [...this.#tools.keys()];
    const unknown = options.tools?.find((name) => !this.#tools.has(name));
    if (unknown !== undefined) throw new StartupError(`--tools: ${unknownToolMessage(unknown, names)}`);
    this.#served = new Set(options.tools ?? names);

    this.#isSandbox = options.sandbox === true;
    this.faultsAsResults = flag(options.env, 'DGIS_FAULTS_AS_RESULTS') ?? false;
    const settings = readSettings(options.env);
    this.#limits = { timeoutMs: settings.timeoutMs, maxUnitsPerCall: settings.maxUnitsPerCall };
    // The sandbox is on this machine, out of any proxy's reach.
    const proxy = options.sandbox ? undefined : readProxy(options.env);
    this.#pool = options.pool && Promise.resolve(options.pool);
    let account = options.sandbox ? undefined : Promise.resolve(readAccount(options.env));
    this.#dependencies = {
      settings,
      source: options.sandbox ? 'sandbox' : '2GIS',
      upstream: {
        budget: options.budget ?? new MemoryBudget(),
        states: new ServiceStates(),
        largeCalls: new LargeCalls(),
        slots: new ConnectionSlots(),
        turns: new TurnQueue(),
        pool: () => (this.#pool ??= import('./upstream/pool.ts').then(({ Pool }) => new Pool(proxy))),
        longestRequestMs: settings.timeoutMs,
      },
      account: () => (account ??= this.#startSandbox()),
      implementation: (tool) => this.#load(tool),
      now: options.now ?? (() => new Date()),
      log: options.log ?? console.error,
    };
    this.#handle = chain([...(options.middleware ?? []), allowlist, deadline], (call) =>
      runGisTool(call, this.#dependencies),
    );
  }

  listTools(caller: Caller = ANYONE): PublishedTool[] {
    return this.definition.tools
      .filter(({ listing }) => this.#serves(listing.name, caller))
      .map(({ listing: { instead, ...listing } }) => {
        const sentences = Object.entries(instead).flatMap(([name, sentence]) =>
          this.#serves(name, caller) ? [sentence] : [],
        );
        return { ...listing, description: [listing.description, ...sentences].join(' ') };
      });
  }

  guidance(caller: Caller = ANYONE): Guidance {
    return guidanceFor(this.definition.guidance, (name) => this.#serves(name, caller), this.#isSandbox);
  }

  /** Rejects only with `UnknownTool`. Every other failure is an outcome. */
  async call(name: string, args: unknown, options: CallOptions = {}): Promise<Outcome> {
    const { caller = ANYONE } = options;
    const serves = (toolName: string): boolean => this.#serves(toolName, caller);
    const tool = this.#tools.get(name);
    if (!tool) throw new UnknownTool(unknownToolMessage(name, [...this.#served].filter(serves)));
    return this.#run(tool, args, options, serves);
  }

  /** Runs the tool behind a resource, which `guidance` has offered to this caller. */
  read({ tool }: ResourceTool, args: unknown, options: CallOptions): Promise<Outcome> {
    return this.#run(tool, args, options, (name) => name === tool.listing.name);
  }

  async #run(tool: Tool, args: unknown, options: CallOptions, serves: ToolCall['serves']): Promise<Outcome> {
    const { caller = ANYONE, signal, onProgress, onWait } = options;
    if (signal?.aborted) return { kind: 'cancelled' };

    const lifetime = new Lifetime();
    const cancel = (): void => lifetime.stop(new Cancelled('The client cancelled the call.'));
    signal?.addEventListener('abort', cancel);
    const outcome = this.#handle({
      tool,
      arguments: args,
      caller,
      limits: options.limits ? { ...this.#limits, ...options.limits } : this.#limits,
      lifetime,
      serves,
      onProgress,
      onWait,
      observers: [],
    });
    this.#inFlight.add(outcome);
    try {
      return await outcome;
    } finally {
      this.#inFlight.delete(outcome);
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Each loads a part that the first call to need it would otherwise wait for. None sends a request. */
  loaders(): (() => Promise<unknown>)[] {
    const { upstream, account } = this.#dependencies;
    const served = this.definition.tools.filter(({ listing }) => this.#served.has(listing.name));
    return [upstream.pool, account, ...served.map((tool) => () => this.#load(tool))];
  }

  /** Lets the calls in flight finish, then frees the connections and the sandbox. */
  async close(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.allSettled(this.#inFlight);
    // A part that failed to load has nothing to free, and its call has logged why.
    await Promise.allSettled([this.#pool?.then((pool) => pool.close())]);
    await Promise.allSettled([this.#sandbox?.then((sandbox) => sandbox.close())]);
  }

  #serves(name: string, caller: Caller): boolean {
    return this.#served.has(name) && (caller.allowlist?.has(name) ?? true);
  }

  #load(tool: Tool): Promise<ToolImplementation> {
    const implementation = this.#implementations.get(tool) ?? tool.load();
    this.#implementations.set(tool, implementation);
    return implementation;
  }

  async #startSandbox(): Promise<Account> {
    this.#sandbox = this.definition.startSandbox();
    const { url, key } = await this.#sandbox;
    return { urls: perHost(() => toBaseUrl(url)), keys: perHost(() => key) };
  }
}

function unknownToolMessage(name: string, known: string[]): string {
  const shown = name.slice(0, 64);
  return `There is no tool "${shown}".${didYouMean(shown, known)} The tools are ${known.join(', ')}.`;
}
