import { type CallHandler, type Middleware, refusalOutcome } from './call.ts';
import { Refusal } from './failures.ts';
import { CALL_ENDED } from './lifetime.ts';
import { redactorFor } from './redact.ts';

/** The first middleware is the outermost. */
export function chain(middleware: Middleware[], last: CallHandler): CallHandler {
  return middleware.reduceRight<CallHandler>((next, layer) => (call) => layer(call, next), last);
}

export const allowlist: Middleware = (call, next) => {
  const { name } = call.tool.listing;
  if (call.serves(name)) return next(call);
  const refusal = new Refusal(
    'access_denied',
    `${name} is not among the tools that this caller may use.`,
    'Use a listed tool, or ask whoever runs this server to allow this one.',
  );
  return Promise.resolve(refusalOutcome(refusal, redactorFor(call.caller.keys)));
};

/** Stops the call's requests and waits, not its handler, which may still return the rows that it has. */
export const deadline: Middleware = async (call, next) => {
  call.lifetime.expireIn(call.limits.timeoutMs);
  try {
    return await next(call);
  } finally {
    call.lifetime.stop(CALL_ENDED);
  }
};
