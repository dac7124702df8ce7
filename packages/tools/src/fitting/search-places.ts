import searchPlaces from '@mcp-2gis/client/methods/search-places';
import { handlerOf } from '../handler.ts';
import { fitLists, fitRows, RESULT_BYTES, takeWithin } from '../size.ts';

/** The most that one place of `along` takes of a result. */
const PLACE_BYTES = 1000;
/** For each list of each row, so that ten rows with everything still fit in a result. */
const LIST_BYTES = 800;

export default handlerOf(searchPlaces, {
  fit(result, context, { along = [], include = [] }) {
    const maxBytes = RESULT_BYTES - along.length * PLACE_BYTES;
    if (include.length === 0) return { ...result, items: fitRows(context, result.items, maxBytes) };

    const rest = context.serves('get_place') ? ' get_place has more.' : '';
    const rows = result.items.map((row) =>
      fitLists(row, LIST_BYTES, (field) =>
        context.warn('truncated', `Some places show only their first ${field}.${rest}`),
      ),
    );
    const items = takeWithin(rows, maxBytes);
    if (items.length === rows.length) return { ...result, items };
    context.warn(
      'truncated',
      `Only ${items.length} of this page's ${rows.length} places fit. Lower limit to that and use page, or include less.`,
    );
    return { ...result, complete: false, items };
  },
});
