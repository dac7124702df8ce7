import type * as real from '../../../packages/client/src/places/surroundings.ts';

export * from '../../../packages/client/src/places/surroundings.ts';

export const isMirrorCloser: typeof real.isMirrorCloser = () => false;
