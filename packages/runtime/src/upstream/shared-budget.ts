import { createHash } from 'node:crypto';
import { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import type { Log } from '../telemetry/log.ts';
import { type Admission, type Bucket, MemoryBudget, type RateBudget } from './budget.ts';

/** A Redis that is slower than this is treated as gone: the budget must not hold calls up. */
const COMMAND_TIMEOUT_MS = 1000;
const RETRY_MS = 1000;

/** Redis never sees a key. */
const idOf = ({ key, service }: Bucket): string =>
  `${service}:${createHash('sha256').update(key).digest('base64url')}`;

/** A minute's budget that replicas share through Redis or Valkey. Each also keeps its own, to fall back on. */
export class SharedBudget implements RateBudget {
  readonly #local = new MemoryBudget();
  readonly #redis: Redis;
  readonly #spent: RateLimiterRedis;
  readonly #pauses: RateLimiterRedis;
  #isUp: boolean | undefined;
  #retryAt = 0;

  constructor(
    url: string,
    private readonly log: Log,
  ) {
    this.#redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      commandTimeout: COMMAND_TIMEOUT_MS,
      connectTimeout: 2 * COMMAND_TIMEOUT_MS,
      disconnectTimeout: 0,
      retryStrategy: () => RETRY_MS / 2,
    });
    const lost = (): void => this.#mark(false);
    this.#redis
      .on('ready', () => this.#mark(true))
      .on('error', lost)
      .on('reconnecting', lost);
    // The limit differs by service, so `take` compares the count itself.
    const limiter = (keyPrefix: string): RateLimiterRedis =>
      new RateLimiterRedis({ storeClient: this.#redis, keyPrefix, points: 1, duration: 60 });
    this.#spent = limiter('mcp-2gis:spent');
    this.#pauses = limiter('mcp-2gis:paused');
  }

  get isUp(): boolean {
    return this.#isUp === true;
  }

  /** Waits for the first attempt only. A server starts without Redis too. */
  async connect(): Promise<void> {
    await this.#redis.connect().catch(() => this.#mark(false));
  }

  async take(bucket: Bucket, units: number, perMinute: number): Promise<Admission> {
    const refusal = await this.#ifReachable(() => this.#takeShared(idOf(bucket), units, perMinute));
    return refusal ?? this.#local.take(bucket, units, perMinute);
  }

  async pause(bucket: Bucket, ms: number): Promise<void> {
    await this.#local.pause(bucket, ms);
    await this.#ifReachable(() => this.#pauses.block(idOf(bucket), Math.ceil(ms / 1000)));
  }

  close(): void {
    this.#redis.disconnect();
  }

  /** Undefined where the units are granted. */
  async #takeShared(id: string, units: number, perMinute: number): Promise<Admission | undefined> {
    const pause = await this.#pauses.get(id);
    if (pause) return { state: 'paused', waitMs: pause.msBeforeNext };
    if (perMinute === 0) return undefined;
    const { consumedPoints, msBeforeNext } = await this.#spent.penalty(id, units);
    if (consumedPoints <= perMinute) return undefined;
    // Units given back just as the minute ends would land in the next one, as credit.
    if (msBeforeNext > 2 * COMMAND_TIMEOUT_MS) await this.#spent.reward(id, units);
    return { state: 'full', waitMs: Math.max(1, msBeforeNext) };
  }

  async #ifReachable<T>(command: () => Promise<T>): Promise<T | undefined> {
    if (!this.isUp && performance.now() < this.#retryAt) return undefined;
    try {
      const result = await command();
      this.#mark(true);
      return result;
    } catch {
      this.#retryAt = performance.now() + RETRY_MS;
      this.#mark(false);
      return undefined;
    }
  }

  #mark(isUp: boolean): void {
    if (isUp === this.#isUp) return;
    this.#isUp = isUp;
    if (isUp) this.log('info', 'Redis is reachable: the rate budget is shared');
    else this.log('warn', 'Redis is unreachable: this replica keeps serving on its local rate budget');
  }
}
