import type { CallLimits, Keys } from './config.ts';
import type { FaultCode, Refusal, RefusalCode } from './failures.ts';
import type { Lifetime } from './lifetime.ts';
import type { Redactor } from './redact.ts';
import type { Extras, Tool } from './tool.ts';
import type { Units, UpstreamRequest, Wait } from './upstream/types.ts';
import type { Warning } from './warnings.ts';

/** Who is asking. A transport that authenticates makes one for each request. */
export interface Caller {
  /** The name of the caller's token. */
  name?: string;
  /** True where the server has no key and expects one with each request. */
  bringsKey?: boolean;
  /** Holds the W3C `traceparent` and `tracestate`. */
  trace?: Record<string, unknown>;
  /** Used in place of the server's keys. */
  keys?: Keys;
  /** Narrows the server's tools. */
  allowlist?: ReadonlySet<string>;
  /** The most that this caller may spend in a minute in each service. */
  unitsPerMinute?: number;
  /** True where other callers spend the same key. They get fair shares of its budget, by `name`. */
  sharesKey?: boolean;
}

/** Hears of each request to 2GIS, its path without the query, and returns the function that hears how it ended. */
export type RequestObserver = (
  request: Pick<UpstreamRequest, 'method' | 'path' | 'service' | 'units'>,
) => (end: { outcome: string; status?: number }) => void;

export interface ToolCall {
  tool: Tool;
  /** As the client sent them. */
  arguments: unknown;
  caller: Caller;
  limits: CallLimits;
  lifetime: Lifetime;
  serves(toolName: string): boolean;
  onProgress?: (done: number, total: number) => void;
  onWait?: (wait: Wait) => void;
  observers: RequestObserver[];
  traceId?: string;
}

/** How a call ended, with every key already masked. `text` is compact JSON. */
export type Outcome = (
  | ({ kind: 'result'; data: object; text: string; isStructured: boolean } & Extras)
  | { kind: 'refusal'; code: RefusalCode; text: string }
  | { kind: 'fault'; code: FaultCode; message: string; retryable: boolean }
  | { kind: 'cancelled' }
) & {
  /** What the call spent. Absent where it ended before its tool ran. */
  units?: Units;
};

export const codeOf = (outcome: Outcome): string =>
  'code' in outcome ? outcome.code : outcome.kind === 'result' ? 'ok' : outcome.kind;

export type CallHandler = (call: ToolCall) => Promise<Outcome>;

export type Middleware = (call: ToolCall, next: CallHandler) => Promise<Outcome>;

/** The warnings so far may explain a refusal, as a check that could not be made explains a route that is not there. */
export function refusalOutcome(
  { code, message, nextStep, details }: Refusal,
  redactor: Redactor,
  warnings?: Warning[],
): Outcome {
  const { text } = redactor.json({ error: { code, message, next_step: nextStep, ...details, warnings } });
  return { kind: 'refusal', code, text };
}
