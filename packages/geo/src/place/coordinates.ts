import { formatPoint } from '../geometry/point.ts';
import { type Axis, type CoordinateToken, plainSigns, tokenizeCoordinates } from './coordinate-tokens.ts';
import {
  checkConventional,
  checkPoint,
  checkXy,
  HALF_A_PAIR,
  HOW_TO_WRITE,
  type Reading,
  unreadable,
} from './reading.ts';

type Marker = Extract<CoordinateToken, { axis: Axis }>;

interface Angle {
  /** Degrees, minutes and seconds, as far as given. */
  parts: string[];
  markers: Marker[];
}

/** Splits `55,75`, `55.75,37.61` or `55,75,37,61` into numbers with decimal points. */
function splitAtCommas(digits: string): string[] {
  const pieces = digits.split(',');
  if (digits.includes('.') || pieces.length % 2 === 1) return pieces;
  return pieces.flatMap((piece, i) => (i % 2 === 0 ? `${piece}.${pieces[i + 1]}` : []));
}

/** Groups numbers into angles, and gives each angle its label and hemisphere. */
function readAngles(tokens: CoordinateToken[]): Angle[] {
  const countOf = (type: string) => tokens.filter((token) => token.type === type).length;
  const mayOmitUnits = countOf('hemisphere') === 2 && countOf('number') > 2;
  const hasTwoDegreeSigns =
    tokens.filter((token) => token.type === 'number' && token.unit === 0).length === 2;
  const angles: Angle[] = [];
  const owners: [Marker, number][] = [];
  tokens.forEach((token, i) => {
    const previous = tokens[i - 1];
    if (token.type === 'number') {
      const open = previous?.type === 'number' ? angles.at(-1)?.parts : undefined;
      const continues = token.unit === undefined ? mayOmitUnits || hasTwoDegreeSigns : token.unit > 0;
      const numbers = splitAtCommas(token.digits);
      if (open && continues) {
        if (token.unit === 2 && open.length === 1) open.push('0');
        open.push(...numbers);
      } else angles.push(...numbers.map((number) => ({ parts: [number], markers: [] })));
    } else if (token.type !== 'separator') {
      // Two markers of a type go to the two angles in order; a lone one goes to the angle that it touches.
      const trails =
        previous?.type === 'number' && (token.type === 'hemisphere' || tokens[i + 1]?.type !== 'number');
      const isSecond = owners.some(([marker]) => marker.type === token.type);
      const touched = angles.length - Number(trails);
      owners.push([token, countOf(token.type) === 2 ? Number(isSecond) : touched]);
    }
  });
  for (const [marker, owner] of owners) (angles[owner] ?? angles.at(-1))?.markers.push(marker);
  return angles;
}

/** NaN when the parts do not make an angle. */
function degreesOf({ parts, markers }: Angle): number {
  const [degrees = 0, minutes = 0, seconds = 0] = parts.map(Number);
  const isSixtieth = (value: number) => value >= 0 && value < 60;
  const hasEarlyFraction = parts.slice(0, -1).some((part) => part.includes('.'));
  if (parts.length > 3 || hasEarlyFraction || !isSixtieth(minutes) || !isSixtieth(seconds)) return Number.NaN;
  const size = Math.abs(degrees) + minutes / 60 + seconds / 3600;
  return hasMinus(parts) || markers.some((m) => m.type === 'hemisphere' && m.isNegative) ? -size : size;
}

const hasMinus = (parts: string[]): boolean => parts[0]?.startsWith('-') === true;

function readPair(first: Angle, second: Angle, isBracketed: boolean): Reading {
  const [a, b] = [degreesOf(first), degreesOf(second)];
  if (!Number.isFinite(a + b)) {
    return unreadable(`These are not valid degrees, or minutes and seconds below 60. ${HOW_TO_WRITE}`);
  }
  const votesForLatitudeFirst = [
    ...first.markers.map(({ axis }) => axis === 'lat'),
    ...second.markers.map(({ axis }) => axis === 'lon'),
  ];
  const asWritten = { lat: a, lon: b };
  const reversed = { lat: b, lon: a };
  if (new Set(votesForLatitudeFirst).size > 1) {
    return unreadable(
      `The labels conflict: this could be ${formatPoint(asWritten)} or ${formatPoint(reversed)}.`,
    );
  }
  const point = votesForLatitudeFirst[0] === false ? reversed : asWritten;
  for (const { parts, markers } of [first, second]) {
    const hemisphere = markers.find((marker) => marker.type === 'hemisphere');
    if (hemisphere && hasMinus(parts) && !hemisphere.isNegative) {
      const other = { ...point, [hemisphere.axis]: -point[hemisphere.axis] };
      return unreadable(
        `A minus sign contradicts the hemisphere: this could be ${formatPoint(point)} or ${formatPoint(other)}.`,
      );
    }
  }
  if (first.markers.some((marker) => marker.type === 'label' && marker.isXy)) return checkXy(point);
  if (votesForLatitudeFirst.length > 0 || !isBracketed) return checkPoint(point);
  return checkConventional(point, 'latitude first', 'in GeoJSON order');
}

/** `55,75,37` has its decimal comma in one of two places. */
function readThreeNumbers(digits: string): Reading {
  const [a, b, c] = digits.split(',');
  const early = formatPoint({ lat: Number(`${a}.${b}`), lon: Number(c) });
  const late = formatPoint({ lat: Number(a), lon: Number(`${b}.${c}`) });
  return unreadable(`The commas can be read two ways: ${early} or ${late}.`);
}

/** In `55.75-37.61` the dash is a separator or a minus sign. */
function readDashedPair(text: string): Reading | undefined {
  const match = /^[([]?(-?\d+[.,]\d{2,})(?: ?- |-)(\d+[.,]\d{2,})[)\]]?$/.exec(plainSigns(text));
  if (!match) return undefined;
  const [lat = 0, lon = 0] = match.slice(1).map((number) => Number(number.replace(',', '.')));
  return unreadable(
    `The dash can be read two ways: ${formatPoint({ lat, lon })} or ${formatPoint({ lat, lon: -lon })}.`,
  );
}

/** Reads a pair in free form. Undefined when the text is not meant as coordinates. */
export function readCoordinates(text: string): Reading | undefined {
  const dashed = readDashedPair(text);
  if (dashed) return dashed;
  const tokens = tokenizeCoordinates(text);
  if (!tokens) return undefined;
  const numbers = tokens.filter((token) => token.type === 'number');
  const only = numbers.length === 1 ? numbers[0]?.digits : undefined;
  if (only === '0,0') return checkPoint({ lat: 0, lon: 0 });
  if (only && /^-?\d+,\d+,\d+$/.test(only) && /,\d{3}/.test(only)) return readThreeNumbers(only);

  const angles = readAngles(tokens);
  const markers = angles.flatMap((angle) => angle.markers);
  const degrees = angles.map((angle) => angle.parts[0] ?? '');
  // Whole numbers alone are an address, and so is a single letter beside them: "7, 12", "д. 7", "5 E 12".
  const isDeclared =
    /°|lat|lon|lng|шир|долг/.test(plainSigns(text)) ||
    markers.some(({ type, axis }) => markers.some((other) => other.type === type && other.axis !== axis));
  const isPrecise = degrees.some((number) => /\.\d{3}/.test(number));
  const [first, second] = angles;
  if (!first) return undefined;
  // "360°" is a name.
  const isQualified = markers.length > 0 || first.parts.length > 1;
  if (!second) return (isDeclared && isQualified) || isPrecise ? HALF_A_PAIR : undefined;
  if (angles.length > 2) {
    return isDeclared || isPrecise
      ? unreadable(`A point has two numbers, and this has ${angles.length}. ${HOW_TO_WRITE}`)
      : undefined;
  }
  const isBracketed = text.startsWith('[');
  const isPair = isDeclared || degrees.some((n) => n.includes('.')) || degrees.every((n) => Number(n) === 0);
  return isPair ? readPair(first, second, isBracketed) : undefined;
}

const NUMBER = String.raw`([+-]?\d+(?:\.\d+)?)`;
const WKT_POINT = new RegExp(
  String.raw`^(?:srid=4326; ?)?point ?(?:zm? ?)?\( ?${NUMBER} ${NUMBER}(?: [+-]?[\d.]+){0,2} ?\)$`,
);

/** WKT puts longitude first. */
export function readWktPoint(text: string): Reading | undefined {
  const plain = plainSigns(text);
  const match = WKT_POINT.exec(plain);
  if (match) return checkPoint({ lat: Number(match[2]), lon: Number(match[1]) });
  if (/^(?:srid=|(?:multi)?(?:point|linestring|polygon) ?(?:zm? ?)?(?:\([ (]*[+-]?\d|empty$))/.test(plain)) {
    return unreadable(`Of WKT, only POINT(longitude latitude) in WGS 84 is a place. ${HOW_TO_WRITE}`);
  }
  return undefined;
}
