import { expect, it, vi } from 'vitest';
import { ALMATY_ROUTE, almatyScript, FIVE_STOPS, fiveStopScript, TOKEN_BUDGETS } from '../support/budgets.ts';
import { catalogItems, describeShared, scripted, textOf } from '../support/index.ts';
import { definitionTokens, tokensIn } from '../support/tokens.ts';
import { TEN_CAFES } from '../support/town-data.ts';

it('the tool definitions fit their budget, on average', async () => {
  const { tools } = await scripted({});
  expect(definitionTokens(tools) / tools.length).toBeLessThanOrEqual(TOKEN_BUDGETS.averageTool);
});

it('ten places, in Cyrillic, fit their budget', async () => {
  const { call } = await scripted({ places: catalogItems(TEN_CAFES) });
  const result = await call('search_places', { query: 'кафе' });
  expect(result.structuredContent.items).toHaveLength(10);
  expect(tokensIn(textOf(result))).toBeLessThanOrEqual(TOKEN_BUDGETS.tenPlaces);
});

describeShared('the recorded Almaty route', () => {
  it('fits its budget with steps', async () => {
    const result = await (await scripted(almatyScript())).call(...ALMATY_ROUTE);
    expect(result.structuredContent.routes[0].steps.length).toBeGreaterThan(2);
    expect(tokensIn(textOf(result))).toBeLessThanOrEqual(TOKEN_BUDGETS.almatyRoute);
  });
});

it('five stops by address take two round trips: all the lookups at once, then the route', async () => {
  const held = [];
  const hold = (responder) => (response, request) => held.push(() => responder(response, request));
  const result = (await scripted(fiveStopScript(hold))).data(...FIVE_STOPS);
  for (const requests of [5, 1]) {
    await vi.waitUntil(() => held.length === requests, { timeout: 30_000 });
    for (const answer of held.splice(0)) answer();
  }
  expect((await result).points).toHaveLength(5);
});
