export type RefusalCode =
  | 'invalid_argument'
  | 'missing_api_key'
  | 'invalid_api_key'
  | 'access_denied'
  | 'key_limit'
  | 'rate_limited'
  | 'place_not_found'
  | 'place_ambiguous'
  | 'place_inexact'
  | 'coordinates_swapped'
  | 'route_not_found'
  | 'upstream_rejected';

export const FAULT_CODES = [
  'upstream_timeout',
  'upstream_unavailable',
  'upstream_malformed',
  'internal_error',
] as const;

export type FaultCode = (typeof FAULT_CODES)[number];

/** Leads to an argument or to a part of one, such as `['stops', 3, 'latest']`. */
export type Path = readonly PropertyKey[];

/** How one door speaks to its reader. The shell has flags and rows where a tool has arguments. */
export interface Wording {
  argument(path: Path): string;
  /** A step that only a person can take, such as `check the key`, as the start of a sentence. */
  personalStep(step: string): string;
}

/** Text that each door words in its own way. */
export type Words = string | ((wording: Wording) => string);

export function pathText(path: Path): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return steps.join('').slice(1) || 'arguments';
}

/** For a programmer, who reads arguments by their names and can take any step. */
export const PLAIN_WORDING: Wording = {
  argument: pathText,
  personalStep: (step) => step.charAt(0).toUpperCase() + step.slice(1),
};

export const inWords = (text: Words, wording: Wording): string =>
  typeof text === 'string' ? text : text(wording);

/** A template whose parts may be `arg(…)`, `personalStep(…)` or other words. */
export const words =
  (raw: TemplateStringsArray, ...parts: (Words | number)[]): Words =>
  (wording) =>
    String.raw({ raw }, ...parts.map((part) => (typeof part === 'number' ? part : inWords(part, wording))));

export const joinWords =
  (parts: readonly Words[], separator: string = ' '): Words =>
  (wording) =>
    parts.map((part) => inWords(part, wording)).join(separator);

/** Names an argument. A bare name is quoted, since it could pass for a word of the sentence. */
export const arg =
  (...path: Path): Words =>
  (wording) =>
    path.length === 1 ? `\`${wording.argument(path)}\`` : wording.argument(path);

export const personalStep =
  (step: string): Words =>
  (wording) =>
    wording.personalStep(step);

/** Published beside `code`, `message` and `next_step`. A kind of refusal with more to say extends it. */
export interface RefusalDetails {
  retry_after_seconds?: number;
  /** A value to pass in place of the one that was refused. */
  suggestion?: unknown;
}

/** A failure that the caller can act on. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly problem: Words,
    readonly nextStep: Words,
    readonly details: RefusalDetails = {},
  ) {
    super(inWords(problem, PLAIN_WORDING));
  }

  /** The first argument that the problem names. */
  get argument(): Path | undefined {
    const named: Path[] = [];
    inWords(this.problem, { ...PLAIN_WORDING, argument: (path) => String(named.push(path)) });
    return named[0];
  }
}

/** A failure that only a retry can help. */
export class Fault extends Error {
  constructor(
    readonly code: FaultCode,
    message: string,
    /** True where 2GIS cannot have billed the request, so it may be sent again without asking. */
    readonly safeToResend: boolean = false,
  ) {
    super(message);
  }
}

export type Failure = Refusal | Fault;

export const isFailure = (error: unknown): error is Failure =>
  error instanceof Refusal || error instanceof Fault;

export type Attempt<T> = { ok: true; value: T } | { ok: false; failure: Failure };

/** For work whose failure should cost one row or one check, not the call. Bugs and cancellation still throw. */
export async function attempt<T>(work: Promise<T>): Promise<Attempt<T>> {
  try {
    return { ok: true, value: await work };
  } catch (error) {
    if (isFailure(error)) return { ok: false, failure: error };
    throw error;
  }
}
