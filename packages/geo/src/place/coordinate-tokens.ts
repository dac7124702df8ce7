import { asciiDigits } from '@mcp-2gis/spelling';

export type Axis = 'lat' | 'lon';

export type CoordinateToken =
  /** `digits` may hold commas, which are decimal marks or separators. `unit` is a power of 60. */
  | { type: 'number'; digits: string; unit?: number }
  | { type: 'label'; axis: Axis; isXy: boolean }
  | { type: 'hemisphere'; axis: Axis; isNegative: boolean }
  | { type: 'separator' };

const LATITUDE =
  /^(?:lat|latitude?|latitudine|breite|enlem|kenglik|широта|шир|ш|лат|ендік|عرض|العرض|纬度|y)$/;
const LONGITUDE =
  /^(?:lon|lng|long|longitude?|longitudine|länge|boylam|uzunlik|долгота|довгота|долг|дол|д|лон|бойлық|طول|الطول|经度|x)$/;
const HEMISPHERES: [RegExp, Axis, boolean][] = [
  [/^(?:n|north|с|сш|شمال|شمالا)$/, 'lat', false],
  [/^(?:s|south|ю|юш|جنوب|جنوبا)$/, 'lat', true],
  [/^(?:e|east|е|в|вд|شرق|شرقا)$/, 'lon', false],
  [/^(?:w|west|з|зд|غرب|غربا)$/, 'lon', true],
];
const FILLER = /^(?:coordinates?|coords?|gps|location|point|and|координаты|точка|и|خط)$/;
const UNITS = [/^(?:°|deg|degrees?|град)$/, /^(?:'|min|мин)$/, /^(?:"|sec|сек)$/];
const PUNCTUATION = /^[()[\]{}<>:=@.'"`«»&]$/;
const PIECE = /[+-]?\d+(?:[.,]\d+)*(?:e-\d+)?|\p{L}+|\S/gu;

export function axisOf(label: string): Axis | undefined {
  if (LATITUDE.test(label)) return 'lat';
  return LONGITUDE.test(label) ? 'lon' : undefined;
}

/** Lower case, with one spelling for each sign that coordinates use. */
export function plainSigns(text: string): string {
  return asciiDigits(text)
    .replace(/[º˚]/g, '°')
    .replace(/[′’‘´]/g, "'")
    .replace(/[″”“]|''/g, '"')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−‐-―]/g, '-')
    .replaceAll('٫', '.')
    .replace(/[،؛]/g, ';');
}

/** Tells most Cyrillic addresses from coordinates without the cost of `plainSigns`. */
export function startsWithOrdinaryWord(text: string): boolean {
  const word = /^[А-яЁё]{4,}(?=[ ,.-])/.exec(text)?.[0].toLowerCase();
  return word !== undefined && ![LATITUDE, LONGITUDE, FILLER, ...UNITS].some((pattern) => pattern.test(word));
}

/** Undefined when the text holds anything that coordinates do not. */
export function tokenizeCoordinates(text: string): CoordinateToken[] | undefined {
  const tokens: CoordinateToken[] = [];
  const plain = plainSigns(text).replace(/([сювз])\.? ?([шд])(?!\p{L})/gu, '$1$2');
  for (const { 0: piece, index } of plain.matchAll(PIECE)) {
    const last = tokens.at(-1);
    const unit = UNITS.findIndex((pattern) => pattern.test(piece));
    // A quote is a unit only after degrees; elsewhere it is punctuation.
    const before = tokens.at(-2);
    const isUnit = unit === 0 || (unit > 0 && before?.type === 'number' && before.unit !== undefined);
    const axis = axisOf(piece);
    const hemisphere = HEMISPHERES.find(([pattern]) => pattern.test(piece));
    if (/\d/.test(piece)) tokens.push({ type: 'number', digits: piece });
    else if (isUnit && last?.type === 'number') last.unit ??= unit;
    else if (axis) tokens.push({ type: 'label', axis, isXy: piece === 'x' || piece === 'y' });
    else if (hemisphere) tokens.push({ type: 'hemisphere', axis: hemisphere[1], isNegative: hemisphere[2] });
    else if (',;/|'.includes(piece)) tokens.push({ type: 'separator' });
    else if (!PUNCTUATION.test(piece) && !FILLER.test(piece)) return undefined;
    // ".5" must not be read as 5.
    else if (piece === '.' && /^\P{L}?\.\d$/u.test(plain.slice(Math.max(0, index - 1), index + 2)))
      return undefined;
  }
  return tokens;
}
