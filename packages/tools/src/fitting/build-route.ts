import type { CallContext } from '@mcp-2gis/client/context';
import buildRoute, { type Step } from '@mcp-2gis/client/methods/build-route';
import { formatPoint, lineToGeoJson, simplifyLine } from '@mcp-2gis/geo';
import { handlerOf } from '../handler.ts';
import { pointsOf, takeWithin } from '../size.ts';

/** Shares of a result's size, for all of its routes together. */
const DIRECTIONS_BYTES = 20_000;
const LINE_VERTICES = 300;

function fitSteps(context: CallContext, all: Step[], maxBytes: number): Step[] {
  const steps = takeWithin(
    all.map(({ start: _, ...shown }) => shown),
    maxBytes,
  );
  if (steps.length === all.length) return steps;
  const resume = all[steps.length]?.start?.();
  const from = resume ? `from ${formatPoint(resume)}` : 'for the rest of the way';
  context.warn(
    'truncated',
    `Only the first ${steps.length} of ${all.length} steps are shown; the totals cover the whole route. For the rest, build a route ${from}.`,
  );
  return steps;
}

export default handlerOf(buildRoute, {
  fit(result, context) {
    const summaries = result.routes.map(({ steps: _, geometry: __, ...summary }) => summary);
    const count = Math.max(1, takeWithin(summaries, DIRECTIONS_BYTES).length);
    if (count < summaries.length) {
      context.warn(
        'truncated',
        `Only the first ${count} of ${summaries.length} routes fit. Use fewer points to see more.`,
      );
    }
    const routes = result.routes.slice(0, count).map(({ steps, geometry, ...summary }) => ({
      ...summary,
      steps: steps && fitSteps(context, steps, DIRECTIONS_BYTES / count),
      geometry:
        geometry &&
        lineToGeoJson(simplifyLine(pointsOf(geometry.coordinates), Math.floor(LINE_VERTICES / count))),
    }));
    return { ...result, routes };
  },
});
