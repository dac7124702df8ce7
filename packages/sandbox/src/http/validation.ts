import { Ajv, type ErrorObject, type SchemaObject } from 'ajv';
import { requestSchemas } from '../generated/request-schemas.ts';

export interface Violation {
  /** The parameter, or the dotted path into the body. */
  name: string;
  error: ErrorObject;
}

// Ajv keeps what it has compiled, so each schema is compiled on first use only.
const options = { strict: false, validateFormats: false, validateSchema: false, meta: false, verbose: true };
const queryAjv = new Ajv({ ...options, coerceTypes: true, allErrors: true });
const bodyAjv = new Ajv(options);

const DOCUMENTED_RADIUS = 50_000;

/** The overlays narrow the radius to what every source allows. 2GIS is not known to refuse the rest. */
function isUnsure({ keyword, instancePath, data }: ErrorObject): boolean {
  return keyword === 'maximum' && instancePath === '/radius' && Number(data) <= DOCUMENTED_RADIUS;
}

function schemasOf(operation: string): { query: SchemaObject; body?: SchemaObject; commaLists: string[] } {
  const schemas = requestSchemas[operation];
  if (!schemas) throw new Error(`No spec describes ${operation}`);
  return schemas;
}

function violationOf(ajv: Ajv, schema: SchemaObject, value: unknown): Violation | undefined {
  const validate = ajv.compile(schema);
  const error = validate(value) ? undefined : validate.errors?.find((error) => !isUnsure(error));
  if (!error) return undefined;
  const path = error.instancePath.split('/').slice(1);
  return { name: [...path, error.params.missingProperty ?? []].flat().join('.'), error };
}

/** The parameters that the spec knows, in their types. Other names are ignored, as 2GIS ignores them. */
export function readQuery(
  operation: string,
  parameters: URLSearchParams,
): { query: object; violation?: Violation } {
  const { query: schema, commaLists } = schemasOf(operation);
  const query: Record<string, unknown> = {};
  for (const [name, { type }] of Object.entries<SchemaObject>(schema.properties)) {
    if (type === 'object') {
      const fields = [...parameters].filter(([key]) => key.startsWith(`${name}[`) && key.endsWith(']'));
      if (fields.length > 0)
        query[name] = Object.fromEntries(
          fields.map(([key, value]) => [key.slice(name.length + 1, -1), value]),
        );
      continue;
    }
    const values = parameters.getAll(name);
    const last = values.at(-1);
    if (last === undefined) continue;
    if (commaLists.includes(name)) query[name] = last === '' ? [] : last.split(',');
    else query[name] = type === 'array' ? values : last;
  }
  return { query, violation: violationOf(queryAjv, schema, query) };
}

export function checkBody(operation: string, body: unknown): Violation | undefined {
  const schema = schemasOf(operation).body;
  return schema && violationOf(bodyAjv, schema, body);
}
