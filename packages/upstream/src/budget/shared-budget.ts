import { createHash, randomBytes } from 'node:crypto';
import * as z from 'zod';
import { MemoryBudget } from './memory-budget.ts';
import type { Bucket, Entry, Holder, RateBudget, Take, Usage } from './rate-budget.ts';
import { RedisLink } from './redis-link.ts';
import { PAUSE, RESTORE, SETTLE, TAKE } from './redis-scripts.ts';

type Log = (level: 'info' | 'warn', message: string, fields?: Record<string, string>) => void;
type UsageReply = [pausedMs: number, ...entries: [name: string, units: number, expiresInMs: number][]];

const change = z.object({ hash: z.string(), callId: z.string(), caller: z.string(), units: z.int() });
const newsSchema = z.object({
  replicas: z.int().optional(),
  took: change.extend({ usableMs: z.number() }).optional(),
  settled: change.extend({ spent: z.int() }).optional(),
});

/** The name of a bucket's hash of units. Redis never sees a 2GIS key. */
const hashOf = (bucket: Bucket): string =>
  `mcp-2gis:${createHash('sha256').update(bucket).digest('base64url')}:units`;

const keysOf = (hash: string): [units: string, ends: string, pause: string] => [
  hash,
  hash.replace(/units$/, 'ends'),
  hash.replace(/units$/, 'pause'),
];

/** JSON has no infinity. */
const numbersOf = ({ units, limit, callerLimit, share, kept }: Take): number[] =>
  [units, limit, callerLimit, share, kept].map((count) => Math.min(count, Number.MAX_SAFE_INTEGER));

function readUsage([pausedMs, ...entries]: UsageReply): Usage {
  return {
    pausedMs,
    weight: 1,
    entries: entries.map(([name, units, expiresInMs]) => {
      const [kind, , ...caller] = name.split(':');
      return { kind: kind as Entry['kind'], caller: caller.join(':'), units, expiresInMs };
    }),
  };
}

/**
 * The budget that replicas share through Redis or Valkey. Each keeps a copy of what all have taken. Without Redis it
 * goes on from that copy, as if every other replica took just what it takes, so that together they keep the limits.
 */
export class SharedBudget implements RateBudget {
  /** Its buckets are named as in Redis. */
  readonly #copy = new MemoryBudget();
  readonly #link: RedisLink;
  /** Starts the ids of this replica's calls. */
  readonly #id = randomBytes(6).toString('hex');
  #replicas = 1;

  constructor(url: string, log: Log) {
    this.#link = new RedisLink(url, {
      onChange: (problem) => {
        if (problem)
          return log('warn', `${problem}: this replica keeps to 1/${this.#replicas} of the rate budget`);
        log('info', 'Redis is reachable: the rate budget is shared');
        this.#restore();
      },
      onNews: (json) => this.#hear(json).catch(() => log('warn', 'A message from Redis could not be read')),
      onDeaf: (problem) =>
        log(
          'warn',
          `${problem} to SUBSCRIBE: while Redis is down, this replica will take the whole rate budget`,
        ),
    });
  }

  get isUp(): boolean {
    return this.#link.problem === undefined;
  }

  /** For `/readyz`. */
  get state(): string {
    return this.isUp ? 'shared' : `local, ${this.#link.problem}`;
  }

  /** A server starts without Redis too. */
  connect(): Promise<void> {
    return this.#link.connect();
  }

  async take(holder: Holder, given: Take[], usableMs: number): Promise<Usage[] | undefined> {
    const takes = given.map((take) => ({ ...take, bucket: hashOf(take.bucket) }));
    const ran = await this.#link.run(
      TAKE,
      takes.flatMap(({ bucket }) => keysOf(bucket)),
      [this.#id + holder.callId, holder.caller, Math.ceil(usableMs), JSON.stringify(takes.map(numbersOf))],
    );
    if (!ran) return this.#copy.take(holder, takes, usableMs, this.#replicas);
    if (ran.reply) return (ran.reply as UsageReply[]).map(readUsage);
    for (const { bucket, units } of takes) this.#copy.hold(holder, bucket, units, usableMs);
    return undefined;
  }

  settle(holder: Holder, bucket: Bucket, units: number, spent: number): void {
    const hash = hashOf(bucket);
    this.#copy.settle(holder, hash, units, spent);
    void this.#link.run(SETTLE, keysOf(hash), [this.#id + holder.callId, holder.caller, units, spent]);
  }

  sharePause(bucket: Bucket, ms: number): void {
    const [, , pause] = keysOf(hashOf(bucket));
    if (ms > 0) void this.#link.run(PAUSE, [pause], [Math.ceil(ms)]);
  }

  close(): void {
    this.#link.close();
  }

  async #hear(json: string): Promise<void> {
    const { replicas, took, settled } = newsSchema.parse(JSON.parse(json));
    this.#replicas = replicas || this.#replicas;
    if ((took ?? settled)?.callId.startsWith(this.#id)) return;
    if (took) this.#copy.hold(took, took.hash, took.units, took.usableMs);
    if (settled) this.#copy.settle(settled, settled.hash, settled.units, settled.spent);
  }

  #restore(): void {
    for (const [hash, entries] of this.#copy.spendings()) {
      const newestFirst = entries.toReversed();
      const args = newestFirst.flatMap(({ caller, units, expiresInMs }) => [
        caller,
        units,
        Math.ceil(expiresInMs),
      ]);
      void this.#link.run(RESTORE, keysOf(hash), args);
    }
  }
}
