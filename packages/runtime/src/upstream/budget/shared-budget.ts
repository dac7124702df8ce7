import { createHash } from 'node:crypto';
import type { Log } from '../../telemetry/log.ts';
import { MemoryBudget } from './memory-budget.ts';
import type { Bucket, Entry, Holder, RateBudget, Take, Usage } from './rate-budget.ts';
import { RedisLink } from './redis-link.ts';
import { PAUSE, SETTLE, TAKE } from './redis-scripts.ts';

type UsageReply = [pausedMs: number, ...entries: [name: string, units: number, expiresInMs: number][]];

const UNLIMITED = Number.MAX_SAFE_INTEGER;

/** Redis never sees a 2GIS key. */
function keysOf(bucket: Bucket): [units: string, ends: string, pause: string] {
  const id = `mcp-2gis:${createHash('sha256').update(bucket).digest('base64url')}`;
  return [`${id}:units`, `${id}:ends`, `${id}:pause`];
}

function readUsage([pausedMs, ...entries]: UsageReply): Usage {
  return {
    pausedMs,
    entries: entries.map(([name, units, expiresInMs]) => {
      const [kind, , ...caller] = name.split(':');
      return { kind: kind as Entry['kind'], caller: caller.join(':'), units, expiresInMs };
    }),
  };
}

/** The budget that replicas share through Redis or Valkey. Each also counts its own units, to fall back on. */
export class SharedBudget implements RateBudget {
  readonly #local = new MemoryBudget();
  readonly #link: RedisLink;

  constructor(url: string, log: Log) {
    this.#link = new RedisLink(url, (problem) => {
      if (problem) log('warn', `${problem}: this replica keeps serving on its local rate budget`);
      else log('info', 'Redis is reachable: the rate budget is shared');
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

  async take(holder: Holder, takes: Take[], usableMs: number): Promise<Usage[] | undefined> {
    const ran = await this.#link.run(
      TAKE,
      takes.flatMap(({ bucket }) => keysOf(bucket)),
      [
        holder.callId,
        holder.caller,
        Math.ceil(usableMs),
        ...takes.flatMap(({ units, ceiling, callerCeiling }) =>
          [units, ceiling, callerCeiling].map((count) => Math.min(count, UNLIMITED)),
        ),
      ],
    );
    if (!ran) return this.#local.take(holder, takes);
    if (ran.reply) return (ran.reply as UsageReply[]).map(readUsage);
    return this.#local.take(
      holder,
      takes.map((take) => ({ ...take, ceiling: UNLIMITED, callerCeiling: UNLIMITED })),
    );
  }

  settle(holder: Holder, bucket: Bucket, units: number, spent: number): void {
    this.#local.settle(holder, bucket, units, spent);
    void this.#link.run(SETTLE, keysOf(bucket), [holder.callId, holder.caller, units, spent]);
  }

  sharePause(bucket: Bucket, ms: number): void {
    const [, , pause] = keysOf(bucket);
    if (ms > 0) void this.#link.run(PAUSE, [pause], [Math.ceil(ms)]);
  }

  close(): void {
    this.#link.close();
  }
}
