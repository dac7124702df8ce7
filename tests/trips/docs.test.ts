import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inSandbox } from '../places/towns.ts';
import { ROOT } from '../support/index.ts';
import { reasonsOf } from './grid-town.ts';

it('the examples of docs/trips.md leave out just the stops that the page names', async () => {
  const page = readFileSync(join(ROOT, 'docs', 'trips.md'), 'utf8');
  const { data } = await inSandbox({ now: () => new Date('2026-02-27T12:00:00+03:00') });
  const examples = [...page.matchAll(/```json(.*?)```/gs)].map(([, json]) => JSON.parse(json));
  const trips = await Promise.all(examples.map((args) => data('plan_trip', args)));
  expect(trips.map(reasonsOf)).toEqual([{ 0: 'closed' }, { 3: 'capacity' }]);
});
