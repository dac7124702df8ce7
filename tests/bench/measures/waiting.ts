import { FIVE_STOPS, fiveStopScript, MAX_ROUND_TRIPS } from '../../support/budgets.ts';
import { withOursOn } from '../contenders.ts';
import { type Measure, medianAtMost } from '../report.ts';
import { inTurns, timed } from '../spread.ts';

const UPSTREAM_MS = 100;
const ROUNDS = 9;

export const waiting: Measure = () =>
  withOursOn(
    fiveStopScript(
      (responder) => (response, request) => setTimeout(responder, UPSTREAM_MS, response, request),
    ),
    async ({ call }) => {
      const samplesOf = await inTurns([FIVE_STOPS], ROUNDS, (route) => timed(() => call(route)));
      const trips = samplesOf(FIVE_STOPS).map((ms) => ms / UPSTREAM_MS);
      const measure = `Five stops by address, in round trips of ${UPSTREAM_MS} ms`;
      return { targets: [medianAtMost(measure, trips, MAX_ROUND_TRIPS)] };
    },
  );
