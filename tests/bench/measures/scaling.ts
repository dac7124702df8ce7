import { raw, type Script } from '@mcp-2gis/sandbox/stand-in';
import { houseAsked } from '../../support/budgets.ts';
import { cells, FROM, routeOf, TO } from '../../support/samples.ts';
import { addressAt, building } from '../../support/town-data.ts';
import { withOursOn } from '../contenders.ts';
import type { Call } from '../peer.ts';
import { type Measure, medianAtMost, type Target } from '../report.ts';
import { inTurns, ratios, timed } from '../spread.ts';

const ROUNDS = 15;
const CALLS_A_TURN = 10;
const LIMIT = 12;

const houses = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const points = (count: number): object[] => houses(count).map((house) => building(house).point);

/** `times` is 1 for the usual input. */
const JOBS: Record<string, (times: number) => { script: Script; call: Call }> = {
  '5 to 50 claims': (times) => ({
    script: { geocoder: houseAsked },
    call: ['verify_places', { claims: houses(5 * times).map((house) => ({ address: addressAt(house) })) }],
  }),
  '60 to 600 cells': (times) => ({
    script: { matrix: cells(() => ({ distance: 1200, duration: 180 })) },
    call: [
      'calculate_distance_matrix',
      { origins: points(5 * times), destinations: points(12), transport: 'driving', trust_coordinates: true },
    ],
  }),
  '3,000 to 30,000 route vertices': (times) => ({
    script: { routing: raw(200, JSON.stringify({ status: 'OK', result: [routeOf(30 * times, 101)] })) },
    call: [
      'build_route',
      { points: [FROM, TO], include_steps: true, include_geometry: true, trust_coordinates: true },
    ],
  }),
};

export const scaling: Measure = async () => {
  const targets: Target[] = [];
  for (const [name, jobOf] of Object.entries(JOBS)) {
    const [usual, large] = [jobOf(1), jobOf(10)];
    const samplesOf = await withOursOn({}, (peer, standIn) =>
      inTurns([usual, large], ROUNDS, ({ script, call }) => {
        standIn.script = script;
        return timed(async () => {
          for (let count = 0; count < CALLS_A_TURN; count++) await peer.call(call);
        });
      }),
    );
    targets.push(medianAtMost(`From ${name}, × the time`, ratios(samplesOf(large), samplesOf(usual)), LIMIT));
  }
  return { targets };
};
