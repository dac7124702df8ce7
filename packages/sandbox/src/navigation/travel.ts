import type { Point } from '../geometry.ts';
import type { Edge, RoadKind } from '../world/types.ts';

/** An edge as it is travelled, in either direction. */
export interface Step {
  from: Point;
  to: Point;
  edge: Edge;
}

interface Mode {
  /** 0 where the mode may not go. */
  kmPerHour: Record<RoadKind, number>;
  obeysOneWay: boolean;
  routeType: string;
}

function motor(street: number, avenue: number, highway: number, routeType: string): Mode {
  return { kmPerHour: { street, avenue, highway, footpath: 0 }, obeysOneWay: true, routeType };
}

function muscle(speed: number, routeType: string): Mode {
  const kmPerHour = { street: speed, avenue: speed, highway: speed, footpath: speed };
  return { kmPerHour, obeysOneWay: false, routeType };
}

export const MODES = {
  driving: motor(24, 36, 80, 'carrouting'),
  taxi: motor(24, 40, 80, 'taxirouting'),
  motorcycle: motor(27, 42, 85, 'carrouting'),
  truck: motor(18, 30, 65, 'truckrouting'),
  emergency: { ...motor(35, 55, 100, 'carrouting'), obeysOneWay: false },
  bicycle: muscle(15, 'bicyclerouting'),
  scooter: muscle(12, 'scooterrouting'),
  walking: muscle(5, 'pedestrianrouting'),
} satisfies Record<string, Mode>;

export type Transport = keyof typeof MODES;

export function metresPerSecond(transport: Transport, kind: RoadKind): number {
  return MODES[transport].kmPerHour[kind] / 3.6;
}

export function secondsAlong(transport: Transport, edge: Edge): number {
  return edge.metres / metresPerSecond(transport, edge.kind);
}

/** The time for the stretch between a given point and the road. Only a walk counts it. */
export function secondsOffRoad(transport: Transport, metres: number): number {
  return transport === 'walking' ? metres / metresPerSecond('walking', 'footpath') : 0;
}
