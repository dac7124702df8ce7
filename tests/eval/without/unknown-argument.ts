import * as real from '../../../packages/runtime/src/intake/index.ts';

export const takeArguments: typeof real.takeArguments = (given, schema, tool) => {
  const known = Object.entries(given ?? {}).filter(([name]) => name in (schema.properties ?? {}));
  return real.takeArguments(Object.fromEntries(known), schema, tool);
};
