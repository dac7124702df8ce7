/** The Static API's samples leave these separators bare, and whether it takes them encoded is unknown. */
const BARE_SEPARATORS = /%(?:2C|3A|40)/g;

function encode(value: unknown): string {
  const text = String(value);
  if (/^[\w.,:@-]*$/.test(text)) return text;
  // encodeURIComponent would throw on a lone surrogate.
  return encodeURIComponent(text.toWellFormed()).replace(BARE_SEPARATORS, decodeURIComponent);
}

/** 2GIS wants lists joined by commas, but for the parameters in `repeated`. */
export function serializeQuery(query: object, repeated: readonly string[]): string {
  const pairs: string[] = [];
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    if (!Array.isArray(value)) pairs.push(`${name}=${encode(value)}`);
    else if (repeated.includes(name)) pairs.push(...value.map((item) => `${name}=${encode(item)}`));
    else if (value.length > 0) pairs.push(`${name}=${encode(value.join(','))}`);
  }
  return pairs.join('&');
}
