import type { Call } from '../host/host.ts';
import { lookUp, type Words } from '../words/words.ts';
import { DOUBT_COLOR } from './colors.ts';
import type { Content, Message } from './content.ts';
import { Entries } from './entries.ts';
import { contentOfLegend } from './from-legend.ts';
import { contentOfPlan } from './from-plan.ts';
import { legendSchema, planSchema, type Refusal, refusalSchema } from './results.ts';

/** They speak of the fixed picture, or of what the list shows anyway. */
const NEEDLESS_WARNINGS = [
  'cropped',
  'picture_too_large',
  'zone_holes',
  'places_unresolved',
  'stops_unplanned',
];

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function contentOfRefusal({ error }: Refusal, words: Words): Content | Message {
  const entries = [error, ...error.also_failed].map((problem) => new Entries(words).ofProblem(problem));
  if (entries.some(({ candidates = [] }) => candidates.length > 0))
    return {
      title: words.whichPlace,
      summary: [words.whichPlaceHint],
      groups: [{ color: DOUBT_COLOR, entries }],
      notes: [],
    };
  const headline = lookUp(words.failures, error.code) ?? lookUp(words.reasons, error.code) ?? words.failed;
  return { headline, detail: error.message };
}

/** The text alone tells which tool it comes from, since a chat need not say. */
export function contentOfCall(call: Call, words: Words): Content | Message {
  if (call.state === 'running') return { headline: words.loading, isLoading: true };
  if (call.state === 'cancelled') return { headline: words.cancelled, detail: call.reason };

  const json = parseJson(call.text);
  const refusal = refusalSchema.safeParse(json).data;
  if (refusal) return contentOfRefusal(refusal, words);
  const result = planSchema.safeParse(json).data ?? legendSchema.safeParse(json).data;
  if (!result) return { headline: words.failed, detail: json === undefined ? call.text : undefined };
  return {
    ...('tours' in result ? contentOfPlan(result, words) : contentOfLegend(result, words)),
    notes: result.warnings.flatMap(({ code, message }) => (NEEDLESS_WARNINGS.includes(code) ? [] : message)),
    isSandbox: result.source === 'sandbox',
    zoom: Number(call.arguments.zoom) || undefined,
  };
}
