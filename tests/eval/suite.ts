import type { Case, Kind } from './case.ts';
import { argumentKinds } from './cases/arguments.ts';
import { claimKinds } from './cases/claims.ts';
import { coordinateKinds } from './cases/coordinates.ts';
import { untidyPlaceKinds } from './cases/untidy-places.ts';
import { wrongPlaceKinds } from './cases/wrong-places.ts';
import { Random } from './random.ts';

export const KINDS: Kind[] = [
  ...coordinateKinds,
  ...wrongPlaceKinds,
  ...untidyPlaceKinds,
  ...argumentKinds,
  ...claimKinds,
];

const CASES_PER_KIND = 30;
const MIN_PER_GROUP = 500;
const MAX_DRAWS = 1000;

export interface Entry extends Case {
  kind: Kind;
}

function distinctCases(kind: Kind, seed: string): Entry[] {
  // A stream for each kind, so that adding one changes no other's cases.
  const random = new Random(`${seed} ${kind.name}`);
  const cases = new Map<string, Entry>();
  for (let draws = 0; cases.size < CASES_PER_KIND; draws++) {
    if (draws === MAX_DRAWS) throw new Error(`"${kind.name}" has only ${cases.size} distinct cases.`);
    const made = kind.make(random);
    cases.set(JSON.stringify([made.tool, made.args]), { ...made, kind });
  }
  return [...cases.values()];
}

/** The kinds take turns, so that a run which stops at its first miss stops early. */
export function generateSuite(seed: string): Entry[] {
  const byKind = KINDS.map((kind) => distinctCases(kind, seed));
  const suite = Array.from({ length: CASES_PER_KIND }, (_, turn) =>
    byKind.flatMap((cases) => cases[turn] ?? []),
  ).flat();
  for (const group of ['careless', 'correct']) {
    const count = suite.filter(({ kind }) => kind.group === group).length;
    if (count < MIN_PER_GROUP) throw new Error(`There are only ${count} ${group} calls.`);
  }
  return suite;
}
