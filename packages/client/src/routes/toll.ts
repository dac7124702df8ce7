import type { RoadRoute, RouteSummary } from './route.ts';

function tolledMeters({ route_points = [], total_distance }: RoadRoute): number | undefined {
  let meters = 0;
  let enteredAt: number | undefined;
  for (const { type, distance } of route_points) {
    if (type === 'TollRoadBegin') enteredAt ??= distance;
    if (type === 'TollRoadEnd' && distance !== undefined) {
      meters += distance - (enteredAt ?? 0);
      enteredAt = undefined;
    }
  }
  return Math.round(meters + total_distance - (enteredAt ?? total_distance)) || undefined;
}

export function tollOf(route: RoadRoute): RouteSummary['toll'] {
  const costs = new Map<string | undefined, number>();
  for (const { cost, currency } of route.total_payments ?? []) {
    if (cost > 0) costs.set(currency, (costs.get(currency) ?? 0) + cost);
  }
  const [payment, ...others] = [...costs].map(([currency, cost]) => ({ cost, currency }));
  const distance_meters = tolledMeters(route);
  if (!payment && !distance_meters && !route.filter_road_types?.includes('toll_road')) return undefined;
  return { ...payment, distance_meters, other_currencies: others.length > 0 ? others : undefined };
}
