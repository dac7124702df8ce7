import type { Point } from '../geometry.ts';
import { townBuildings } from './buildings.ts';
import { type Ground, spotsBetween } from './ground.ts';
import { USUAL_HOURS } from './hours.ts';
import { hashOf, idOf } from './ids.ts';
import { townLines } from './lines.ts';
import type { Box, BusinessRow, TownPlan } from './plan.ts';
import { gridStreets, ovalOutline, riverOutline, townEdges } from './roads.ts';
import { rubricOf } from './rubrics.ts';
import type { Area, Building, Business, Street, Town, World } from './types.ts';

const OUTSKIRTS_METRES = 300;

function townAreas(plan: TownPlan, town: Town, ground: Ground): Area[] {
  const xs = plan.northSouth.map(([, x]) => x);
  const ys = plan.eastWest.map(([, y]) => y);
  const limits: Box = [
    Math.min(...xs) - OUTSKIRTS_METRES,
    Math.min(...ys) - OUTSKIRTS_METRES,
    Math.max(...xs) + OUTSKIRTS_METRES,
    Math.max(...ys) + OUTSKIRTS_METRES,
  ];
  const { id, name, point } = town;
  return [
    { id, type: 'adm_div', subtype: 'city', town, name, point, outline: ground.outline(limits) },
    ...plan.areas.map(
      ([name, subtype, box]): Area => ({
        id: idOf(town.name, subtype, name),
        type: 'adm_div',
        subtype,
        town,
        name,
        point: ground.at([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2]),
        outline: ground.outline(box),
      }),
    ),
  ];
}

function townStreets(plan: TownPlan, town: Town, ground: Ground): Street[] {
  return gridStreets(plan).map(({ name, blocks }) => {
    const spots = blocks.flatMap(({ from, to }, index) => spotsBetween(from, to).slice(index === 0 ? 0 : 1));
    const line = spots.map((spot) => ground.node(spot));
    const point = line[line.length >> 1] as Point;
    return { id: idOf(town.name, 'street', name), type: 'street', town, name, point, line };
  });
}

function business(
  [title, key, street, house, rating]: BusinessRow,
  town: Town,
  buildings: Building[],
  ownHours: TownPlan['hours'],
): Business {
  const building = buildings.find(({ addresses }) =>
    addresses.some((address) => address.street === street && address.number === house),
  );
  if (!building) throw new Error(`${town.name} has no ${street} ${house} for ${title}`);
  const rubric = rubricOf(key, town.language);
  const id = idOf(town.name, key, title, street, house);
  const { [`${title} ${house}`]: hours = USUAL_HOURS[key] } = ownHours;
  return {
    id,
    type: 'branch',
    town,
    title,
    name: title.toLowerCase().includes(rubric.kind) ? title : `${title}, ${rubric.kind}`,
    building,
    addressName: building.addressName,
    point: building.point,
    rubric,
    reviews: rating === undefined ? undefined : { rating, count: 5 + (hashOf(id) % 400) },
    hours: hours ?? undefined,
  };
}

export function buildTown(plan: TownPlan, ground: Ground): World {
  const town: Town = { id: idOf(plan.town.name), ...plan.town };
  const buildings = townBuildings(plan, town, ground);
  return {
    towns: [town],
    areas: townAreas(plan, town, ground),
    streets: townStreets(plan, town, ground),
    buildings,
    businesses: plan.businesses.map((row) => business(row, town, buildings, plan.hours)),
    landmarks: plan.landmarks.map(({ at, ...landmark }) => ({
      id: idOf(town.name, landmark.type, landmark.name),
      town,
      point: ground.at(at),
      ...landmark,
    })),
    edges: townEdges(plan, ground),
    ...townLines(plan, town, ground),
    waters: [
      ...(plan.river ? [riverOutline(plan.river.y, ground)] : []),
      ...(plan.island ? [ovalOutline(plan.island.at, 560, 310, ground)] : []),
    ],
    islands: plan.island ? [ovalOutline(plan.island.at, 260, 140, ground)] : [],
  };
}
