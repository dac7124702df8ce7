import { keepingHours } from './narrowed-rules.ts';
import { planOf, servesMore } from './rules.ts';
import { EFFORT, type Search } from './searches.ts';
import type { Budget } from './source.ts';
import { cautious, type Tours, type WorkingPlan } from './working-plan.ts';

const MOST_ROUNDS = 8;
/** A plan that serves more stops is worth this many requests beyond all that were allowed. */
const MORE_REQUESTS = 6;

/** Fetches what lets unplanned stops in, and times the legs that the sure plan has for other hours. */
export async function fitLastStops(work: WorkingPlan): Promise<void> {
  const { fetcher } = work;
  for (let round = 0; round < MOST_ROUNDS && fetcher.canFetch; round++) {
    const most = { ...fetcher.utmost, requests: fetcher.utmost.requests + MORE_REQUESTS };
    work.tours = await fullerPlan(work, most);
    const isSure = work.tours === work.sure.tours;
    const { units, requests } = fetcher.left;
    const budget = {
      units: requests === 1 ? units : Math.ceil(units / 2),
      requests: Math.min(requests, Math.ceil(requests / 3)),
    };
    const hasFetched = await work.sweep({
      budget,
      most: isSure ? undefined : most,
      extras: await work.legsThatMakeRoom(work.sure.tours),
    });
    if (!hasFetched && isSure) return;
    await work.check(work.sure.tours, EFFORT.repair);
    await work.check(work.tours, EFFORT.draw);
    if (!hasFetched) return;
  }
}

/** A plan that serves more stops than the sure one, on the least luck and change that allow it. Or else the sure one. */
async function fullerPlan(work: WorkingPlan, most: Budget): Promise<Tours> {
  const { rules } = work;
  const sure = work.sure.tours;
  if (planOf(rules, sure).unplanned.length === 0) return sure;
  const from = servesMore(rules, work.tours, sure) ? work.tours : sure;
  const tries: Omit<Search, 'from'>[] = [
    { on: cautious(1), effort: EFFORT.repair },
    ...(work.isByHour
      ? [{ on: cautious(1), effort: EFFORT.check, stricter: keepingHours(rules, from) }]
      : []),
    { on: (byHour) => byHour.fetchedOnly(true), effort: EFFORT.check },
    ...[1, 0, -1.5].map((caution) => ({ on: cautious(caution), effort: EFFORT.check })),
  ];
  for (const search of tries) {
    const plan = await work.searches.settled({ ...search, from });
    if (servesMore(rules, plan, sure) && work.canPay(plan, { ...most, requests: 1 }, most)) return plan;
  }
  return sure;
}
