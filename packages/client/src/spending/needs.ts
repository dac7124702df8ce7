import { SERVICE_HOSTS } from '@mcp-2gis/api';
import type { PlaceReading } from '@mcp-2gis/geo';
import { readText } from '@mcp-2gis/match';
import type { Allowance, Need } from '@mcp-2gis/upstream/types';
import type { CallContext } from '../context.ts';

type Service = keyof typeof SERVICE_HOSTS;

/** For `context.reserve`. Unless told otherwise, each unit is one request. */
export function need(
  service: Service,
  units: number,
  advice?: Need['advice'],
  requests: number = units,
): Need {
  return { host: SERVICE_HOSTS[service], service, units, advice, requests };
}

/** The most that the call can still reserve. */
export const allowanceOf = (context: CallContext, service: Service): Allowance =>
  context.allowance({ host: SERVICE_HOSTS[service], service });

/** For work that may well take less, so that a call is not refused for units that it could never have. */
export function needOfAtMost(
  context: CallContext,
  service: Service,
  units: number,
  requests: number = units,
): Need {
  const allowance = allowanceOf(context, service);
  return need(service, Math.min(units, allowance.units), undefined, Math.min(requests, allowance.requests));
}

/**
 * The first lookup of each distinct place. A second look at a doubtful one takes its own unit, as does the check of
 * coordinates, which a call can do without.
 */
export function lookupNeeds(readings: readonly PlaceReading[]): Need[] {
  const texts = new Set(readings.flatMap((reading) => (reading.kind === 'text' ? [reading.text] : [])));
  const addresses = [...texts]
    .map((text) => readText(text))
    .filter(({ house, hasStreetKind }) => house ?? hasStreetKind).length;
  const advice = (max: number): string => `Pass at most ${max} addresses or names in one call.`;
  return [need('geocoder', addresses, advice), need('places', texts.size - addresses, advice)];
}
