type Range = readonly [least: number, most: number];

const NOT_NEGATIVE: Range = [0, Number.MAX_SAFE_INTEGER];
/** Ten years, which also keeps every time that is worked out from a duration within what a Date can hold. */
const SECONDS: Range = [0, 10 * 365 * 86_400];

const RANGES = new Map<string, Range>([
  ['lat', [-90, 90]],
  ['lon', [-180, 180]],
  ['timezone_offset', [-12 * 60, 14 * 60]],
  ['total', NOT_NEGATIVE],
  ['cost', NOT_NEGATIVE],
]);

/** A cell of a matrix has its own status, and an odd number there costs that cell and not the paid table. */
function rangeOf(field: string, parent: object): Range | undefined {
  if (field.endsWith('distance')) return 'status' in parent ? undefined : NOT_NEGATIVE;
  if (field.endsWith('duration')) return 'status' in parent ? undefined : SECONDS;
  return RANGES.get(field);
}

/** The path of the first number that nothing on Earth can have. 2GIS's specs give no bounds, so it goes by name. */
export function impossibleValueIn(reply: unknown): string | undefined {
  if (typeof reply !== 'object' || reply === null) return undefined;
  for (const field in reply) {
    const value: unknown = reply[field as keyof typeof reply];
    if (typeof value === 'number') {
      const range = rangeOf(field, reply);
      if (range && !(value >= range[0] && value <= range[1])) return field;
    } else {
      const path = impossibleValueIn(value);
      if (path !== undefined) return `${field}.${path}`;
    }
  }
  return undefined;
}
