import { formatPoint, metersBetween, type Point } from '@mcp-2gis/geo';
import type { CallContext } from '../context.ts';

/** A large building's middle can be this far from its street without anything being amiss. */
const FAR_METERS = 250;

/** A trip that starts somewhere else than asked has the wrong length, so the model must hear of it. */
export function warnOfSnap(context: CallContext, asked: Point, snapped: Point | undefined): void {
  const meters = metersBetween(asked, snapped) ?? 0;
  if (!snapped || meters <= FAR_METERS) return;
  context.warn(
    'point_snapped',
    `${formatPoint(asked)} was moved ${meters} m to reach a road, at ${formatPoint(snapped)}. The figures may leave that stretch out.`,
  );
}
