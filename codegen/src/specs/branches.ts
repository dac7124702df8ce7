// Where a spec lets a body or a field be one of several things, each is a branch. We name the one that we mean.
import type { Shape } from './shape.ts';

export const branchesOf = (shape: Shape): Shape[] => shape.anyOf ?? [shape];

/** `path` is such as `points[].lat`. */
function hasField(shape: Shape | undefined, path: string): boolean {
  const [, step, rest = ''] = /^(\[\]|[^.[]+)\.?(.*)$/.exec(path) ?? [];
  if (!shape || step === undefined) return shape !== undefined && path === '';
  return branchesOf(shape).some(({ items, properties = {} }) =>
    hasField(step === '[]' ? items : new Map(Object.entries(properties)).get(step), rest),
  );
}

/** A branch goes by its name in the spec, by its type, or by a field that it has. The last two outlive a renaming. */
export function branchesNamed(shape: Shape, name: string): Shape[] {
  return branchesOf(shape).filter(
    (each) => each.branch === name || each.type === name || hasField(each, name),
  );
}

/** For a message that asks for a choice. */
export function describeBranches(branches: Shape[]): string {
  const names = new Set(branches.map(({ branch, type }) => branch ?? type));
  if (names.size === 0) return 'The spec has no branches there.';
  return `The spec has: ${[...names].join(', ')}. A field that only one has, such as points[].lat, names it too.`;
}
