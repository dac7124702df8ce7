import { describe, expect, it } from 'vitest';
import { connect, forThisTest, scripted } from '../support/index.ts';
import { SAMPLE_CALLS } from '../support/samples.ts';

const { tools, close } = await connect({ sandbox: true });
await close();

/** Each way to break one published enum or bound: the value, and what the refusal must name. */
function breaches(schema, sample) {
  if (schema.enum) return [{ value: 'teleport', allowed: schema.enum }];
  const { minimum, maximum, minItems, maxItems, maxLength, items } = schema;
  const element = sample?.[0] ?? items?.enum?.[0] ?? 'Sampleton';
  return [
    minimum !== undefined && { value: minimum - 1, allowed: [minimum] },
    maximum !== undefined && { value: maximum + 1, allowed: [maximum] },
    maxLength !== undefined && { value: 'я'.repeat(maxLength + 1), allowed: [maxLength] },
    minItems > 1 && { value: Array(minItems - 1).fill(element), allowed: [minItems] },
    maxItems !== undefined && { value: Array(maxItems + 1).fill(element), allowed: [maxItems] },
    ...(items ? breaches(items).map(({ value, allowed }) => ({ value: [value], allowed })) : []),
  ].filter(Boolean);
}

async function refusedUnsent(tool, args) {
  const { refusal, standIn } = await scripted({});
  const { code, message } = await refusal(tool, args);
  expect(code).toBe('invalid_argument');
  expect(standIn.requests).toEqual([]);
  return message;
}

describe.each(tools)('$name', ({ name: tool, inputSchema: { properties, required = [] } }) => {
  const sample = SAMPLE_CALLS[tool] ?? {};
  const cases = Object.entries(properties).flatMap(([name, schema]) =>
    breaches(schema, sample[name]).map((breach) => ({ name, ...breach })),
  );

  it.each(cases)(
    'refuses $name outside $allowed, and says what is allowed',
    async ({ name, value, allowed }) => {
      const message = await refusedUnsent(tool, { ...sample, [name]: value });
      const line = message.split('\n').find((sentence) => sentence.startsWith(name));
      for (const word of allowed) expect(line).toContain(String(word));
    },
  );

  it.each(required)('refuses a call without %s', async (name) => {
    expect(await refusedUnsent(tool, { ...sample, [name]: undefined })).toContain(`${name} is required`);
  });

  it('refuses an argument that it does not have', async () => {
    expect(await refusedUnsent(tool, { ...sample, altitude: 3 })).toContain('altitude');
  });
});

it.each([
  ['search_places', { locale: 'null', near: 'None' }, { near: undefined }],
  ['build_route', { avoid: ['null'], departure_time: 'null' }, {}],
  ['search_places', { withinMinutes: 10, openAt: 'null' }, { within_minutes: 10 }],
])('%s takes %j as %j', async (tool, given, meant) => {
  const now = () => new Date('2026-06-01T09:00:00Z');
  const { data } = await forThisTest(connect({ sandbox: true, now }));
  const sample = SAMPLE_CALLS[tool];
  expect(await data(tool, { ...sample, ...given })).toEqual(await data(tool, { ...sample, ...meant }));
});

it('names the argument that a misspelt one was meant to be', async () => {
  expect(await refusedUnsent('search_places', { ...SAMPLE_CALLS.search_places, raduis: 500 })).toMatch(
    /\bradius\b/,
  );
});
