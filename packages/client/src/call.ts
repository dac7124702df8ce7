// A call, from any door: its deadline, its way to 2GIS, and the one place where whatever happens becomes an outcome.
import { inspect } from 'node:util';
import type { Zones } from '@mcp-2gis/geo/zones';
import type { CallLimits } from '@mcp-2gis/upstream/config';
import {
  Fault,
  inWords,
  type Path,
  PLAIN_WORDING,
  Refusal,
  type Wording,
  type Words,
} from '@mcp-2gis/upstream/failures';
import { type CallUpstream, Gateway, type GatewayOptions } from '@mcp-2gis/upstream/gateway';
import { CALL_ENDED, Cancelled, Lifetime } from '@mcp-2gis/upstream/lifetime';
import { type Redactor, redactorFor } from '@mcp-2gis/upstream/redact';
import type { RequestObserver, Spender, Units, Wait } from '@mcp-2gis/upstream/types';
import { DgisError, type ErrorCode, type ErrorDetails } from './error.ts';
import type { Candidate, Envelope, Warning } from './generated/types.ts';
import type { Piece } from './maps/pieces.ts';

export interface ClientSettings extends GatewayOptions {
  /** Answers from the built-in fictional towns. */
  sandbox?: boolean;
  /** The operator's own zones. */
  zones?: Zones;
  now?: () => Date;
}

export interface CallOptions {
  /** Of the tool or method. Large calls of one name are expected to take about as long. */
  name?: string;
  caller?: Spender;
  signal?: AbortSignal;
  /** In place of those that the settings give. */
  limits?: Partial<CallLimits>;
  /** How messages name arguments. By default, as a program does. */
  wording?: Wording;
  /** Whether the reader has this tool, so that no message names one that it lacks. By default it has all. */
  serves?(toolName: string): boolean;
  onProgress?(done: number, total: number): void;
  /** Hears of each wait of over a second. */
  onWait?(wait: Wait): void;
  observers?: RequestObserver[];
  /** What a person chose, of the candidates in an earlier run's `doubt`. */
  choice?: Choice;
  /** Filled with the lookups of this run, so that a second run with a `choice` does not pay for them again. */
  replies?: Map<string, unknown>;
}

export interface Choice {
  /** The place as the caller wrote it. */
  input: string;
  candidate: Candidate;
}

/** The one place that stopped a call, and that a person could settle. */
interface Doubt {
  input: string;
  candidates: Candidate[];
}

/** A file that comes with a result. */
export interface Attachment {
  /** A file name, such as `map.png`. */
  name: string;
  mimeType: string;
  bytes: Uint8Array;
}

/** How a call ended, with every key masked. */
export type Outcome<Data extends object = object> = (
  | { kind: 'result'; data: Data & Envelope; attachments: Attachment[] }
  /** The message of an `internal_error` is the bug's own report, with its stack. */
  | { kind: 'failure'; error: DgisError; doubt?: Doubt }
  | { kind: 'cancelled' }
) & { units?: Units };

export type Work<Data extends object> = (call: Call) => Promise<Data>;

const ANYONE: Spender = {};

/** Runs calls. Making one starts nothing. */
export class Client {
  readonly gateway: Gateway;
  readonly source: Envelope['source'];
  readonly #inFlight = new Set<Promise<unknown>>();

  constructor(readonly settings: ClientSettings) {
    const builtIn = async () => (await import('@mcp-2gis/sandbox')).startSandbox({ unref: true });
    const { sandbox, startSandbox = sandbox ? builtIn : undefined } = settings;
    this.gateway = new Gateway({ ...settings, startSandbox });
    this.source = startSandbox ? 'sandbox' : '2GIS';
  }

  /** Never rejects. The deadline stops the call's requests and waits, not its work, which may still return rows. */
  async run<Data extends object>(work: Work<Data>, options: CallOptions = {}): Promise<Outcome<Data>> {
    const { name: kind = '', signal, caller = ANYONE, observers = [], onWait } = options;
    if (signal?.aborted) return { kind: 'cancelled' };
    const { settings } = this.gateway;
    const limits = options.limits ? { ...settings, ...options.limits } : settings;
    const lifetime = new Lifetime();
    lifetime.expireIn(limits.timeoutMs);
    const cancel = (): void => lifetime.stop(new Cancelled('The caller cancelled the call.'));
    signal?.addEventListener('abort', cancel);

    let opening: Promise<CallUpstream> | undefined;
    let upstream: CallUpstream | undefined;
    const open = async () =>
      (upstream = await this.gateway.open({ kind, limits, caller, observers, onWait }, lifetime));
    const call = new Call(this, options, { limits, lifetime, upstream: () => (opening ??= open()) });
    const settling = call.settle(work);
    this.#inFlight.add(settling);
    const outcome = await settling;
    this.#inFlight.delete(settling);
    outcome.units = upstream?.units.close();
    lifetime.stop(CALL_ENDED);
    signal?.removeEventListener('abort', cancel);
    return outcome;
  }

  /** Lets the calls in flight finish, then frees the connections and the sandbox. */
  async close(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
    await this.gateway.close();
  }
}

/** What a call may spend. Its parts share it. */
interface Means {
  limits: CallLimits;
  lifetime: Lifetime;
  /** Refuses a call that has no key. */
  upstream(): Promise<CallUpstream>;
}

export class Call {
  readonly attachments: Attachment[] = [];
  /** Finds the argument that a refusal of a place is about. */
  blame: ((thrown: unknown) => { path: Path; doubt?: Doubt } | undefined) | undefined;
  /** Hears of the lines, outlines and hours that the call fetches. */
  onFetched: ((piece: Piece) => void) | undefined;
  readonly #warnings = new Map<string, Warning>();
  #done = Number.NEGATIVE_INFINITY;

  constructor(
    readonly client: Client,
    readonly options: CallOptions,
    readonly means: Means,
  ) {}

  /** A call within this one: it spends the same time and units, and has a result of its own. */
  part(): Call {
    return new Call(this.client, { ...this.options, onProgress: undefined }, this.means);
  }

  say(text: Words): string {
    return inWords(text, this.options.wording ?? PLAIN_WORDING);
  }

  /** A repeated warning is kept once. */
  warn(warning: Warning): void {
    this.#warnings.set(`${warning.code} ${warning.message}`, warning);
  }

  /** MCP requires that progress rises with each notification, and stops with the call. */
  progress(done: number, total: number): void {
    if (done <= this.#done || this.means.lifetime.stopped) return;
    this.#done = done;
    this.options.onProgress?.(done, total);
  }

  /** What every result has beside its own fields. */
  envelope(): Envelope {
    return { source: this.client.source, ...this.#warned() };
  }

  /** The one error boundary. */
  async settle<Data extends object>(work: Work<Data>): Promise<Outcome<Data>> {
    const { gateway } = this.client;
    const { caller = ANYONE } = this.options;
    let redactor = redactorFor(caller.keys);
    try {
      redactor = redactorFor((await gateway.accountOf(caller)).keys);
      const data = Object.assign({}, await work(this), this.envelope());
      return { kind: 'result', data: redactor.value(data), attachments: this.attachments };
    } catch (thrown) {
      if (thrown instanceof Cancelled) return { kind: 'cancelled' };
      const doubt = this.blame?.(thrown)?.doubt;
      return {
        kind: 'failure',
        error: this.#errorOf(thrown, redactor),
        doubt: doubt && redactor.value(doubt),
      };
    }
  }

  #warned(): Pick<Envelope, 'warnings'> {
    return this.#warnings.size > 0 ? { warnings: [...this.#warnings.values()] } : {};
  }

  #errorOf(thrown: unknown, redactor: Redactor): DgisError {
    const masked = (code: ErrorCode, message: string, details: ErrorDetails = {}): DgisError =>
      new DgisError(code, redactor.text(message), redactor.value(details));
    if (thrown instanceof Fault) return masked(thrown.code, thrown.message);
    if (thrown instanceof DgisError) {
      const { code, message, retryable: _, ...details } = thrown.toJSON();
      return masked(code, message, { ...details, ...this.#warned() });
    }
    if (!(thrown instanceof Refusal)) return masked('internal_error', inspect(thrown));
    const path = thrown.argument ?? this.blame?.(thrown)?.path;
    return masked(thrown.code, this.say(thrown.problem), {
      next_step: this.say(thrown.nextStep),
      ...(path && { argument: this.say((wording) => wording.argument(path)) }),
      ...thrown.details,
      ...this.#warned(),
    });
  }
}
