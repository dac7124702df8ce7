import { type Change, fieldOf, isChange, lineOf, section, TITLES } from '../diff/change.ts';
import { diffDocuments } from '../diff/documents.ts';
import type { JsonObject } from '../json.ts';
import type { Api } from '../specs/load.ts';
import { addressOf } from '../specs/operation.ts';
import { applyOverlay, type IdleAction } from '../specs/overlay.ts';
import { plainForm } from '../specs/plain-form.ts';
import type { ToolUsage } from '../usage/usage.ts';
import { type Break, toolsBrokenBy } from './impact.ts';

export interface Drift {
  api: string;
  status: 'unchanged' | 'drift' | 'could not check';
  reason?: string;
  breaks: (Change & { tools: Break[] })[];
  not_judged: Change[];
  new_abilities: Change[];
  rest: Change[];
  unneeded_overlay_actions: IdleAction[];
  stranded_overlay_actions: IdleAction[];
}

const nothing = () => ({
  breaks: [],
  not_judged: [],
  new_abilities: [],
  rest: [],
  unneeded_overlay_actions: [],
  stranded_overlay_actions: [],
});

export const unchecked = (api: string, reason: string): Drift => ({
  api,
  status: 'could not check',
  reason,
  ...nothing(),
});

const isAbility = ({ kind, side, severity }: Change): boolean =>
  side === 'request' ? severity === 'compatible' && /-added|loosened/.test(kind) : kind === 'property-added';

const placeOf = (change: Change): string =>
  [change.method, change.path, change.side, change.status, fieldOf(change)].join();

/** In plain form nothing is shared, so a change shows at every field that it reaches. Keys need their schemes. */
const comparable = (spec: JsonObject): JsonObject => ({ ...plainForm(spec), components: spec.components });

/**
 * The plain form cuts cycles, folds media types and keeps one server, so it could hide a difference. The documents
 * as they are written are compared too.
 */
function changesBetween(spec: JsonObject, upstream: JsonObject): Change[] {
  const inFields = diffDocuments(comparable(spec), comparable(upstream)).filter(
    ({ side }) => side === 'request' || side === 'reply',
  );
  const told = new Set(inFields.map(lineOf));
  return [...diffDocuments(spec, upstream).filter((change) => !told.has(lineOf(change))), ...inFields];
}

/** `usage` is slow, so it is asked for only where something has changed. */
export function driftOf(
  { source, spec, overlay, operations }: Api,
  upstream: JsonObject,
  usage: () => ToolUsage[],
): Drift {
  const [vendored, theirs] = [comparable(spec), comparable(upstream)];
  const changes = changesBetween(spec, upstream);
  const drift: Drift = {
    api: source.name,
    status: changes.some(isChange) ? 'drift' : 'unchanged',
    ...nothing(),
  };
  if (overlay) {
    applyOverlay(plainForm(upstream), overlay, (action) =>
      (action.isUnneeded ? drift.unneeded_overlay_actions : drift.stranded_overlay_actions).push(action),
    );
    applyOverlay(vendored, overlay, () => {});
  }
  // A change breaks a tool only if it also goes against what the overlay has made us expect.
  const againstUs = diffDocuments(vendored, theirs);

  drift.not_judged = changes.filter(({ severity }) => severity === 'not-judged');
  for (const change of changes.filter(({ severity }) => severity !== 'not-judged')) {
    const operation = operations.find((each) => addressOf(each) === `${change.method} ${change.path}`);
    const felt =
      isChange(change) &&
      againstUs.find(
        (other) =>
          placeOf(other) === placeOf(change) &&
          other.kind === change.kind &&
          other.keyword === change.keyword &&
          (other.before === change.before || !change.kind.startsWith('enum')),
      );
    const retyped =
      change.kind === 'type-changed' &&
      againstUs.find((other) => placeOf(other) === placeOf(change) && other.severity === 'breaking');
    const cause = felt || retyped;
    const tools = operation && cause ? toolsBrokenBy(cause, operation, usage()) : [];
    if (tools.length > 0) drift.breaks.push({ ...change, tools });
    else (operation && isAbility(change) ? drift.new_abilities : drift.rest).push(change);
  }
  return drift;
}

export function renderDrift(drift: Drift, isMarkdown: boolean): string {
  const breaks = drift.breaks.map(
    (change) =>
      `${lineOf(change)}. Breaks ${change.tools.map(({ tool, use }) => `${tool} (${use})`).join(', ')}`,
  );
  const lines = (actions: IdleAction[]): string[] =>
    actions.map(({ index, description, reason }) => `action ${index + 1}, "${description}": ${reason}`);
  return [
    `${isMarkdown ? '## ' : ''}${drift.api}: ${drift.status}${drift.reason ? `. ${drift.reason}` : ''}`,
    section('Breaks a tool', breaks, isMarkdown),
    section(TITLES['not-judged'], drift.not_judged.map(lineOf), isMarkdown),
    section('New abilities in operations that we use', drift.new_abilities.map(lineOf), isMarkdown),
    section('The rest', drift.rest.map(lineOf), isMarkdown),
    section('Overlay actions no longer needed', lines(drift.unneeded_overlay_actions), isMarkdown),
    section('Overlay actions that lost their target', lines(drift.stranded_overlay_actions), isMarkdown),
  ]
    .filter(Boolean)
    .join('\n\n');
}
