// The one reader of JSON Schema as OpenAPI 3.0 and 3.1 write it. The generator and the diff both build on it.
import { canonical, isObject, type JsonObject, listOf } from '../json.ts';
import { lookUp } from '../specs/inline-refs.ts';
import { isString, type Unread, wordingOf } from './keywords.ts';
import { allowedByAny, covers, type Variant } from './variant.ts';

/** What a schema allows, however it is spelt. */
export interface Meaning {
  id: number;
  nullable: boolean;
  deprecated: boolean;
  readOnly: boolean;
  writeOnly: boolean;
  description?: string;
  wording: string;
  default?: string;
  /** A value must fit one of them. */
  variants: Variant[];
  /** `oneOf` or `anyOf`, where a value could fit two variants. Elsewhere the two mean the same. */
  overlap?: string;
  unread: Unread;
}

export class BrokenRef extends Error {
  constructor(readonly ref: string) {
    super(
      `The $ref "${ref}" leads nowhere. It must point into this file, such as #/components/schemas/Item.`,
    );
  }
}

const MAX_VARIANTS = 1024;

/** Reads a document's schemas one level at a time, so that cycles and shared parts cost nothing extra. */
export class SchemaReader {
  readonly #ids = new Map<JsonObject, number>();
  readonly #meanings = new Map<string, Meaning>();
  /** The object that stands for each schema that is not one. `false` allows nothing. */
  readonly #standIns = new Map<unknown, JsonObject>([[false, { enum: [] }]]);

  constructor(readonly document: JsonObject) {}

  /** A parameter, body or response, with its `$ref` followed. */
  resolve(value: unknown): JsonObject {
    const { $ref: _, ...resolved } = Object.assign({}, ...this.#parts([value]).reverse());
    return resolved;
  }

  /** Of the schemas together, as under `allOf`. The same parts give the same object, which is how a walk ends. */
  meaning(schemas: unknown[]): Meaning {
    const shared = this.#parts(schemas);
    const key = shared
      .map((part) => this.#idOf(part))
      .sort()
      .join();
    const known = this.#meanings.get(key);
    if (known) return known;

    const choices = this.#choices(shared, new Set());
    const allowed = allowedByAny(choices.map((parts) => ({ shared, own: parts.slice(shared.length) })));
    const has = (flag: string): boolean => shared.some((part) => part[flag] === true);
    const defaults = shared.flatMap((part) => (part.default === undefined ? [] : [canonical(part.default)]));
    const meaning = {
      id: this.#meanings.size,
      ...allowed,
      deprecated: has('deprecated'),
      readOnly: has('readOnly'),
      writeOnly: has('writeOnly'),
      description: shared.map((part) => part.description).find(isString),
      wording: wordingOf(...choices.flat()),
      default: [...new Set(defaults)].join(', ') || undefined,
      overlap: overlapOf(allowed.variants, choices.flat()),
    };
    this.#meanings.set(key, meaning);
    return meaning;
  }

  /** The schemas and all that they take in by `$ref` or `allOf`. */
  #parts(schemas: unknown[]): JsonObject[] {
    const parts = new Set(this.#asObjects(schemas));
    for (const { $ref, allOf } of parts) {
      const target = typeof $ref === 'string' ? lookUp(this.document, $ref) : undefined;
      if (typeof $ref === 'string' && target === undefined) throw new BrokenRef($ref);
      for (const part of this.#asObjects([target, ...listOf(allOf)])) parts.add(part);
    }
    return [...parts];
  }

  #asObjects(schemas: unknown[]): JsonObject[] {
    return schemas.flatMap((schema) => {
      if (schema === undefined || schema === true) return [];
      if (isObject(schema)) return [schema];
      const standIn = this.#standIns.get(schema) ?? { 'a value that is no object': schema };
      this.#standIns.set(schema, standIn);
      return [standIn];
    });
  }

  /** One list of parts for each way through the `oneOf` and `anyOf` lists. Each starts with `parts`. */
  #choices(parts: JsonObject[], taken: ReadonlySet<unknown>): JsonObject[][] {
    const open = parts
      .flatMap(({ oneOf, anyOf }) => [oneOf, anyOf])
      .find((list) => listOf(list).length > 0 && !taken.has(list));
    if (!open) return [parts];
    const choices: JsonObject[][] = [];
    for (const choice of listOf(open)) {
      choices.push(...this.#choices(this.#parts([...parts, choice]), new Set([...taken, open])));
      if (choices.length > MAX_VARIANTS) throw new Error(`A schema has more than ${MAX_VARIANTS} variants.`);
    }
    return choices;
  }

  #idOf(part: JsonObject): number {
    const id = this.#ids.get(part) ?? this.#ids.size;
    this.#ids.set(part, id);
    return id;
  }
}

function overlapOf(variants: Variant[], parts: JsonObject[]): string | undefined {
  if (!variants.some((a) => variants.some((b) => a !== b && covers(a.type, b.type)))) return undefined;
  return ['oneOf', 'anyOf'].filter((keyword) => parts.some((part) => part[keyword])).join(' and ');
}
