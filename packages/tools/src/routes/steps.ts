import { formatPoint } from '@mcp-2gis/geo';
import type { CallContext } from '../context.ts';
import { shorten } from '../places/place.ts';
import { takeWithin } from '../results/size.ts';
import { joinLines, type RoadRoute, type Step } from './route.ts';

export function stepsOf(
  context: CallContext,
  { maneuvers }: RoadRoute,
  maxBytes: number,
): Step[] | undefined {
  if (!maneuvers) return undefined;
  const all = maneuvers.map(({ comment, outcoming_path: path }) => {
    const street = path?.names?.join(', ');
    return {
      instruction: shorten(comment),
      street: street && !comment?.includes(street) ? shorten(street) : undefined,
      distance_meters: path?.distance,
      duration_seconds: path?.duration,
    };
  });
  const steps = takeWithin(all, maxBytes);
  if (steps.length < all.length) {
    const [resume] = joinLines(maneuvers[steps.length]?.outcoming_path?.geometry ?? []);
    const from = resume ? `from ${formatPoint(resume)}` : 'for the rest of the way';
    context.warn(
      'truncated',
      `Only the first ${steps.length} of ${all.length} steps are shown; the totals cover the whole route. For the rest, build a route ${from}.`,
    );
  }
  return steps;
}
