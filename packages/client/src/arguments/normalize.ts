import { isDeepStrictEqual } from 'node:util';
import { didYouMean, fold } from '@mcp-2gis/spelling';
import { type Path, pathText } from '@mcp-2gis/upstream/failures';
import { type ArgumentProblem, quote } from './problems.ts';
import { readNumber, readScalar } from './scalars.ts';
import type { Audience, InputAliases, PublishedSchema } from './schema.ts';
import { SizeGuard } from './size.ts';

type Aliases = InputAliases | undefined;
type Fields = Record<string, unknown>;

/** Added to every call by n8n, Cline, CrewAI, Gemini CLI or Cursor, not chosen by the model. */
const INJECTED_KEYS = new Set([
  'toolCallId',
  'sessionId',
  'chatInput',
  'action',
  'task_progress',
  'security_context',
  'wait_for_previous',
  'random_string',
  '_meta',
]);

/**
 * Rewrites arguments into the published shape wherever they have one meaning. What it cannot read it leaves
 * for the tool's zod schema to refuse; `problems` holds only what that schema could not see.
 */
export class Normalizer {
  readonly problems: ArgumentProblem[] = [];
  readonly #size: SizeGuard;

  constructor(audience: Audience) {
    this.#size = new SizeGuard(audience);
  }

  arguments(given: unknown, schema: PublishedSchema, fields: Record<string, InputAliases>): unknown {
    this.#size.check(given);
    return isBlank(given) ? {} : (this.#value(given, schema, { fields }, []) ?? {});
  }

  #value(given: unknown, schema: PublishedSchema, aliases: Aliases, path: Path): unknown {
    const value = typeof given === 'string' ? this.#unwrapJson(given, schema) : given;
    if (value === null) return undefined;
    if (value instanceof Date) return value.toJSON() ?? String(value);
    if (schema.items) return this.#list(value, schema.items, aliases, path);
    if (schema.type !== 'object') return readScalar(value, schema, aliases);
    if (isFields(value)) return this.#object(value, schema, aliases, path);
    const field = aliases?.shorthand;
    return field === undefined ? value : this.#object({ [field]: value }, schema, aliases, path);
  }

  #unwrapJson(given: string, schema: PublishedSchema): unknown {
    const text = given.trim();
    const isFreeText = schema.type === 'string' && !schema.enum;
    if (!text.startsWith('{') && (isFreeText || !(text.startsWith('[') || text === 'null'))) return given;
    let parsed: unknown;
    try {
      parsed = JSON.parse(text);
    } catch {
      return given;
    }
    this.#size.check(parsed);
    return parsed;
  }

  #list(value: unknown, item: PublishedSchema, aliases: Aliases, path: Path): unknown {
    // Addresses hold commas, and their positions matter. Choices and numbers have neither trait.
    const isRows = item.type === 'object' || (item.type === 'string' && !item.enum);
    if (typeof value === 'string' && /^\[.*\]$/s.test(value.trim())) {
      this.#problem(path, 'looks like a list but is not valid JSON. Send a JSON array, with double quotes.');
      return value;
    }
    const items = Array.isArray(value)
      ? value
      : typeof value === 'string' && !isRows
        ? value.split(',')
        : [value];
    if (typeof value === 'string' && !isRows) this.#size.check(items);
    if (!isRows) {
      return items
        .filter((each) => !isBlank(each) && !meansNothing(each, item))
        .map((each, index) => this.#value(each, item, aliases, [...path, index]));
    }
    const takesText = item.type === 'string' || aliases?.shorthand !== undefined;
    if (takesText && items.length > 1 && items.every(isDegrees)) {
      this.#problem(
        path,
        'holds bare numbers. Each item is one whole place, such as "lat=55.7558,lon=37.6173".',
      );
      return value;
    }
    return items.map((each, index) => {
      const isEmptyRow = isBlank(each) && !(item.type === 'object' && isFields(each));
      if (!isEmptyRow) return this.#value(each, item, aliases, [...path, index]);
      this.#problem([...path, index], 'is blank. Fill it in or remove it.');
      return each;
    });
  }

  #object(given: Fields, schema: PublishedSchema, aliases: Aliases, path: Path): Fields {
    const properties = schema.properties ?? {};
    const fields = aliases?.fields ?? {};
    const result: Fields = {};
    const givenAs: Record<string, string> = {};
    const gathered: Record<string, Fields> = {};

    const put = (name: string, key: string, raw: unknown): void => {
      const property = properties[name];
      if (!property || (meansNothing(raw, property) && !schema.required?.includes(name))) return;
      const value = this.#value(raw, property, fields[name], [...path, name]);
      if (isBlank(value)) return;
      if (!Object.hasOwn(result, name)) {
        result[name] = value;
        givenAs[name] = key;
      } else if (!isDeepStrictEqual(result[name], value)) {
        this.#problem(
          [...path, name],
          `is given twice with different values, as ${givenAs[name]} and as ${key}. Keep one.`,
        );
      }
    };

    for (const [key, value] of Object.entries(given)) {
      if (isBlank(value)) continue;
      const name = Object.hasOwn(properties, key) ? key : propertyMeant(key, properties, fields);
      const gatherer = name === undefined ? gathererOf(key, fields) : undefined;
      if (name !== undefined) put(name, key, value);
      else if (gatherer === undefined) {
        if (path.length > 0 || !INJECTED_KEYS.has(key)) this.#unknown(key, Object.keys(properties), path);
      } else if (!meansNothing(value, { type: 'number' })) {
        gathered[gatherer] = { ...gathered[gatherer], [key.toLowerCase()]: value };
      }
    }
    for (const [name, parts] of Object.entries(gathered)) {
      // Zeros beside the real argument are a model's way to leave numbers empty.
      const isFiller =
        Object.hasOwn(result, name) && Object.values(parts).every((part) => readNumber(part) === 0);
      if (!isFiller) put(name, Object.keys(parts).join(' with '), parts);
    }
    return result;
  }

  #unknown(key: string, known: string[], path: Path): void {
    this.problems.push({
      path: [...path, key],
      describe() {
        const what = path.length === 0 ? 'an argument of this tool' : `a field of ${pathText(path)}`;
        return `${quote(key)} is not ${what}.${didYouMean(key, known)} Allowed: ${known.join(', ') || 'none'}.`;
      },
    });
  }

  #problem(path: Path, problem: string): void {
    this.problems.push({ path, describe: (name) => `${name} ${problem}` });
  }
}

/** Letter case and separators are free, so `withinMinutes` is `within_minutes`. */
function propertyMeant(
  key: string,
  properties: object,
  fields: Record<string, InputAliases>,
): string | undefined {
  const folded = fold(key);
  return Object.keys(properties).find((name) =>
    [name, ...(fields[name]?.names ?? [])].some((each) => fold(each) === folded),
  );
}

function gathererOf(key: string, fields: Record<string, InputAliases>): string | undefined {
  return Object.keys(fields).find((name) => fields[name]?.gathers?.includes(key.toLowerCase()));
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** The ways in which clients and models say "not given". */
function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  if (Array.isArray(value)) return value.length === 0;
  if (isFields(value)) return Object.values(value).every(isBlank);
  return value === null || value === undefined;
}

/** A null that a model or a framework has written out as a word. Free text has to spell it as a language does. */
function meansNothing(value: unknown, schema: PublishedSchema): boolean {
  if (Array.isArray(value))
    return value.every((each) => meansNothing(each ?? 'null', schema.items ?? schema));
  if (typeof value !== 'string') return false;
  const word = value.trim();
  if (schema.type === 'string' && !schema.enum) return /^(null|undefined|None)$/.test(word);
  return (
    /^(null|undefined|none)$/i.test(word) && !(schema.items ?? schema).enum?.includes(word.toLowerCase())
  );
}

function isDegrees(value: unknown): boolean {
  return Math.abs(readNumber(value) ?? Number.NaN) <= 180;
}
