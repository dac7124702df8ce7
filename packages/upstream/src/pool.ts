import { Agent, type buildConnector, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { CONNECTIONS, type ProxySettings } from './config.ts';
import { Fault } from './failures.ts';
import type { Lifetime } from './lifetime.ts';
import type { UpstreamReply } from './types.ts';
import { VERSION } from './version.ts';

interface WireRequest {
  service: string;
  origin: string;
  /** Holds the key, so it goes into no message. */
  path: string;
  method: string;
  body?: string;
  /** For the whole reply. */
  timeLimitMs: number;
  /** From here on 2GIS may have the request, whatever becomes of the reply. */
  onWritten(): void;
}

/** A reply that is being read. */
interface Reading {
  bytes: number;
  abandon(reason: Error): void;
}

const MIB = 2 ** 20;
const MAX_REPLY_MIB = 16;
const MAX_READING_MIB = 64;
const HEADERS = { 'user-agent': `mcp-2gis/${VERSION}` };
const JSON_HEADERS = { ...HEADERS, 'content-type': 'application/json' };

/** The keep-alive connections to 2GIS. It follows no redirect, so a key goes only where it was sent. */
export class Pool {
  readonly #agent: Dispatcher;
  readonly #readings = new Set<Reading>();
  #bytesBeingRead = 0;

  /** `connect` stands in for opening a socket. */
  constructor(proxy?: ProxySettings, connect?: buildConnector.connector) {
    // `send` has its own time limit, which covers the whole reply.
    const options = {
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveTimeout: 15_000,
      connections: CONNECTIONS.capacity + CONNECTIONS.reserve,
    };
    // Always a tunnel, so that a proxy's log never holds a URL with the key.
    this.#agent = proxy
      ? new EnvHttpProxyAgent({ ...options, ...proxy, proxyTunnel: true })
      : new Agent({ ...options, connect });
  }

  send(
    { service, origin, path, method, body, timeLimitMs, onWritten }: WireRequest,
    lifetime: Lifetime,
  ): Promise<UpstreamReply & { body: Buffer }> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let status = 0;
      let retryAfterSeconds: number | undefined;
      let replyBegan = false;
      let controller: Dispatcher.DispatchController | undefined;
      let abandoned: Error | undefined;

      const finish = (): void => {
        forget();
        clearTimeout(timer);
        if (this.#readings.delete(reading)) this.#bytesBeingRead -= reading.bytes;
      };
      const abandon = (reason: Error): void => {
        abandoned = reason;
        finish();
        chunks.length = 0;
        reject(reason);
        controller?.abort(reason);
      };
      const forget = lifetime.onStop(abandon);
      const timer = setTimeout(() => abandon(timeout(service, timeLimitMs)), timeLimitMs);
      const reading = { bytes: 0, abandon };

      this.#agent.dispatch(
        { origin, path, method, body, headers: body === undefined ? HEADERS : JSON_HEADERS },
        {
          onRequestStart(started) {
            controller = started;
            // A request can be aborted only once it has a connection.
            if (abandoned) started.abort(abandoned);
            else onWritten();
          },
          onResponseStarted() {
            replyBegan = true;
          },
          onResponseStart(_, statusCode, headers) {
            status = statusCode;
            retryAfterSeconds = readRetryAfter(headers['retry-after']);
          },
          onResponseData: (_, chunk) => {
            if (abandoned) return;
            chunks.push(chunk);
            this.#countBytes(reading, chunk.length);
          },
          onResponseEnd() {
            finish();
            resolve({ status, retryAfterSeconds, body: Buffer.concat(chunks) });
          },
          onResponseError(_, error) {
            finish();
            reject(networkFailure(error, replyBegan));
          },
        },
      );
    });
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }

  /** Keeps each reply, and all of them together, within bounds. The largest is the least likely to be honest. */
  #countBytes(reading: Reading, bytes: number): void {
    this.#readings.add(reading);
    reading.bytes += bytes;
    this.#bytesBeingRead += bytes;
    if (reading.bytes > MAX_REPLY_MIB * MIB) {
      reading.abandon(new Fault('upstream_malformed', `The reply from 2GIS is over ${MAX_REPLY_MIB} MiB.`));
    } else if (this.#bytesBeingRead > MAX_READING_MIB * MIB) {
      const largest = [...this.#readings].reduce((a, b) => (b.bytes > a.bytes ? b : a));
      const message = `The replies from 2GIS being read were over ${MAX_READING_MIB} MiB together, and this one was the largest.`;
      largest.abandon(new Fault('upstream_malformed', message));
    }
  }
}

function timeout(service: string, ms: number): Fault {
  const message = `2GIS (${service}) did not answer within ${ms} ms, this request's part of DGIS_TIMEOUT_MS.`;
  return new Fault('upstream_timeout', message);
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
