import type { Toll } from '../world/types.ts';
import type { Step } from './travel.ts';

/** Each toll is paid once, however much of its road is used. */
export function paymentsOf(steps: Step[]): Toll[] | undefined {
  const tolls = [...new Set(steps.flatMap(({ edge }) => edge.toll ?? []))];
  const cost = tolls.reduce((sum, toll) => sum + toll.cost, 0);
  return tolls[0] && [{ cost, currency: tolls[0].currency }];
}

/** Where each paid stretch begins and ends. */
export function tollPointsOf(steps: Step[]): object[] | undefined {
  const points: object[] = [];
  let metres = 0;
  for (const [index, { from, to, edge }] of steps.entries()) {
    if (edge.toll && edge.toll !== steps[index - 1]?.edge.toll) {
      points.push({ type: 'TollRoadBegin', coordinates: from, distance: Math.round(metres) });
    }
    metres += edge.metres;
    if (edge.toll && edge.toll !== steps[index + 1]?.edge.toll) {
      points.push({ type: 'TollRoadEnd', coordinates: to, distance: Math.round(metres) });
    }
  }
  return points.length > 0 ? points : undefined;
}
