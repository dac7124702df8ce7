import { Redis, ReplyError } from 'ioredis';
import { HELLO } from './redis-scripts.ts';

/** A Redis that is silent for this many ticks is treated as gone: the budget must not hold calls up. */
const PATIENCE_TICKS = 10;
const TICK_MS = 100;
const RECONNECT_MS = 250;
/** Ends a handshake that never gets an answer. */
const LONGEST_COMMAND_MS = 60_000;
const UNREACHABLE = 'Redis is unreachable';
const WRITE_CHECK = "redis.call('SET', KEYS[1], 1, 'PX', 1)";

const isReply = (error: Error): boolean => error instanceof ReplyError;

/** Redis's own message may quote a command, so only its first word is used. */
function problemOf(error: NodeJS.ErrnoException): string {
  if (/CERT|SIGNATURE|SSL/.test(error.code ?? '')) return `TLS with Redis failed (${error.code})`;
  if (!isReply(error)) return UNREACHABLE;
  if (/WRONGPASS|NOAUTH|invalid password/.test(error.message)) return 'Redis wants another password';
  if (error.message.includes('READONLY')) return 'Redis is a read-only replica';
  return `Redis answered ${error.message.split(' ')[0]}`;
}

/**
 * Counts ticks and not time. While this process stalls, a healthy Redis's reply lies unread, and a plain timer
 * would fire first.
 */
async function patiently<T>(reply: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  let ticks = 0;
  const silence = new Promise<never>((_, reject) => {
    timer = setInterval(() => ++ticks >= PATIENCE_TICKS && reject(new Error('Redis is silent.')), TICK_MS);
  });
  return Promise.race([reply, silence]).finally(() => clearInterval(timer));
}

interface Listeners {
  onChange(problem: string | undefined): void;
  /** Hears what the scripts of every replica tell. */
  onNews(json: string): void;
  onDeaf(problem: string): void;
}

/** A connection to Redis or Valkey that knows whether it can write, and why not. It reconnects by itself. */
export class RedisLink {
  readonly #redis: Redis;
  /** A connection that has subscribed can run no scripts. */
  readonly #subscriber: Redis;
  readonly #channel: string;
  #problem: string | undefined = 'Redis is not connected yet';
  #isClosed = false;
  #onVerdict: (() => void) | undefined;
  #onSubscribed: (() => void) | undefined;

  constructor(
    url: string,
    private readonly listeners: Listeners,
  ) {
    // ioredis turns TLS on only for a lower-case scheme.
    this.#redis = new Redis(
      url.replace(/^\w+/, (scheme) => scheme.toLowerCase()),
      {
        lazyConnect: true,
        enableOfflineQueue: false,
        autoResubscribe: false,
        autoResendUnfulfilledCommands: false,
        maxRetriesPerRequest: 0,
        commandTimeout: LONGEST_COMMAND_MS,
        connectTimeout: 2000,
        disconnectTimeout: 0,
        retryStrategy: () => RECONNECT_MS,
      },
    );
    this.#redis
      .on('ready', () => this.#checkWrites())
      .on('error', (error) => {
        // A refused handshake also fails the commands behind it, which say nothing of the cause.
        if ('code' in error || isReply(error)) this.#mark(problemOf(error));
      })
      .on('reconnecting', () => this.#mark(this.#problem ?? UNREACHABLE));
    // Channels are common to all of a server's databases.
    this.#channel = `mcp-2gis:${this.#redis.options.db}:news`;
    this.#subscriber = this.#redis
      .duplicate()
      .on('ready', () => this.#subscribe())
      .on('message', (_, json) => listeners.onNews(json))
      // The other connection reports the same.
      .on('error', () => {});
  }

  /** Undefined while scripts can be run. */
  get problem(): string | undefined {
    return this.#problem;
  }

  /** Waits for the first attempt only. */
  async connect(): Promise<void> {
    const verdict = new Promise<void>((resolve) => {
      this.#onVerdict = resolve;
    });
    const subscribed = new Promise<void>((resolve) => {
      this.#onSubscribed = resolve;
    });
    for (const connection of [this.#subscriber, this.#redis]) connection.connect().catch(() => {});
    await patiently(verdict).catch(() => this.#mark(UNREACHABLE));
    // A replica that served before the others had counted it would take more than its part.
    if (!this.#problem) await patiently(subscribed).catch(() => {});
  }

  /** Undefined where Redis did not run it. */
  async run(
    script: string,
    keys: string[],
    args: (string | number)[],
  ): Promise<{ reply: unknown } | undefined> {
    return this.#problem ? undefined : this.#evaluate(script, keys, args);
  }

  close(): void {
    this.#isClosed = true;
    this.#redis.disconnect();
    this.#subscriber.disconnect();
  }

  async #checkWrites(): Promise<void> {
    if (await this.#evaluate(WRITE_CHECK, ['mcp-2gis:write-check'], [])) this.#mark(undefined);
    await this.run(HELLO, [], []);
  }

  async #subscribe(): Promise<void> {
    await this.#subscriber.subscribe(this.#channel).catch((error) => {
      if (isReply(error)) this.listeners.onDeaf(problemOf(error));
    });
    await this.run(HELLO, [], []);
    this.#onSubscribed?.();
  }

  async #evaluate(script: string, keys: string[], args: (string | number)[]): ReturnType<RedisLink['run']> {
    try {
      const reply = this.#redis.call('EVAL', [script, keys.length, ...keys, this.#channel, ...args]);
      return { reply: await patiently(reply) };
    } catch (error) {
      this.#mark(problemOf(error as Error));
      // After a failover, the same name leads to the new primary.
      for (const connection of [this.#redis, this.#subscriber])
        if (connection.status === 'ready' && !this.#isClosed) connection.disconnect(true);
      return undefined;
    }
  }

  #mark(problem: string | undefined): void {
    if (problem === this.#problem || this.#isClosed) return;
    this.#problem = problem;
    this.listeners.onChange(problem);
    this.#onVerdict?.();
  }
}
