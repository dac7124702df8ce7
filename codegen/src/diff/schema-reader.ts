import { isObject, type JsonObject } from '../json.ts';
import { lookUp } from '../specs/inline-refs.ts';
import { BrokenRef } from '../specs/shape.ts';
import { canonical, type Variant, variantsOf } from './variant.ts';

/** What a schema allows, however it is spelt. */
export interface Meaning {
  id: number;
  nullable: boolean;
  deprecated: boolean;
  wording: string;
  default?: string;
  /** A value must fit one of them. */
  variants: Variant[];
}

const MAX_VARIANTS = 1024;

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function wordingOf(...owners: JsonObject[]): string {
  const words = owners.flatMap(({ title, summary, description, example, examples }) =>
    [title, summary, description, example, ...listOf(examples)]
      .filter((each) => each !== undefined)
      .map(canonical),
  );
  return [...new Set(words)].sort().join();
}

/** Reads a document's schemas one level at a time, so that cycles and shared parts cost nothing extra. */
export class SchemaReader {
  readonly #ids = new Map<JsonObject, number>();
  readonly #meanings = new Map<string, Meaning>();

  constructor(private readonly document: JsonObject) {}

  /** A parameter, body or response, with its `$ref` followed. */
  resolve(value: unknown): JsonObject {
    const { $ref: _, ...resolved } = Object.assign({}, ...this.#parts([value]).reverse());
    return resolved;
  }

  /** Of the schemas together, as under `allOf`. The same parts give the same object, which is how a walk ends. */
  meaning(schemas: unknown[]): Meaning {
    const parts = this.#parts(schemas);
    const key = parts
      .map((part) => this.#idOf(part))
      .sort()
      .join();
    const known = this.#meanings.get(key);
    if (known) return known;

    const choices = this.#choices(parts, new Set());
    const all = choices.flat();
    const meaning = {
      id: this.#meanings.size,
      ...variantsOf(choices),
      deprecated: parts.some(({ deprecated }) => deprecated === true),
      wording: wordingOf(...all),
      default: parts.flatMap((part) => (part.default === undefined ? [] : [canonical(part.default)]))[0],
    };
    this.#meanings.set(key, meaning);
    return meaning;
  }

  /** The schemas and all that they take in by `$ref` or `allOf`. */
  #parts(schemas: unknown[]): JsonObject[] {
    const parts = new Set(schemas.filter(isObject));
    for (const { $ref, allOf } of parts) {
      const target = typeof $ref === 'string' ? lookUp(this.document, $ref) : undefined;
      if (typeof $ref === 'string' && target === undefined) throw new BrokenRef($ref);
      for (const part of [target, ...listOf(allOf)].filter(isObject)) parts.add(part);
    }
    return [...parts];
  }

  /** One list of parts for each way through the `oneOf` and `anyOf` lists. */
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
