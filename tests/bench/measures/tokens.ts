import { ALMATY_ROUTE, almatyScript, TOKEN_BUDGETS } from '../../support/budgets.ts';
import { hasRecordings } from '../../support/recordings.ts';
import { definitionTokens, tokensIn } from '../../support/tokens.ts';
import { type Contender, withOursOn } from '../contenders.ts';
import { startPeer } from '../peer.ts';
import { atMost, type Measure } from '../report.ts';
import { figure } from '../spread.ts';

export const tokens: Measure = async ({ us, subsets, rivals }) => {
  const counts = new Map<Contender, { tools: number; definitions: number; tenPlaces?: number }>();
  for (const contender of [us, ...subsets, ...rivals]) {
    const { tools, call, close } = await startPeer(contender);
    const search = subsets.includes(contender) ? undefined : contender.tenPlaces;
    const tenPlaces = search && tokensIn(await call(search));
    counts.set(contender, { tools: tools.length, definitions: definitionTokens(tools), tenPlaces });
    await close();
  }
  const route = hasRecordings
    ? await withOursOn(almatyScript(), ({ call }) => call(ALMATY_ROUTE))
    : undefined;
  if (!route) console.error('Skipped the Almaty route: the recorded replies in ../shared are not here.');

  const definitionsOf = (contender: Contender): number => counts.get(contender)?.definitions ?? Number.NaN;
  const averageTool = definitionsOf(us) / (counts.get(us)?.tools ?? Number.NaN);
  return {
    columns: {
      'Tools; their tokens': (each) =>
        counts.has(each) ? `${counts.get(each)?.tools}; ${figure(definitionsOf(each))}` : undefined,
      'Ten places, tokens': (each) => counts.get(each)?.tenPlaces?.toLocaleString('en'),
    },
    targets: [
      atMost('Tokens of the average tool definition', averageTool, TOKEN_BUDGETS.averageTool),
      atMost('Tokens of ten places', counts.get(us)?.tenPlaces ?? Number.NaN, TOKEN_BUDGETS.tenPlaces),
      ...(route
        ? [
            atMost(
              'Tokens of the recorded Almaty route with steps',
              tokensIn(route),
              TOKEN_BUDGETS.almatyRoute,
            ),
          ]
        : []),
    ],
  };
};
