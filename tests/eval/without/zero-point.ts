import * as real from '../../../packages/geo/src/place/reading.ts';

export * from '../../../packages/geo/src/place/reading.ts';

export const checkPoint: typeof real.checkPoint = (point, note) =>
  point.lat === 0 && point.lon === 0 ? { kind: 'coordinates', point } : real.checkPoint(point, note);
