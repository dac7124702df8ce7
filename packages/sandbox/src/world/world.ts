import { Ground } from './ground.ts';
import { highwayEdges } from './roads.ts';
import { buildTown } from './town.ts';
import { primersk } from './towns/primersk.ts';
import { sampleton } from './towns/sampleton.ts';
import { testograd } from './towns/testograd.ts';
import type { MapObject, World } from './types.ts';

function buildWorld(): World {
  const west = new Ground(testograd.town.point);
  const east = new Ground(primersk.town.point);
  const parts = [
    buildTown(testograd, west),
    buildTown(primersk, east),
    buildTown(sampleton, new Ground(sampleton.town.point)),
  ];
  const highway = highwayEdges('Примерское шоссе', west.node([2500, 0]), east.node([-1200, 0]), {
    cost: 300,
    currency: 'RUB',
  });
  return {
    towns: parts.flatMap((part) => part.towns),
    areas: parts.flatMap((part) => part.areas),
    streets: parts.flatMap((part) => part.streets),
    buildings: parts.flatMap((part) => part.buildings),
    businesses: parts.flatMap((part) => part.businesses),
    landmarks: parts.flatMap((part) => part.landmarks),
    edges: [...parts.flatMap((part) => part.edges), ...highway],
    lines: parts.flatMap((part) => part.lines),
    stops: parts.flatMap((part) => part.stops),
    islands: parts.flatMap((part) => part.islands),
    waters: parts.flatMap((part) => part.waters),
  };
}

export const world: World = buildWorld();

/** Everything that the search APIs can return. */
export const mapObjects: MapObject[] = [
  ...world.businesses,
  ...world.buildings,
  ...world.landmarks,
  ...world.stops,
  ...world.streets,
  ...world.areas,
];
