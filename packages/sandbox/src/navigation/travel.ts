import type { Point } from '../geometry.ts';
import type { Edge, RoadKind } from '../world/types.ts';

/** An edge as it is travelled, in either direction. */
export interface Step {
  from: Point;
  to: Point;
  edge: Edge;
}

export type Cost = (edge: Edge) => number;

export interface Totals {
  distance: number;
  duration: number;
}

/** Tonnes and metres. */
export interface Truck {
  mass?: number;
  height?: number;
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

/** A mode, in the traffic that it meets. */
export interface Travel {
  transport: Transport;
  congestion: number;
}

export const ON_FOOT: Travel = { transport: 'walking', congestion: 0 };

const DELAY_AT_PEAK: Record<RoadKind, number> = { street: 0.7, avenue: 1, highway: 0.5, footpath: 0 };
const FILTERED_PENALTY = 20;

const isMotor = (transport: Transport) => MODES[transport].kmPerHour.footpath === 0;

export function mayUse(edge: Edge, transport: Transport, { mass = 0, height = 0 }: Truck = {}): boolean {
  const fits = mass <= (edge.maxTonnes ?? Infinity) && height <= (edge.maxHeightMetres ?? Infinity);
  return MODES[transport].kmPerHour[edge.kind] > 0 && (transport !== 'truck' || fits);
}

export function secondsAlong({ transport, congestion }: Travel, edge: Edge): number {
  const delay = isMotor(transport) ? congestion * DELAY_AT_PEAK[edge.kind] : 0;
  return (edge.metres / metresPerSecond(transport, edge.kind)) * (1 + delay);
}

/** The time for the stretch between a given point and the road. Only a walk counts it. */
export function secondsOffRoad(transport: Transport, metres: number): number {
  return transport === 'walking' ? metres / metresPerSecond('walking', 'footpath') : 0;
}

/** The names by which a filter can avoid a piece of road. Only motor traffic pays tolls. */
export function roadTypesOf(edge: Edge, transport: Transport): string[] {
  return [
    ...(edge.kind === 'highway' ? ['highway'] : []),
    ...(edge.toll && isMotor(transport) ? ['toll_road'] : []),
  ];
}

/** A filter is a preference: it makes a road dear, and does not close it. */
export function costOf(travel: Travel, shortest: boolean, filters: string[] = []): Cost {
  return (edge) =>
    (shortest ? edge.metres : secondsAlong(travel, edge)) *
    (filters.some((type) => roadTypesOf(edge, travel.transport).includes(type)) ? FILTERED_PENALTY : 1);
}

export function sumOver(steps: Step[], measure: Cost): number {
  return steps.reduce((sum, { edge }) => sum + measure(edge), 0);
}

export function measure(travel: Travel, steps: Step[], offRoadMetres: number): Totals {
  const links = travel.transport === 'walking' ? offRoadMetres : 0;
  return {
    distance: Math.round(links + sumOver(steps, (edge) => edge.metres)),
    duration: Math.round(
      secondsOffRoad(travel.transport, links) + sumOver(steps, (edge) => secondsAlong(travel, edge)),
    ),
  };
}
