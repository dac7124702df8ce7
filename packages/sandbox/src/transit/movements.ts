import { wktPositions } from '../geometry.ts';
import { lineString } from '../navigation/maneuvers.ts';
import { type Phrases, shownDistance } from '../navigation/phrases.ts';
import type { Journey, Leg, Walk } from './planner.ts';
import type { Ride } from './rides.ts';

function passage({ line, stops, terminus, path, metres, seconds, waitSeconds }: Ride, { transit }: Phrases) {
  const { kind, name, colour: color } = line;
  const platforms = stops.map(({ id, point }) => ({ id, geometry: `POINT(${wktPositions([point])})` }));
  return {
    type: 'passage',
    distance: metres,
    moving_duration: seconds,
    waiting_duration: waitSeconds,
    waypoint: { subtype: kind, name: stops[0]?.name, comment: '', combined: false },
    routes: kind === 'metro' ? null : [{ names: [name], subtype: kind, subtype_name: transit.bus, color }],
    platforms: { names: stops.slice(1, -1).map((stop) => stop.name) },
    ...(kind === 'metro' && {
      metro: { line_name: name, color, ui_direction_suggest: `${transit.towards} «${terminus.name}»` },
    }),
    alternatives: [{ geometry: [{ selection: lineString(path) }], platforms }],
  };
}

/** Like every movement, it is named after where it begins: the stop at which the ride before it ended. */
function walkway(walk: Walk, previous: Leg | undefined, subtype: string, phrases: Phrases) {
  const { value, unit } = shownDistance(walk.metres, phrases);
  const name = previous?.kind === 'ride' ? previous.stops.at(-1)?.name : '';
  return {
    type: walk.kind === 'crossing' ? 'crossing' : 'walkway',
    distance: walk.metres,
    moving_duration: walk.seconds,
    waiting_duration: 0,
    waypoint: { subtype, name, comment: `${phrases.transit.onFoot} ${value} ${unit}` },
    routes: null,
    platforms: null,
    alternatives: [{ geometry: [{ selection: lineString(walk.path), z_first: 0, z_last: 0 }] }],
  };
}

function marker(subtype: string, comment: string) {
  const waypoint = { subtype, name: '', comment };
  return { type: 'walkway', distance: 0, moving_duration: 0, waiting_duration: 0, waypoint };
}

/** The legs of each stage in wire form. A marker of no length ends each stage. */
export function movementsOf(stages: Journey[], phrases: Phrases): object[] {
  return stages
    .flatMap((legs, stage) => [
      ...legs.map((leg, index) =>
        leg.kind === 'ride'
          ? passage(leg, phrases)
          : walkway(leg, legs[index - 1], stage + index === 0 ? 'start' : 'pedestrian', phrases),
      ),
      stage === stages.length - 1 ? marker('finish', phrases.arrived) : marker('pedestrian', ''),
    ])
    .map((movement, index) => ({ id: String(index + 1), ...movement }));
}
