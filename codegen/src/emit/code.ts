import { isObject } from '../json.ts';

// Expressions as text. Indentation is left to the formatter.

const MAX_INLINE_LENGTH = 90;

function group(open: string, parts: string[], close: string, padding = ''): string {
  const inline = parts.join(', ');
  if (parts.length === 0) return open + close;
  if (inline.length <= MAX_INLINE_LENGTH && !inline.includes('\n'))
    return open + padding + inline + padding + close;
  return `${open}\n${parts.join(',\n')},\n${close}`;
}

/** An object literal whose values are already code. */
export function objectCode(members: Record<string, string | undefined>): string {
  const parts = Object.entries(members).flatMap(([key, code]) => {
    if (code === undefined) return [];
    if (key === '__proto__') return `['__proto__']: ${code}`;
    if (!/^[A-Za-z_$][\w$]*$/.test(key)) return `${literal(key)}: ${code}`;
    return key === code ? key : `${key}: ${code}`;
  });
  return group('{', parts, '}', ' ');
}

export function literal(value: unknown): string {
  if (Array.isArray(value)) return group('[', value.map(literal), ']');
  if (isObject(value)) {
    const defined = Object.entries(value).filter(([, member]) => member !== undefined);
    return objectCode(Object.fromEntries(defined.map(([key, member]) => [key, literal(member)])));
  }
  const json = JSON.stringify(value);
  if (typeof value !== 'string') return json;
  return `'${json.slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}
