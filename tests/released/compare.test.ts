import { expect, it } from 'vitest';
import { breaksBetween } from './compare.ts';
import released from './tools.snapshot.json';

function after(change) {
  const current = structuredClone(released);
  change({ tools: current, route: current.build_route, args: current.build_route.input.properties });
  return breaksBetween(released, current);
}

it.each([
  ['get_place was removed', ({ tools }) => delete tools.get_place],
  ['build_route was removed from mcp-2gis-routing', ({ route }) => route.servers.pop()],
  ['build_route lost the alias transport: car=driving', ({ route }) => route.aliases.shift()],
  ['build_route arguments.truck.mass was removed', ({ args }) => delete args.truck.properties.mass],
  ['build_route arguments.avoid[] lost the value ban_stairway', ({ args }) => args.avoid.items.enum.pop()],
  ['build_route arguments.points has a tighter maxItems', ({ args }) => args.points.maxItems--],
  ['build_route arguments now requires city', ({ route }) => route.input.required.push('city')],
  [
    'build_route arguments.city changed from string to number',
    ({ args }) => Object.assign(args.city, { type: 'number' }),
  ],
  ['build_route result.link was removed', ({ route }) => delete route.output.properties.link],
  ['build_route result may now lack points', ({ route }) => route.output.required.shift()],
])('sees that %s', (message, change) => {
  expect(after(change)).toEqual([message]);
});

it('lets additions and wider arguments pass', () => {
  const grow = ({ args }) => {
    args.points.maxItems++;
    args.transport.enum.push('boat');
    args.scenic = { type: 'boolean' };
  };
  expect(after(grow)).toEqual([]);
});
