import type { BuildRouteRequest, buildRouteEnums } from '@mcp-2gis/api';
import { arg, words } from '@mcp-2gis/upstream/failures';
import * as z from 'zod';
import type { CallContext } from '../context.ts';
import type { Conflict } from '../inputs/conflicts.ts';
import type { Locale } from '../inputs/locale.ts';
import { type AvoidedArea, avoidedAreaSchema } from './restrictions/areas.ts';
import type { Permit, PermitList } from './restrictions/permits.ts';

type RouteBody = Required<BuildRouteRequest['body']>;

export type Transport = RouteBody['transport'] | 'public_transport';
type Avoidance = (typeof buildRouteEnums.filters)[number];
export type Measures = Omit<NonNullable<RouteBody['params']['truck']>, 'pass_zone_pass_ids'>;

/** How a journey is made, in every tool that travels. `restrictRoute` and `restrictMatrix` give it. */
export interface TravelOptions {
  transport: Transport;
  route_mode?: RouteBody['route_mode'];
  avoid?: Avoidance[];
  avoid_areas?: AvoidedArea[];
  truck?: Measures & { permits?: Permit[] };
  /** Names the zones that a truck enters. */
  permitList?: PermitList;
}

export interface RouteOptions extends TravelOptions {
  locale?: Locale;
  include_steps?: boolean;
  alternatives?: number;
}

/** Options whose areas and permits may still be names. */
export type Asked<Options> = Omit<Options, 'avoid_areas' | 'truck'> & {
  avoid_areas?: unknown[];
  truck?: Measures;
};

const BY_MOTOR: Avoidance[] = ['toll_road', 'dirt_road', 'ferry', 'highway'];
const ON_TWO_WHEELS: Avoidance[] = ['highway', 'ban_car_road', 'ban_stairway'];

/** 2GIS accepts a filter that is foreign to the transport, and ignores it without a word. */
export const AVOIDABLE: Record<Transport, Avoidance[]> = {
  driving: BY_MOTOR,
  taxi: BY_MOTOR,
  motorcycle: BY_MOTOR,
  truck: BY_MOTOR,
  emergency: [],
  bicycle: ON_TWO_WHEELS,
  scooter: ON_TWO_WHEELS,
  walking: ['dirt_road', 'ferry', 'highway', 'ban_stairway'],
  public_transport: [],
};

const MAX_WALKING_POINTS = 5;
const MAX_ALTERNATIVES_WITHOUT_CAR = 2;

export function travelConflicts(options: Asked<TravelOptions>): Conflict[] {
  const { transport, route_mode, avoid = [], avoid_areas = [], truck } = options;
  const avoidable = AVOIDABLE[transport];
  const foreign = avoid.filter((kind) => !avoidable.includes(kind));
  return [
    {
      when: foreign.length > 0,
      message: words`${arg('avoid')} cannot hold ${foreign.join(', ')} for ${transport}, which can avoid ${avoidable.join(', ') || 'nothing'}.`,
      nextStep: words`Remove ${foreign.join(', ')} from ${arg('avoid')}.`,
    },
    {
      when: truck !== undefined && transport !== 'truck',
      message: words`${arg('truck')} has no effect on ${transport}.`,
      nextStep: words`Set ${arg('transport')} to truck, or leave out ${arg('truck')}.`,
    },
    {
      when: avoid_areas.length > 0 && transport === 'public_transport',
      message: words`2GIS cannot keep public_transport out of ${arg('avoid_areas')}.`,
      nextStep: words`Leave out ${arg('avoid_areas')}, or choose another transport.`,
    },
    {
      when: route_mode === 'shortest' && transport === 'public_transport',
      message: '`route_mode: shortest` does not exist for public_transport.',
      nextStep: 'Leave out route_mode.',
    },
  ];
}

export function routeConflicts(options: Asked<RouteOptions>, pointCount: number): Conflict[] {
  const { transport, alternatives = 0 } = options;
  return [
    ...travelConflicts(options),
    {
      when: transport === 'walking' && pointCount > MAX_WALKING_POINTS,
      message: `A walking route takes at most ${MAX_WALKING_POINTS} points, not ${pointCount}.`,
      nextStep: `Split it into routes of at most ${MAX_WALKING_POINTS} points, each starting where the last ends.`,
    },
    {
      when:
        alternatives > MAX_ALTERNATIVES_WITHOUT_CAR &&
        !['driving', 'taxi', 'motorcycle', 'public_transport'].includes(transport),
      message: words`${arg('alternatives')} is at most ${MAX_ALTERNATIVES_WITHOUT_CAR} for ${transport}.`,
      nextStep: `Set alternatives to ${MAX_ALTERNATIVES_WITHOUT_CAR} or less.`,
    },
  ];
}

const TRUCK_MEASURES = ['mass', 'max_perm_mass', 'axle_load', 'height', 'width', 'length'] as const;

/** 2GIS fills in each measure that is left out, and no truck has one of 0. */
export function warnOfMissingMeasures(context: CallContext, { transport, truck }: TravelOptions): void {
  const missing = TRUCK_MEASURES.filter((measure) => !truck?.[measure]);
  if (transport !== 'truck' || missing.length === 0) return;
  context.warn(
    'truck_unspecified',
    `Not given for the truck: ${missing.join(', ')}. 2GIS assumes its own, probably a van's, so it may use a road that is barred to this truck.`,
  );
}

export const trafficModeSchema = z
  .enum(['live', 'statistics', 'timetable', 'none'])
  .describe(
    'What the travel time rests on: traffic now, the usual traffic at that time, a timetable, or no traffic.',
  );

export function trafficModeOf(
  { transport, route_mode }: Pick<TravelOptions, 'transport' | 'route_mode'>,
  departure: Date | undefined,
): z.infer<typeof trafficModeSchema> {
  if (transport === 'public_transport') return 'timetable';
  if (route_mode === 'shortest' || ['walking', 'bicycle', 'scooter'].includes(transport)) return 'none';
  return departure ? 'statistics' : 'live';
}

const measure = z.number().optional();

export const travelSchema = z.object({
  transport: z.string().describe('The transport that was used.'),
  traffic_mode: trafficModeSchema,
  route_mode: z.string().optional().describe('As given in the call.'),
  avoid: z.array(z.string()).optional().describe('As given in the call.'),
  avoid_areas: z
    .array(avoidedAreaSchema)
    .optional()
    .describe('The areas that were kept out of, zones first.'),
  truck: z
    .object({
      mass: measure.describe('The actual weight in tonnes.'),
      max_perm_mass: measure.describe('The greatest permitted weight in tonnes.'),
      axle_load: measure.describe('In tonnes.'),
      height: measure.describe('In metres.'),
      width: measure.describe('In metres.'),
      length: measure.describe('In metres.'),
      dangerous_cargo: z.boolean().optional().describe('Whether it carries dangerous goods.'),
      explosive_cargo: z.boolean().optional().describe('Whether it carries explosives.'),
      permits: z.array(z.string()).optional().describe('The permits that 2GIS was sent, by its own names.'),
    })
    .optional()
    .describe('As given in the call.'),
});

/** The options that were used, for the result to repeat. */
export function travelOf(options: TravelOptions, departure: Date | undefined): z.infer<typeof travelSchema> {
  const { transport, route_mode, avoid, avoid_areas, truck } = options;
  return {
    transport,
    traffic_mode: trafficModeOf(options, departure),
    route_mode,
    avoid,
    avoid_areas: avoid_areas?.map(({ name, place, widening }) => ({ name, place, widened: widening })),
    truck: truck && { ...truck, permits: truck.permits?.map(({ name }) => name) },
  };
}
