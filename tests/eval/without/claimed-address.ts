import * as real from '../../../packages/tools/src/verify/verify-name.ts';

export * from '../../../packages/tools/src/verify/verify-name.ts';

export const verifyName: typeof real.verifyName = (resolver, claim) =>
  real.verifyName(resolver, { ...claim, address: undefined });
