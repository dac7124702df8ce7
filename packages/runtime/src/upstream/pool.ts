import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import type { ProxySettings } from '../config.ts';
import { Fault } from '../failures.ts';
import type { Lifetime } from '../lifetime.ts';
import { VERSION } from '../version.ts';
import type { UpstreamReply } from './types.ts';

export interface WireRequest {
  origin: string;
  /** Holds the key, so it goes into no message. */
  path: string;
  method: string;
  body?: string;
}

const MAX_REPLY_MIB = 16;
const HEADERS = { 'user-agent': `mcp-2gis/${VERSION}` };
const JSON_HEADERS = { ...HEADERS, 'content-type': 'application/json' };

/** The keep-alive connections to 2GIS. It follows no redirect, so a key goes only where it was sent. */
export class Pool {
  readonly #agent: Dispatcher;

  constructor(proxy?: ProxySettings) {
    // The call's deadline is the only time limit on a reply.
    const options = { headersTimeout: 0, bodyTimeout: 0, keepAliveTimeout: 15_000 };
    // Always a tunnel, so that a proxy's log never holds a URL with the key.
    this.#agent = proxy
      ? new EnvHttpProxyAgent({ ...options, ...proxy, proxyTunnel: true })
      : new Agent(options);
  }

  send(
    { origin, path, method, body }: WireRequest,
    lifetime: Lifetime,
  ): Promise<UpstreamReply & { body: Buffer }> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let size = 0;
      let status = 0;
      let retryAfterSeconds: number | undefined;
      let replyBegan = false;
      let controller: Dispatcher.DispatchController | undefined;
      let abandoned: Error | undefined;

      const abandon = (reason: Error): void => {
        abandoned = reason;
        reject(reason);
        controller?.abort(reason);
      };
      const forget = lifetime.onStop(abandon);

      this.#agent.dispatch(
        { origin, path, method, body, headers: body === undefined ? HEADERS : JSON_HEADERS },
        {
          onRequestStart(started) {
            controller = started;
            // A request can be aborted only once it has a connection.
            if (abandoned) started.abort(abandoned);
          },
          onResponseStarted() {
            replyBegan = true;
          },
          onResponseStart(_, statusCode, headers) {
            status = statusCode;
            retryAfterSeconds = readRetryAfter(headers['retry-after']);
          },
          onResponseData(_, chunk) {
            size += chunk.length;
            if (size <= MAX_REPLY_MIB * 2 ** 20) chunks.push(chunk);
            else
              abandon(new Fault('upstream_malformed', `The reply from 2GIS is over ${MAX_REPLY_MIB} MiB.`));
          },
          onResponseEnd() {
            forget();
            resolve({ status, retryAfterSeconds, body: Buffer.concat(chunks) });
          },
          onResponseError(_, error) {
            forget();
            reject(networkFailure(error, replyBegan));
          },
        },
      );
    });
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}

function networkFailure(error: NodeJS.ErrnoException, replyBegan: boolean): Error {
  // A request that cannot be written is our bug, not an outage.
  if (error.code === 'UND_ERR_INVALID_ARG') return error;
  const proxyStatus = /^Proxy response \((\d+)\)/.exec(error.message)?.[1];
  const cause = proxyStatus ? `the proxy answered ${proxyStatus}` : (error.code ?? error.name);
  if (/CERT|SIGNATURE/.test(cause)) {
    return new Fault(
      'upstream_unavailable',
      `The certificate is not trusted (${cause}). For a private CA, set NODE_EXTRA_CA_CERTS.`,
    );
  }
  return replyBegan
    ? new Fault('upstream_unavailable', `The reply from 2GIS broke off (${cause}).`)
    : new Fault('upstream_unavailable', `2GIS could not be reached (${cause}).`, true);
}

function readRetryAfter(header: string | string[] | undefined): number | undefined {
  const value = (Array.isArray(header) ? header[0] : header)?.trim();
  if (!value) return undefined;
  if (/^\d+(\.\d+)?$/.test(value)) return Math.ceil(Number(value));
  // Every HTTP date starts with a day's name; without that, Date.parse takes "-1" for a year.
  const date = /^[a-z]{3}/i.test(value) ? Date.parse(value) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, Math.ceil((date - Date.now()) / 1000));
}
