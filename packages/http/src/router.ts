import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { type Allowed, checkHost, checkOrigin } from './origin.ts';
import { HttpError, INTERNAL_ERROR, sendError } from './send.ts';

export interface Route {
  /** Answers, or throws an `HttpError`. */
  serve(request: IncomingMessage, response: ServerResponse): void | Promise<void>;
  /** Skips the Host and Origin guards. Only for a route that tells nothing private. */
  isUnguarded?: boolean;
}

/** All that an HTTP server answers, and to whom. */
export interface Site {
  /** By path, with no trailing slash: the root is the empty path. */
  routes: ReadonlyMap<string, Route>;
  /** What any other path is told, with its 404. */
  notFound: string;
  allowed: Allowed;
  /** The error's code as this request's sender knows it. */
  codeFor?(code: number, request: IncomingMessage): number;
  /** Hears of every request that is turned away. */
  onTurnedAway?(status: number, reason: string): void;
  /** Hears of a bug. The client is told only that there was one. */
  onBug?(error: unknown): void;
}

/** `isLocal` says that only this machine can reach the port. */
export function router(site: Site, isLocal: boolean): RequestListener {
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const route = site.routes.get(request.url?.split('?')[0]?.replace(/\/$/, '') ?? '');
    if (!route?.isUnguarded) {
      checkHost(request, site.allowed, isLocal);
      checkOrigin(request, response, site.allowed);
    }
    if (!route) throw new HttpError(404, site.notFound);
    await route.serve(request, response);
  }

  return (request, response) =>
    void serve(request, response).catch((thrown: unknown) => {
      // The client left, or Node gave up on it and `listen` has reported that.
      if (thrown === request.errored) return;
      const error =
        thrown instanceof HttpError ? thrown : new HttpError(500, 'Internal error.', {}, INTERNAL_ERROR);
      if (error !== thrown) site.onBug?.(thrown);
      site.onTurnedAway?.(error.status, error.message);
      sendError(response, error, site.codeFor?.(error.code, request));
    });
}
