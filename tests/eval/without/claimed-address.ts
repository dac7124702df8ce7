import * as real from '../../../packages/client/src/verify/verify-name.ts';

export * from '../../../packages/client/src/verify/verify-name.ts';

export const verifyName: typeof real.verifyName = (resolver, claim) =>
  real.verifyName(resolver, { ...claim, address: undefined });
