import type { Server } from 'node:http';

const SWEEP_MS = 50;

/**
 * Returns the function that stops listening, and resolves once every request is answered. Node enforces no time
 * limit after `close`, so a connection that never sends, or never finishes, would hold it up for ever.
 */
export function gracefulClose(listener: Server): (onSweep: () => void, longestMs: number) => Promise<void> {
  let unanswered = 0;
  listener.prependListener('request', (_, response) => {
    unanswered++;
    response.once('close', () => unanswered--);
  });
  return async (onSweep, longestMs) => {
    const deadline = performance.now() + longestMs;
    const sweep = setInterval(() => {
      onSweep();
      if (unanswered === 0 || performance.now() > deadline) listener.closeAllConnections();
      else listener.closeIdleConnections();
    }, SWEEP_MS);
    await new Promise((resolve) => listener.close(resolve));
    clearInterval(sweep);
  };
}
