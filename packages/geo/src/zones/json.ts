type JsonObject = Record<string, unknown>;

/** The members of an object. Any other value has none. */
export function membersOf(value: unknown): JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as JsonObject) : {};
}

/** The start of a value, for a message. */
export function excerpt(value: unknown): string {
  const isPlain = (member: unknown): boolean => member === null || typeof member !== 'object';
  const isFlat = isPlain(value) || Object.values(value ?? {}).every(isPlain);
  const text = isFlat ? (JSON.stringify(value) ?? 'nothing') : 'a nested value';
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Exports from a database may quote their numbers. */
export function numberOf(value: unknown): number | undefined {
  if (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  return typeof value === 'number' ? value : undefined;
}

/** Why a zones file cannot be used, in words for the person who made it. */
export class ZoneFileError extends Error {}
