import { isDeepStrictEqual } from 'node:util';
import { exec, type JsonValue } from 'jsonpath-rfc9535';
import * as z from 'zod';
import { isObject, type JsonObject, valueAt } from '../json.ts';
import { messageOf } from '../mistakes.ts';
import type { YamlValue } from '../yaml.ts';
import { readKeys } from '../yaml.ts';

type Path = (string | number)[];

const OVERLAY_KEYS = {
  overlay: z.coerce.string().regex(/^1(\.|$)/, 'Only Overlay 1.x is known'),
  info: z.unknown(),
  extends: z.string(),
  actions: z.array(z.unknown()),
};

const ACTION_KEYS = {
  target: z.string(),
  description: z.string(),
  update: z.unknown(),
  copy: z.string(),
  remove: z.boolean(),
};

export interface IdleAction {
  index: number;
  description: string;
  reason: 'it matches nothing' | 'the spec already says so';
  /** False where its target may only have moved, so that it needs a new one. */
  isUnneeded: boolean;
}

/** Applies an OpenAPI Overlay in place. Unlike the standard, an idle action is a mistake, unless `onIdle` takes it. */
export function applyOverlay(
  document: JsonObject,
  overlay: YamlValue,
  onIdle?: (action: IdleAction) => void,
): void {
  const { actions = [] } = readKeys(overlay, OVERLAY_KEYS, ['overlay', 'actions']);
  for (const index of actions.keys()) {
    const yaml = overlay.at('actions', index);
    const reason = applyAction(document, yaml);
    if (!reason) continue;
    const target = yaml.at('target');
    const description = String(yaml.at('description').value ?? target.value);
    const path = /^\$\.paths\[['"](.*?)['"]\]/.exec(String(target.value))?.[1];
    const isGone =
      yaml.at('remove').value === true && !!valueAt(document, ['paths', ...(path ? [path] : [])]);
    if (onIdle) onIdle({ index, reason, description, isUnneeded: isGone || reason !== 'it matches nothing' });
    else target.report(adviceOn(reason, String(target.value)));
  }
}

function adviceOn(reason: IdleAction['reason'], target: string): string {
  if (reason !== 'it matches nothing') return `This action changes nothing: ${reason}. Delete it.`;
  return /^\$\W+components\b/.test(target)
    ? 'Components are inlined before the overlay applies. Start the target at $.paths.'
    : 'This matches nothing in the spec, so the action changes nothing. Correct the path, or delete the action.';
}

function applyAction(document: JsonObject, yaml: YamlValue): IdleAction['reason'] | undefined {
  const action = readKeys(yaml, ACTION_KEYS, ['target']);
  const targets = action.target === undefined ? undefined : select(document, yaml.at('target'));
  if (!targets) return;
  if (targets.length === 0) return 'it matches nothing';
  if (action.remove) return remove(document, targets);

  let update = action.update;
  if (action.copy !== undefined) {
    const [source, ...others] = select(document, yaml.at('copy')) ?? [];
    if (!source) return 'it matches nothing';
    if (others.length > 0) return yaml.at('copy').report('"copy" matches several values. Narrow it to one.');
    update = structuredClone(valueAt(document, source));
  }
  if (update === undefined) return yaml.report('This action needs "update", "copy" or "remove: true".');

  let changed = false;
  for (const path of targets) {
    const before = valueAt(document, path);
    if (isObject(before) && !isObject(update)) {
      return yaml.at('update').report('The target is an object, so the update must be "key: value" pairs.');
    }
    const after = merge(before, Array.isArray(before) && !Array.isArray(update) ? [update] : update);
    changed ||= !isDeepStrictEqual(before, after);
    const key = path.at(-1);
    Object.assign(Object(valueAt(document, path.slice(0, -1))), key === undefined ? after : { [key]: after });
  }
  return changed ? undefined : 'the spec already says so';
}

function select(document: JsonObject, yaml: YamlValue): Path[] | undefined {
  const expression = String(yaml.value);
  const paths = new Map<string, Path>();
  try {
    exec(document as JsonValue, expression, (_, path) => {
      paths.set(JSON.stringify(path), path.map(unescapeKey));
    });
  } catch (error) {
    return yaml.report(`This is not RFC 9535 JSONPath. ${messageOf(error)}`);
  }
  return [...paths.values()];
}

/** The library reports keys as they are written in a normalized path. */
function unescapeKey(key: string | number): string | number {
  return typeof key === 'number' ? key : JSON.parse(`"${key.replaceAll("\\'", "'").replaceAll('"', '\\"')}"`);
}

function remove(document: JsonObject, paths: Path[]): undefined {
  // Parents are found first and high indexes go first, so that one removal does not shift the next.
  const removals = paths
    .map((path) => ({ parent: valueAt(document, path.slice(0, -1)), key: path.at(-1) }))
    .sort((a, b) => (Number(b.key) || 0) - (Number(a.key) || 0));
  for (const { parent, key } of removals) {
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else if (isObject(parent)) delete parent[String(key)];
  }
}

/** Objects merge, and lists gain the entries that they lack. */
function merge(base: unknown, update: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(update)) {
    const added = update.filter((entry) => !base.some((old) => isDeepStrictEqual(old, entry)));
    return [...base, ...structuredClone(added)];
  }
  if (!isObject(base) || !isObject(update)) return structuredClone(update);
  const merged = Object.entries(update).map(([key, value]) => [key, merge(valueAt(base, [key]), value)]);
  return { ...base, ...Object.fromEntries(merged) };
}
