// Readers of variables. No message repeats a value: it may be a key pasted into the wrong variable.

export type Env = Record<string, string | undefined>;

/** A mistake in a flag, variable or file. Its message is all that the user needs to see. */
export class StartupError extends Error {}

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const OUR_VARIABLES = /^(DGIS_|OTEL_|(MAPGL|ROUTING)_API_KEY$|(HTTPS?|NO)_PROXY$)/i;

const BOOLEAN_WORDS = new Map([
  ...['true', '1', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', '0', 'no', 'off'].map((word) => [word, false] as const),
]);

export function readBoolean(word: string): boolean | undefined {
  return BOOLEAN_WORDS.get(word.toLowerCase());
}

/** What a client leaves behind where it has no value to fill in: `${NAME}`, `$NAME`, `%NAME%` or `{{NAME}}`. */
export const isPlaceholder = (value: string): boolean =>
  /^(\$\{.*\}|\$[A-Z_][A-Z\d_]*|%\w+%|\{\{.*\}\})$/.test(value.trim());

/** A blank and a placeholder count as unset. */
export function text(env: Env, name: string): string | undefined {
  const value = env[name]?.trim();
  return value && !isPlaceholder(value) ? value : undefined;
}

/** For a variable whose absence would open the server, or leak or overspend the key. There a placeholder is an error. */
export function filledText(env: Env, name: string): string | undefined {
  if (!isPlaceholder(env[name] ?? '')) return text(env, name);
  throw new StartupError(
    `${name} holds a placeholder that was not filled in. Give it a value, or remove it.`,
  );
}

export function placeholderWarnings(env: Env): string[] {
  return Object.keys(env)
    .filter((name) => OUR_VARIABLES.test(name) && isPlaceholder(env[name] ?? ''))
    .map((name) => `${name} holds a placeholder that was not filled in, so it counts as unset.`);
}

export function list(env: Env, name: string): string[] {
  return (
    text(env, name)
      ?.split(/[\s,;]+/)
      .filter(Boolean) ?? []
  );
}

export function wholeNumber(env: Env, name: string, minimum: number): number | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= minimum && Number(value) <= LONGEST_TIMER_MS)
    return Number(value);
  throw new StartupError(
    `${name} must be a whole number from ${minimum} to ${LONGEST_TIMER_MS}, in digits only.`,
  );
}

export function flag(env: Env, name: string): boolean | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  const meaning = readBoolean(value);
  if (meaning === undefined) throw new StartupError(`${name} must be true or false.`);
  return meaning;
}

/** Libraries decode an address's user name and password only when they connect, and throw on a bare `%`. */
export function requireEncodedCredentials(name: string, address: string): void {
  const { username, password } = new URL(address);
  try {
    decodeURIComponent(`${username}:${password}`);
  } catch {
    throw new StartupError(`In ${name}, write each % of the user name and password as %25.`);
  }
}
