import { world } from '@mcp-2gis/sandbox';
import { expect, test } from 'vitest';
import { building, refOf } from '../places/towns.ts';
import { addressOf, inTown } from './town.ts';

test('a café that is fair for three people', async () => {
  const town = await inTown();
  const homes = ['Лесная улица, 7', 'улица Гагарина, 21', 'улица Гагарина, 26'].map((house) =>
    building(house),
  );

  const { items } = await town.data('search_places', { query: 'кофейня', city: 'Тестоград', limit: 10 });
  const { destinations_by_worst_time: ranking } = await town.data('calculate_distance_matrix', {
    origins: homes.map(addressOf),
    destinations: items.map(({ ref }) => ref),
    transport: 'walking',
  });

  const cafes = [];
  for (const [destination, { ref, name }] of items.entries()) {
    const cafe = world.businesses.find((each) => refOf(each) === ref);
    const walks = await Promise.all(
      homes.map((home) => town.roadRoute(home, cafe, undefined, { transport: 'walking' })),
    );
    const seconds = walks.map(({ total_duration }) => total_duration);
    cafes.push({
      destination,
      to: name,
      worst_seconds: Math.max(...seconds),
      total: seconds[0] + seconds[1] + seconds[2],
    });
  }
  const fairest = cafes.toSorted((a, b) => a.worst_seconds - b.worst_seconds || a.total - b.total);
  expect(ranking).toEqual(fairest.map(({ total, ...cafe }) => cafe));
  expect(ranking).toHaveLength(10);
  // The least travel in all would favour the two who live close together.
  expect(fairest[0].total).toBeGreaterThan(Math.min(...cafes.map(({ total }) => total)));
});
