import * as real from '../../../packages/client/src/arguments/index.ts';

export const takeArguments: typeof real.takeArguments = (given, rules, audience) => {
  const known = Object.entries(given ?? {}).filter(([name]) => name in (rules.schema.properties ?? {}));
  return real.takeArguments(Object.fromEntries(known), rules, audience);
};
