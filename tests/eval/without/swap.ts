import * as real from '../../../packages/client/src/places/located.ts';

export * from '../../../packages/client/src/places/located.ts';

export const locatePoint: typeof real.locatePoint = (context, point) => real.locatePoint(context, point);
