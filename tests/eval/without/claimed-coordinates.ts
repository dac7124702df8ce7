import type * as real from '../../../packages/client/src/verify/position.ts';

export * from '../../../packages/client/src/verify/position.ts';

export const checkCoordinates: typeof real.checkCoordinates = async () => undefined;
