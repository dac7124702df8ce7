import { judge, readText, type TypedText } from '@mcp-2gis/match';
import type { CallContext } from '../context.ts';
import { describe } from '../places/place.ts';
import type { Outcome, Search } from './candidates.ts';
import type { Closed } from './filters.ts';
import type { Find } from './finds.ts';
import { titleOf } from './same-place.ts';

const LIST_SEPARATOR = /[,;/+&|]|\s(?:и|или|and|or)\s/iu;

/** 2GIS looks for one place that fits every word, so a list of kinds finds nothing, whatever is there. */
export const mayListKinds = (query: string | undefined): boolean => LIST_SEPARATOR.test(query ?? '');

const bearsName = ({ shown }: Find, name: string): boolean => titleOf(shown) === name.toLowerCase();

function closedMessage(closed: Closed[]): string {
  const opensAt = ({ opens_at }: Closed): number => (opens_at ? Date.parse(opens_at) : Number.MAX_VALUE);
  const { find, opens_at } = closed.reduce((first, each) => (opensAt(each) < opensAt(first) ? each : first));
  const place = describe(find.shown);
  if (closed.length > 1) {
    const first = opens_at ? ` ${place} opens first, at ${opens_at}.` : '';
    return `${closed.length} places match, but are closed then.${first}`;
  }
  if (find.shown.temporarily_closed) return `${place} matches, but is temporarily closed.`;
  return `${place} matches, but is closed then.${opens_at ? ` It opens at ${opens_at}.` : ''}`;
}

/** Says why a result lacks what was asked for. Returns false where that casts doubt on its total. */
export function explainMisses(context: CallContext, { input, filters }: Search, outcome: Outcome): boolean {
  const { query = '', page, limit, sort, min_rating } = input;
  const { finds, total, isTotalWhole, withoutHours = 0, radiusMeters } = outcome;
  const { closed, leftOut } = filters;
  if (radiusMeters && (sort === 'rating' || sort === 'name' || (min_rating && sort !== 'distance')))
    context.warn(
      'radius_assumed',
      `Only places within ${radiusMeters} m of near competed. Set radius to change that.`,
    );
  const namesTown = (typed: TypedText): boolean => finds.some(({ item }) => judge(typed, item).isTownNamed);
  const isBounded =
    Boolean(input.near ?? input.city ?? input.inside ?? input.along) || namesTown(readText(query));
  if (!isBounded && finds.length > 0)
    context.warn(
      'total_is_minimum',
      'Nothing says where to search, so 2GIS chose. Add city or near to find every match.',
    );
  if (total > 0) {
    const named = closed.filter(({ find }) => bearsName(find, query));
    if (named.length > 0 && page === 1 && !finds.some((find) => bearsName(find, query)))
      context.warn('matches_closed', closedMessage(named));
    // Those on the page are marked, but the others would be taken for open.
    if (withoutHours > finds.filter(({ shown }) => shown.hours_unknown).length) {
      context.warn(
        'hours_unknown',
        `Of the ${total} in total, ${total - withoutHours} can be confirmed as open. 2GIS has no hours for the rest, which come last.`,
      );
    }
    if (finds.length === 0 && page > 1)
      context.warn('past_last_page', `With this limit the last page is ${Math.ceil(total / limit)}.`);
    return isBounded;
  }
  if (closed.length > 0) context.warn('matches_closed', [closedMessage(closed), ...leftOut].join(' '));
  else if (leftOut.length > 0)
    context.warn('nothing_found', `No match passed the filters. ${leftOut.join(' ')}`);
  else if (isTotalWhole && (input.chain ?? input.features ?? input.max_price) !== undefined)
    context.warn(
      'nothing_found',
      'Nothing matched. 2GIS leaves out a place whose chain, features or prices it does not know.',
    );
  else if (isTotalWhole && mayListKinds(query)) {
    const other = context.serves('compare_areas') ? ', or count several kinds with compare_areas' : '';
    context.warn(
      'nothing_found',
      `No one place matched the whole query. If it lists several kinds, ask for one kind at a time${other}.`,
    );
    return false;
  } else if (isTotalWhole && query === '') {
    context.warn('nothing_found', '2GIS lists no business inside it.');
  } else if (isTotalWhole) {
    const words = /\S\s+\S/.test(query)
      ? ' One place must fit every word, so ask for one kind at a time.'
      : '';
    context.warn(
      'nothing_found',
      `Nothing matched. Try whole words, a broader one, the local language, or a wider area or time. Streets, buildings and towns are not searched.${words}`,
    );
  }
  return isBounded;
}
