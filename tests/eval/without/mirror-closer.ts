import type * as real from '../../../packages/tools/src/places/surroundings.ts';

export * from '../../../packages/tools/src/places/surroundings.ts';

export const isMirrorCloser: typeof real.isMirrorCloser = () => false;
