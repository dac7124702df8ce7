// Sets the terms on which a caller may take a minute's units, and says when it can have those that it lacks.
import { roomFor, type Terms } from '../fair-share.ts';
import type { BilledService } from '../types.ts';
import { type Entry, type Holder, type RateBudget, type Take, type Usage, WINDOW_MS } from './rate-budget.ts';

/** A call's request for more units of one bucket. */
export interface Ask extends BilledService, Omit<Take, keyof Terms> {
  /** What the call already holds or has spent there. */
  callUnits: number;
  /** Whether other callers may spend the same key. */
  sharesKey: boolean;
}

/** Why units cannot be had yet. */
export interface Shortage {
  ask: Ask;
  waitMs: number;
  cause: 'limit' | 'caller_limit' | 'other_callers' | 'pause';
  /** What the call could have now. */
  freeUnits: number;
  /** How many replicas divide the limits among them while Redis is down. Otherwise 1. */
  replicas: number;
}

/** The part of the budget that is kept for a caller who has not asked yet, or may ask again. */
const SPARE_PART = 1 / 20;
/** At most this part is ever kept for others, so below it a take need not look at who they are. */
const MOST_KEPT_PART = 1 / 2;
/** A call of up to this many units may take the spare part. */
const SMALL_CALL_UNITS = 5;
/** A caller that has gone on spending for this long is taken to keep its pace. */
const STEADY_MS = 3000;
const UNUSED: Usage = { entries: [], pausedMs: 0, weight: 1 };

/** What each caller has used and was refused, as of some moment. */
class Tally {
  readonly callers = new Map<string, { used: number; wanted: number }>();
  readonly #spendings = new Map<string, { first: number; last: number }>();
  total = 0;

  constructor(entries: Entry[]) {
    for (const entry of entries) {
      this.add(entry, entry.units);
      if (entry.kind !== 'spent') continue;
      const { caller, expiresInMs: time } = entry;
      const { first = time, last = time } = this.#spendings.get(caller) ?? {};
      this.#spendings.set(caller, { first: Math.min(first, time), last: Math.max(last, time) });
    }
  }

  add({ kind, caller }: Entry, units: number): void {
    const counts = this.callers.get(caller) ?? { used: 0, wanted: 0 };
    counts[kind === 'wanted' ? 'wanted' : 'used'] += units;
    if (kind !== 'wanted') this.total += units;
    if (counts.used + counts.wanted > 0) this.callers.set(caller, counts);
    else this.callers.delete(caller);
  }

  usedBy(caller: string): number {
    return this.callers.get(caller)?.used ?? 0;
  }

  /** Its units a minute, where it has gone on for long enough to tell. */
  paceOf(caller: string): number | undefined {
    const { first = 0, last = 0 } = this.#spendings.get(caller) ?? {};
    const spanMs = last - first;
    return spanMs < STEADY_MS ? undefined : (this.usedBy(caller) * WINDOW_MS) / spanMs;
  }
}

const isShared = ({ sharesKey, limit }: Ask): boolean => sharesKey && Number.isFinite(limit);

/**
 * Past an equal share, a caller leaves each other one what that one is likely to ask for next, up to its own share.
 * Within its share, it still leaves the rest of their minute to those with a slower pace, or it would use up what was left for them.
 */
function termsOf(tally: Tally, caller: string, ask: Ask): Terms {
  if (!isShared(ask)) return { share: 0, kept: 0 };
  const { units, callUnits, limit } = ask;
  const spare = Math.ceil(limit * SPARE_PART);
  const others = [...tally.callers].filter(([name]) => name !== caller);
  const share = limit / Math.max(2, others.length + 1);
  const own = tally.usedBy(caller);
  const ownPace = tally.paceOf(caller) ?? Number.POSITIVE_INFINITY;
  let kept = 0;
  let keptForSlower = 0;
  for (const [name, { used, wanted }] of others) {
    const pace = tally.paceOf(name) ?? 0;
    const upToShare = (likely: number): number => Math.max(0, Math.min(likely, share - used));
    // It may ask again for what it was refused, use as much again, or keep its pace.
    // To keep room for more than a share would let two large calls block each other for good.
    kept += upToShare(Math.max(wanted <= share ? wanted : 0, used, pace - used, used > 0 ? spare : 0));
    if (pace < ownPace) keptForSlower += upToShare(pace - used);
  }
  // One call may take the whole budget, but a run of large ones leaves a newcomer a way in.
  if (callUnits + units > SMALL_CALL_UNITS && own - callUnits > spare)
    kept = Math.max(kept, keptForSlower + spare);
  const capped = (amount: number): number => Math.floor(Math.min(amount, limit * MOST_KEPT_PART));
  const withinReach = own + limit - tally.total - capped(keptForSlower);
  return { share: Math.min(share, Math.max(SMALL_CALL_UNITS, withinReach)), kept: capped(kept) };
}

function freeFor(tally: Tally, caller: string, ask: Ask): number {
  const own = tally.usedBy(caller);
  return Math.min(roomFor(own, ask.limit - tally.total, termsOf(tally, caller, ask)), ask.callerLimit - own);
}

const weighted = (ask: Ask, { weight }: Usage): Ask => ({
  ...ask,
  units: ask.units * weight,
  callUnits: ask.callUnits * weight,
});

/** Empty where the units can be had now. Held units are taken to be spent at once. */
function shortageIn(usage: Usage, caller: string, given: Ask): Shortage[] {
  const { entries, pausedMs, weight: replicas } = usage;
  const ask = weighted(given, usage);
  const pause =
    pausedMs > 0 ? [{ ask, waitMs: pausedMs, cause: 'pause', freeUnits: 0, replicas } as const] : [];
  const tally = new Tally(entries);
  const free = freeFor(tally, caller, ask);
  if (ask.units <= free) return pause;
  const isOverOwnLimit = tally.usedBy(caller) + ask.units > ask.callerLimit;
  const isOverLimit = tally.total + ask.units > ask.limit;
  const cause = isOverOwnLimit ? 'caller_limit' : isOverLimit ? 'limit' : 'other_callers';

  const endOf = ({ kind, expiresInMs }: Entry): number =>
    kind === 'held' ? Math.min(expiresInMs, WINDOW_MS) : expiresInMs;
  const freeing = entries
    .toSorted((a, b) => endOf(a) - endOf(b))
    .find((entry) => {
      tally.add(entry, -entry.units);
      return ask.units <= freeFor(tally, caller, ask);
    });
  // More than a replica's share never comes free, until Redis is back.
  const waitMs = freeing ? endOf(freeing) : WINDOW_MS;
  return [
    { ask: given, waitMs, cause, freeUnits: Math.floor(Math.max(0, free) / replicas), replicas },
    ...pause,
  ];
}

/**
 * Takes the units of every ask, or of none, and then gives the shortage with the longest wait. The store applies the
 * terms atomically. The first are the hardest that there can be; where they refuse, its usage gives the true ones.
 */
export async function takeShares(
  budget: RateBudget,
  holder: Holder,
  asks: Ask[],
  usableMs: number,
): Promise<Shortage | undefined> {
  const { caller } = holder;
  let takes = asks.map((ask) => ({ ...ask, share: 0, kept: isShared(ask) ? ask.limit * MOST_KEPT_PART : 0 }));
  for (;;) {
    const usages = await budget.take(holder, takes, usableMs);
    if (!usages) return undefined;

    const seen = asks.map((ask, index) => ({ ask, usage: usages[index] ?? UNUSED }));
    const shortages = seen.flatMap(({ ask, usage }) => shortageIn(usage, caller, ask));
    if (shortages.length > 0) return shortages.reduce((a, b) => (b.waitMs > a.waitMs ? b : a));
    takes = seen.map(({ ask, usage }) => ({
      ...ask,
      ...termsOf(new Tally(usage.entries), caller, weighted(ask, usage)),
    }));
  }
}
