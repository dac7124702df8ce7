import { isFault } from '@mcp-2gis/client/error';
import { codeOf, type Middleware } from '../run-tool.ts';

export type Log = (
  level: 'info' | 'warn' | 'error',
  msg: string,
  fields?: Record<string, string | number | undefined>,
) => void;

/** Writes one line of JSON on stderr. */
export const log: Log = (level, msg, fields) =>
  void process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, msg, ...fields })}\n`);

/** One line for each call. Arguments and messages are left out, since they hold addresses and coordinates. */
export const logCalls: Middleware = async (call, next) => {
  const started = performance.now();
  const outcome = await next(call);
  log(outcome.kind === 'failure' && isFault(outcome.error.code) ? 'warn' : 'info', 'tool call', {
    tool: call.name,
    outcome: codeOf(outcome),
    duration_ms: Math.round(performance.now() - started),
    client: call.caller.name,
    trace_id: call.traceId,
  });
  return outcome;
};
