export type JsonObject = Record<string, unknown>;

/** The members of an object. Any other value has none. */
export function membersOf(value: unknown): JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : {};
}

/** The start of a value, for a message. */
export function excerpt(value: unknown): string {
  const isFlat = typeof value !== 'object' || Object.values(value ?? {}).every((v) => typeof v !== 'object');
  const text = isFlat ? (JSON.stringify(value) ?? 'nothing') : 'a nested value';
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
