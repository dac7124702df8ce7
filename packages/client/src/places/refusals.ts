import { formatPoint, type Point } from '@mcp-2gis/geo';
import { distinctPlaces } from '@mcp-2gis/match';
import { Refusal, words } from '@mcp-2gis/upstream/failures';
import type { Item } from './item.ts';
import { type Candidate, candidateOf, describe, type Match, placeOf, shorten } from './place.ts';
import { PlaceRefusal } from './place-refusal.ts';
import { ADDRESS_RADIUS_METERS } from './surroundings.ts';
import type { Judgement } from './text-lookup.ts';

const MAX_CANDIDATES = 5;
const PASS_A_CANDIDATE = "pass a candidate's ref (or its coordinates) in its place";

const WHY_INEXACT: Partial<Record<Match, string>> = {
  other_house: 'another house',
  other_city: 'in another town',
  similar_name: 'another name or street',
  street: 'only the street',
  area: 'only the area',
};

const candidatesOf = (hits: Judgement[]): Candidate[] =>
  distinctPlaces(hits).slice(0, MAX_CANDIDATES).map(candidateOf);

export function placeNotFound(input: string): PlaceRefusal {
  return new PlaceRefusal(
    'place_not_found',
    `2GIS has nothing for "${input}". That is not proof that it does not exist.`,
    'Check the spelling and add the city, or pass a nearby address. Do not guess coordinates: ask the user.',
    { input },
  );
}

export function refNotFound(input: string): PlaceRefusal {
  return new PlaceRefusal(
    'place_not_found',
    `2GIS has no object "${input}".`,
    "Pass the place's name or address instead, or a ref copied exactly from an earlier result.",
    { input },
  );
}

export function refDenied({ code, message, nextStep }: Refusal): Refusal {
  return new Refusal(
    code,
    message,
    words`A ref needs the Places service: pass the place's coordinates instead. ${nextStep}`,
  );
}

export function placeAmbiguous(input: string, contenders: Judgement[]): PlaceRefusal {
  const shown = contenders.length > MAX_CANDIDATES ? ` The first ${MAX_CANDIDATES} are listed.` : '';
  return new PlaceRefusal(
    'place_ambiguous',
    `"${input}" matches at least ${contenders.length} different places equally well.${shown}`,
    `Ask the user which is meant, then ${PASS_A_CANDIDATE}; or add its city or street.`,
    { input, candidates: candidatesOf(contenders) },
  );
}

export function placeInexact(input: string, best: Judgement, hits: Judgement[]): PlaceRefusal {
  return new PlaceRefusal(
    'place_inexact',
    `2GIS does not have "${input}". Its closest match is ${WHY_INEXACT[best.match]}: ${describe(placeOf(best.item))}. ${shorten(best.reason)}`,
    `Tell the user. If a candidate will do, ${PASS_A_CANDIDATE}; otherwise correct the place.`,
    { input, match: best.match, candidates: candidatesOf(hits) },
  );
}

export function coordinatesSwapped(point: Point, nearMirror: Item | undefined): PlaceRefusal {
  const suggestion = formatPoint({ lat: point.lon, lon: point.lat });
  const there = nearMirror ? `is near ${describe(placeOf(nearMirror))}` : 'is among addresses';
  return new PlaceRefusal(
    'coordinates_swapped',
    `Latitude and longitude look swapped: ${formatPoint(point)} lies where 2GIS has no address within ` +
      `${ADDRESS_RADIUS_METERS} m, while ${suggestion} ${there}.`,
    'Pass the suggestion in its place. If the point is right as it is, set trust_coordinates to true ' +
      '(DGIS_CHECK_COORDINATES=false turns the check off for the server).',
    { input: formatPoint(point), suggestion },
  );
}

export function placeUnreadable(input: string, reason: string, suggestion?: string): PlaceRefusal {
  return new PlaceRefusal(
    'invalid_argument',
    reason,
    'Pass an address, a name, a ref or lat=..,lon=.. in its place.',
    {
      input,
      suggestion,
    },
  );
}
