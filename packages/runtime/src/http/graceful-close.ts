import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const SWEEP_MS = 50;

interface Closing {
  /** How long requests are still taken. */
  drainMs: number;
  /** How long the requests in flight then have. */
  longestMs: number;
  /** Ends what would never end by itself. */
  onSweep?(): void;
}

/**
 * Returns the function that stops listening, and resolves once every request is answered. Node enforces no time
 * limit after `close`, so a connection that never sends, or never finishes, would hold it up for ever.
 */
export function gracefulClose(listener: Server): (closing: Closing) => Promise<void> {
  let unanswered = 0;
  let isClosing = false;
  listener.prependListener('request', (_, response) => {
    if (isClosing) response.setHeader('connection', 'close');
    unanswered++;
    response.once('close', () => unanswered--);
  });
  return async ({ drainMs, longestMs, onSweep }) => {
    isClosing = true;
    await sleep(drainMs);
    const deadline = performance.now() + longestMs;
    const sweep = setInterval(() => {
      onSweep?.();
      if (unanswered === 0 || performance.now() > deadline) listener.closeAllConnections();
      else listener.closeIdleConnections();
    }, SWEEP_MS);
    await new Promise((resolve) => listener.close(resolve));
    clearInterval(sweep);
  };
}
