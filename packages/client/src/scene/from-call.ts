// What is common to every scene. A chat's page imports this file, and so carries only the scenes of its two tools.
import type { DgisError } from '../error.ts';
import type { Envelope, PlanTripResult, RenderStaticMapResult } from '../generated/types.ts';
import { DOUBT } from './colors.ts';
import { Entries, type Problem } from './entries.ts';
import { legendScene } from './from-legend.ts';
import { planScene } from './from-plan.ts';
import type { Fetched, NoScene, Scene } from './scene.ts';

/** A refusal of several places names the first itself, and the rest in `also_failed`. */
type Refusal = Pick<DgisError, 'argument'> & Problem & { also_failed?: Problem[] };

/** What a chat hands to the page. A reopened one may hold a result of the released version, which has fewer fields. */
export type ChatResult = PlanTripResult | RenderStaticMapResult | { error: Refusal };

export function finishedScene(
  result: Partial<Envelope>,
  fetched: Fetched | undefined,
  make: (entries: Entries) => Scene,
): Scene {
  const entries = new Entries(result.warnings, fetched);
  const scene = make(entries);
  const groups = scene.groups.filter((group) => group.entries.length > 0);
  const [only, ...others] = groups.flatMap((group) => group.entries);
  return {
    ...scene,
    groups,
    opensFirst: scene.opensFirst ?? (only?.place !== undefined && others.length === 0),
    caveats: entries.caveats(),
    isSandbox: result.source === 'sandbox',
  };
}

/** Places that could be meant are worth a look on the map. */
export function sceneOfRefusal(error: Refusal): Scene | NoScene {
  const maker = new Entries();
  const entries = [error, ...(error.also_failed ?? [])].map((problem) => maker.problem(problem));
  if (!entries.some(({ candidates = [] }) => candidates.length > 0))
    return { failure: error.code, argument: error.argument };
  return {
    title: { label: 'whichPlace' },
    summary: [{ label: 'whichPlaceHint' }],
    groups: [{ color: DOUBT, entries }],
  };
}

/** The result alone tells which tool it comes from, since a chat need not say. */
export function sceneInChat(result: ChatResult, given: Record<string, unknown>): Scene | NoScene {
  if ('error' in result) return sceneOfRefusal(result.error);
  return finishedScene(result, undefined, (entries) =>
    'tours' in result ? planScene(result, entries) : legendScene(result, entries, given),
  );
}
