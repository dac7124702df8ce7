import { Api } from '@mcp-2gis/api';
import type { Zones } from '@mcp-2gis/geo/zones';
import type { Words } from '@mcp-2gis/upstream/failures';
import type {
  Allowance,
  BilledService,
  Need,
  Upstream,
  UpstreamReply,
  UpstreamRequest,
} from '@mcp-2gis/upstream/types';
import type { Attachment, Call, Choice } from './call.ts';
import type { Envelope, Warning } from './generated/types.ts';
import type { Piece } from './maps/pieces.ts';
import type { WarningCode } from './results/warning-codes.ts';

/** What map logic knows of its call. This one is for code that sends no request. */
export interface CallContext {
  /** Adds to the result's `warnings`. A repeated warning is kept once. */
  warn(code: WarningCode, message: Words, details?: Pick<Warning, 'coordinates'>): void;
  /** Words a text for this call's reader, where a field of the result holds it. */
  say(text: Words): string;
  attach(file: Attachment): void;
  /** Present where the result is to be drawn, so that its map need not pay for these again. */
  onFetched?(piece: Piece): void;
  /** Does nothing unless the caller asked for progress. */
  progress(done: number, total: number): void;
  /** Whether the reader has this tool, so that no text names one that it lacks. */
  serves(toolName: string): boolean;
  /**
   * Makes sure that the call holds at least these units, unspent: all of them or none. It waits where that leaves
   * time to finish, and refuses otherwise. What is not used goes back when the call ends.
   */
  reserve(needs: readonly Need[]): Promise<void>;
  /** Refuses a call that would cost more than `DGIS_MAX_UNITS_PER_CALL`. `advice` words the next step. */
  requireUnits(service: string, units: number, advice: (maxUnits: number) => string): void;
  allowance(service: BilledService): Allowance;
  /** For long computations: lets other calls run, and throws once this one is cancelled or past its deadline. */
  giveWay(): Promise<void>;
  /** For work that takes a signal: it aborts once the call is cancelled, past its deadline or over. */
  signal(): AbortSignal;
  now(): Date;
  checkCoordinates: boolean;
  choice?: Choice;
  /** The operator's own zones, where there are any. */
  zones?: Zones;
  source: Envelope['source'];
}

/** For code that calls these operations. Only a method whose YAML `uses` them all can supply it. */
export type ApiContext<Operation extends keyof Api = keyof Api> = CallContext & { api: Pick<Api, Operation> };

/** A plain object of closures, so that code may spread it. Refuses a call that has no key. */
export async function contextOf(call: Call): Promise<ApiContext> {
  const { client, options, means } = call;
  const upstream = await means.upstream();
  const { gate } = upstream;
  return {
    api: new Api(options.replies ? remembering(upstream, options.replies) : upstream),
    warn: (code, message, details) => call.warn({ code, message: call.say(message), ...details }),
    say: (text) => call.say(text),
    attach: (file) => call.attachments.push(file),
    onFetched: call.onFetched,
    progress: (done, total) => call.progress(done, total),
    serves: options.serves ?? (() => true),
    reserve: (needs) => gate.reserve(needs),
    requireUnits: (service, units, advice) => upstream.requireUnits(service, units, advice),
    allowance: (service) => gate.allowance(service),
    giveWay: () => means.lifetime.giveWay(),
    signal() {
      const controller = new AbortController();
      means.lifetime.onStop((reason) => controller.abort(reason));
      return controller.signal;
    },
    now: client.settings.now ?? (() => new Date()),
    checkCoordinates: client.gateway.settings.checkCoordinates,
    choice: options.choice,
    zones: client.settings.zones,
    source: client.source,
  };
}

/** Only lookups are kept, which are all that a call sends before it knows its places. */
function remembering(upstream: Upstream, replies: Map<string, unknown>): Upstream {
  return {
    async exchange<T>(request: UpstreamRequest, read: (reply: UpstreamReply) => T): Promise<T> {
      if (request.host !== 'catalog') return upstream.exchange(request, read);
      if (!replies.has(request.path)) replies.set(request.path, await upstream.exchange(request, read));
      // One address is always read by one operation.
      return replies.get(request.path) as T;
    },
  };
}
