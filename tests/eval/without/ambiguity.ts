import * as real from '../../../packages/match/src/contenders.ts';

export * from '../../../packages/match/src/contenders.ts';

export const contenders: typeof real.contenders = (judgements) => real.contenders(judgements).slice(0, 1);
