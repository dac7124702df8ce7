/** The Static API's samples leave these separators bare, and whether it takes them encoded is unknown. */
const BARE_SEPARATORS = /%(?:2C|3A|40)/g;

function encode(value: unknown): string {
  // Going through UTF-8 replaces a lone surrogate, on which encodeURIComponent would throw.
  return encodeURIComponent(Buffer.from(String(value)).toString()).replace(
    BARE_SEPARATORS,
    decodeURIComponent,
  );
}

/** 2GIS wants lists joined by commas, but for the parameters in `repeated`. */
export function serializeQuery(query: Record<string, unknown>, repeated: readonly string[]): string {
  const pairs: string[] = [];
  for (const [name, value] of Object.entries(query)) {
    if (value === undefined) continue;
    if (!Array.isArray(value)) pairs.push(`${name}=${encode(value)}`);
    else if (repeated.includes(name)) pairs.push(...value.map((item) => `${name}=${encode(item)}`));
    else if (value.length > 0) pairs.push(`${name}=${encode(value.join(','))}`);
  }
  return pairs.join('&');
}
