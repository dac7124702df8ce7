import type { Change } from '../diff/change.ts';
import { fieldOf } from '../diff/change.ts';
import { JSON_TYPE } from '../specs/openapi.ts';
import { KEY_PARAMETER, type Operation } from '../specs/operation.ts';
import type { Shape } from '../specs/shape.ts';
import type { FieldUse } from '../usage/fields.ts';
import type { ToolUsage } from '../usage/usage.ts';

export interface Break {
  tool: string;
  field: string;
  use: 'sent' | 'read' | 'not sent' | 'called';
}

const namesOf = ({ field }: Change): string[] => field.filter((step) => !step.startsWith('['));

function isRequiredIn(shape: Shape | undefined, [name = '', ...rest]: string[]): boolean {
  if (shape?.items) return isRequiredIn(shape.items, [name, ...rest]);
  return rest.length === 0
    ? (shape?.required?.includes(name) ?? false)
    : isRequiredIn(shape?.properties?.[name], rest);
}

/** The reply check is lenient: it ignores bounds, takes any enum value, and reads null as absent. */
function harmsReader(change: Change, { reply }: Operation): boolean {
  switch (change.kind) {
    case 'property-removed':
    case 'became-optional':
    case 'variant-added':
    case 'enum-value-removed':
      return true;
    case 'type-changed':
      return change.severity === 'breaking' && !(change.before === 'integer' && change.after === 'number');
    case 'became-nullable':
      return reply !== 'image' && isRequiredIn(reply, namesOf(change));
    default:
      return false;
  }
}

/** Where the values sent are known, a narrowing harms only if it leaves one of them out. */
function harmsSender({ kind, keyword, before, after }: Change, { values }: FieldUse): boolean {
  if (!values) return true;
  if (kind === 'enum-value-removed') return values.includes(before);
  if (keyword === 'enum' && Array.isArray(after)) return values.some((value) => !after.includes(value));
  if (keyword === 'maximum') return values.some((value) => Number(value) >= Number(after));
  if (keyword === 'minimum') return values.some((value) => Number(value) <= Number(after));
  return true;
}

function useOf(change: Change, operation: Operation, fields: FieldUse[]): Break['use'] | undefined {
  const { side, kind, severity, status } = change;
  const names = namesOf(change);
  const usesOf = (steps: string[]): FieldUse[] =>
    fields.filter((use) => use.side === side && use.field === steps.join('.'));
  if (side === 'operation') return severity === 'breaking' ? 'called' : undefined;
  if (side === 'reply' && (status !== '200' || change.in !== 'body')) return undefined;
  if (kind === 'media-type-removed' && !(change.before === JSON_TYPE || operation.reply === 'image'))
    return undefined;

  if (
    names.length === 0 ||
    (side === 'request' && names[0] === KEY_PARAMETER && kind === 'parameter-removed')
  ) {
    // Every call sends its body, so that a body is required changes nothing.
    return severity === 'breaking' && kind !== 'became-required' ? 'called' : undefined;
  }
  if (side === 'reply')
    return harmsReader(change, operation) && usesOf(names).length > 0 ? 'read' : undefined;
  if (severity !== 'breaking' || kind === 'became-non-nullable' || kind === 'format-changed')
    return undefined;
  if (kind === 'became-required' || kind.endsWith('-added')) {
    const isParentSent = names.length === 1 || usesOf(names.slice(0, -1)).length > 0;
    // A field that the code sends may still be left out of some requests.
    return isParentSent ? (usesOf(names).length > 0 ? 'sent' : 'not sent') : undefined;
  }
  return usesOf(names).some((use) => harmsSender(change, use)) ? 'sent' : undefined;
}

export function toolsBrokenBy(change: Change, operation: Operation, usage: ToolUsage[]): Break[] {
  const address = `${change.method} ${change.path}`;
  return usage.flatMap(({ tool, addresses, fields }) => {
    const use =
      addresses.includes(address) &&
      useOf(
        change,
        operation,
        fields.filter((each) => each.address === address),
      );
    return use ? [{ tool, field: fieldOf(change), use }] : [];
  });
}
