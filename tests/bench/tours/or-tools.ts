import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Problem, Tour } from '@mcp-2gis/tours/public';
import { ROOT } from '../../support/bins.ts';

const SCRIPT = join(ROOT, 'tests', 'bench', 'tours', 'or-tools.py');
const python = process.env.ORTOOLS_PYTHON;

export const NO_OR_TOOLS =
  'OR-Tools was left out. To compare with it, set ORTOOLS_PYTHON to a Python that has it.';

/** What OR-Tools finds in this much search, its start-up not counted. Undefined where it is not set up. */
export function solveWithOrTools(problem: Problem, ms: number): Tour[] | undefined {
  if (!python) return undefined;
  return JSON.parse(
    execFileSync(python, [SCRIPT], { input: JSON.stringify({ ...problem, ms }), encoding: 'utf8' }),
  );
}
