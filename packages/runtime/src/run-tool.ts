import type { CallOptions, Client, Outcome, Work } from '@mcp-2gis/client/call';
import { DgisError } from '@mcp-2gis/client/error';
import type { Warning } from '@mcp-2gis/client/types';
import { pathText, type Wording } from '@mcp-2gis/upstream/failures';
import type { RequestObserver, Spender } from '@mcp-2gis/upstream/types';

/** Who is asking. A transport that authenticates makes one for each request. */
export interface Caller extends Spender {
  /** Holds the W3C `traceparent` and `tracestate`. */
  trace?: Record<string, unknown>;
  /** Narrows the server's tools. */
  allowlist?: ReadonlySet<string>;
}

/** A call of a tool, or a request of a tool's view. */
export interface ToolCall extends CallOptions {
  /** What logs, metrics and traces call it. */
  name: string;
  work: Work<object>;
  caller: Caller;
  observers: RequestObserver[];
  traceId?: string;
}

export type CallHandler = (call: ToolCall) => Promise<Outcome>;

export type Middleware = (call: ToolCall, next: CallHandler) => Promise<Outcome>;

export const codeOf = (outcome: Outcome): string =>
  outcome.kind === 'failure' ? outcome.error.code : outcome.kind === 'result' ? 'ok' : outcome.kind;

const FOR_A_MODEL: Wording = { argument: pathText, personalStep: (step) => `Ask the user to ${step}` };

const MAX_WARNINGS = 20;
/** Warnings quote places, and must not crowd out the result. */
const MAX_CHARACTERS = 3000;

/** Runs every call of the MCP door: its outcome is worded for a model, and a bug's details go only to the log. */
export async function runGisTool(
  call: ToolCall,
  client: Client,
  log: (line: string) => void,
): Promise<Outcome> {
  const outcome = await client.run(call.work, Object.assign({ wording: FOR_A_MODEL }, call));
  if (outcome.kind === 'result') cutWarnings(outcome.data.warnings);
  if (outcome.kind !== 'failure') return outcome;
  cutWarnings(outcome.error.warnings);
  if (outcome.error.code !== 'internal_error') return outcome;
  log(`${call.name} failed: ${outcome.error.message}`);
  const message = `${call.name} met a bug in this server. The details are in the server's log (stderr).`;
  return { ...outcome, error: new DgisError('internal_error', message) };
}

/** A list that is cut ends by naming the kinds that it left out. */
function cutWarnings(warnings: Warning[] = []): void {
  let characters = 0;
  const end = warnings.findIndex(({ message }, index) => {
    characters += message.length;
    return index === MAX_WARNINGS || (index > 0 && characters > MAX_CHARACTERS);
  });
  if (end < 0) return;
  const omitted = warnings.splice(end);
  const codes = [...new Set(omitted.map(({ code }) => code))].join(', ');
  warnings.push({ code: 'warnings_cut', message: `${omitted.length} more not shown: ${codes}.` });
}
