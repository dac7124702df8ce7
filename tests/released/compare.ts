import type { InputAliases, PublishedSchema } from '@mcp-2gis/runtime/tool';

interface ReleasedTool {
  servers: string[];
  aliases: string[];
  input: PublishedSchema;
  output: PublishedSchema;
}

export type Snapshot = Record<string, ReleasedTool>;

/** Every unpublished spelling that a tool takes, as `argument: spelling`. */
export function aliasesOf(fields: Record<string, InputAliases> = {}, prefix = ''): string[] {
  return Object.entries(fields).flatMap(
    ([name, { names = [], gathers = [], values = {}, shorthand, fields: inner }]) => [
      ...[...names, ...gathers, ...Object.entries(values).map((pair) => pair.join('='))].map(
        (alias) => `${prefix}${name}: ${alias}`,
      ),
      ...(shorthand ? [`${prefix}${name}: a plain ${shorthand}`] : []),
      ...aliasesOf(inner, `${prefix}${name}.`),
    ],
  );
}

const missingFrom = (now: string[] = [], released: string[] = []): string[] =>
  released.filter((each) => !now.includes(each));

function inputBreaks(was: PublishedSchema, now: PublishedSchema): string[] {
  const lower = (['minimum', 'minItems'] as const).filter(
    (key) => (now[key] ?? -Infinity) > (was[key] ?? -Infinity),
  );
  const upper = (['maximum', 'maxItems'] as const).filter(
    (key) => (now[key] ?? Infinity) < (was[key] ?? Infinity),
  );
  return [
    ...[...lower, ...upper].map((key) => `has a tighter ${key}`),
    ...(now.enum && !was.enum ? ['has become an enum'] : []),
    ...missingFrom(was.required, now.required).map((name) => `now requires ${name}`),
  ];
}

function schemaBreaks(
  path: string,
  was: PublishedSchema,
  now: PublishedSchema | undefined,
  isInput: boolean,
): string[] {
  if (!now) return [`${path} was removed`];
  const isWider = isInput && was.type === 'integer' && now.type === 'number';
  if (was.type !== now.type && !isWider) return [`${path} changed from ${was.type} to ${now.type}`];
  const own = [
    ...(now.enum ? missingFrom(now.enum, was.enum).map((value) => `lost the value ${value}`) : []),
    ...(isInput
      ? inputBreaks(was, now)
      : missingFrom(now.required, was.required).map((name) => `may now lack ${name}`)),
  ];
  return [
    ...own.map((problem) => `${path} ${problem}`),
    ...(was.items ? schemaBreaks(`${path}[]`, was.items, now.items, isInput) : []),
    ...Object.entries(was.properties ?? {}).flatMap(([name, inner]) =>
      schemaBreaks(`${path}.${name}`, inner, now.properties?.[name], isInput),
    ),
  ];
}

/** What a program written against `released` could no longer rely on. */
export function breaksBetween(released: Snapshot, current: Snapshot): string[] {
  return Object.entries(released).flatMap(([name, was]) => {
    const now = current[name];
    if (!now) return [`${name} was removed`];
    return [
      ...missingFrom(now.servers, was.servers).map((server) => `${name} was removed from ${server}`),
      ...missingFrom(now.aliases, was.aliases).map((alias) => `${name} lost the alias ${alias}`),
      ...schemaBreaks(`${name} arguments`, was.input, now.input, true),
      ...schemaBreaks(`${name} result`, was.output, now.output, false),
    ];
  });
}
