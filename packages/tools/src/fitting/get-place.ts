import getPlace from '@mcp-2gis/client/methods/get-place';
import { handlerOf } from '../handler.ts';
import { fitLists } from '../size.ts';

/** One list's share of a result's size. */
const LIST_BYTES = 4000;

export default handlerOf(getPlace, {
  fit: (result, context) =>
    fitLists(result, LIST_BYTES, (field, shown, all) =>
      context.warn('truncated', `Only ${shown} of ${all} ${field} are shown; the link has the rest.`),
    ),
});
