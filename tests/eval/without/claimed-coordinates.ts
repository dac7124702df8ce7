import type * as real from '../../../packages/tools/src/verify/position.ts';

export * from '../../../packages/tools/src/verify/position.ts';

export const checkCoordinates: typeof real.checkCoordinates = async () => undefined;
