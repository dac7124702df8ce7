import { Refusal } from '@mcp-2gis/upstream/failures';
import type { Need } from '@mcp-2gis/upstream/types';
import { need } from '../spending/needs.ts';
import { USUAL_LIMITS } from './blocks.ts';
import type { Cell, MatrixContext, MatrixOptions } from './request.ts';
import { type Points, TravelTimes } from './travel-times.ts';

export { type Cell, cellSchema, type MatrixContext, type MatrixOptions } from './request.ts';

/** For `context.reserve`: a unit for each cell, in blocks that any key allows. */
export function matrixNeed(rows: number, columns: number, advice?: Need['advice']): Need {
  const blocks = Math.ceil(rows / USUAL_LIMITS.side) * Math.ceil(columns / USUAL_LIMITS.side);
  return need('matrix', rows * columns, advice, blocks);
}

const countOf = (points: Points): number => points.filter((point) => point).length;

/** A call's one table of travel times, reserved as a whole. Where some requests fail, a warning says why. */
export async function fetchCells(
  context: MatrixContext,
  origins: Points,
  destinations: Points,
  options: MatrixOptions & { failsOnRateLimit?: boolean },
): Promise<Cell[][]> {
  await context.reserve([matrixNeed(countOf(origins), countOf(destinations))]);
  // Progress goes on from the lookups of the places.
  const places = origins.length + destinations.length;
  const { cells, failures, isAnswered } = await new TravelTimes(context, options).between(
    origins,
    destinations,
    (done, total) => context.progress(places + done, places + total),
  );
  const rateLimit = failures.find(({ code }) => code === 'rate_limited');
  if (rateLimit && options.failsOnRateLimit) throw rateLimit;
  const [failure] = failures;
  if (failure && !isAnswered) throw failure;
  if (failure) {
    const wait = failure instanceof Refusal && failure.details.retry_after_seconds;
    const advice = wait ? ` Ask for those pairs again in ${wait} s.` : '';
    context.warn('requests_failed', `Some travel times are missing: ${failure.message}${advice}`);
  }
  return cells;
}
