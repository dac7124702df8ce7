import { encloses } from '../geometry.ts';
import { json, type Reply } from '../http/reply.ts';
import { Ground } from '../world/ground.ts';
import { testograd } from '../world/towns/testograd.ts';
import type { Step } from './travel.ts';

const ground = new Ground(testograd.town.point);

/** One lies inside the other. As at 2GIS, their ids overlap those of the permits and mean something else. */
const ZONES = [
  { id: 3, outline: ground.outline([-2800, -1100, -1500, 900]) },
  { id: 2, outline: ground.outline([-2800, -1100, -2200, 900]) },
];

const PERMITS = [
  { id: 2, name: 'Тестоград. Промзона (дневной)', zones: [3] },
  { id: 3, name: 'Тестоград. Промзона (ночной)', zones: [3] },
  { id: 4, name: 'Тестоград. Комбинат (круглосуточный)', zones: [2, 3] },
];

export const listPermits = (): Reply =>
  json(
    200,
    PERMITS.map(({ id, name, zones }) => ({
      id,
      names: [{ localization: 'Ru', name }],
      pass_zone_ids: zones,
    })),
  );

/** A missing permit does not stop a route, nor turn it. */
export function zonesOf(steps: Step[], permitIds: number[] = []): object {
  const visited = ZONES.filter(({ outline }) => steps.some(({ to }) => encloses(outline, to))).map(
    ({ id }) => id,
  );
  const opened = PERMITS.filter(({ id }) => permitIds.includes(id)).flatMap(({ zones }) => zones);
  return {
    are_truck_pass_zones_ignored: visited.some((id) => !opened.includes(id)),
    visited_pass_zone_ids: visited.length > 0 ? visited : undefined,
  };
}
