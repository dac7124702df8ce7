import calculateDistanceMatrix, {
  requireCellsWithin,
} from '@mcp-2gis/client/methods/calculate-distance-matrix';
import { handlerOf } from '../handler.ts';
import { fitRows, RESULT_BYTES } from '../size.ts';

const MAX_CELLS = 600;
/** A cell's 18 tokens, in the bytes of RESULT_BYTES. */
const CELL_BYTES = 36;
/** Up to this many rows, a ranking names its places beside their positions. */
const MAX_LABELLED_ROWS = 25;

export default handlerOf(calculateDistanceMatrix, {
  run(input, context) {
    requireCellsWithin(context, input, MAX_CELLS);
    return calculateDistanceMatrix.run(input, context);
  },

  fit(result, context) {
    const { origins, destinations, nearest, origins_by_total_time, destinations_by_worst_time } = result;
    const cells = origins.length * destinations.length;
    const placesBytes = RESULT_BYTES - Math.max(cells * CELL_BYTES, RESULT_BYTES / 3);
    const ranking = <Row>(rows: Row[]): Row[] =>
      rows.length > MAX_LABELLED_ROWS || cells > MAX_CELLS / 4
        ? rows.map((row) => ({ ...row, from: undefined, to: undefined }))
        : rows;
    return {
      ...result,
      ...fitRows(context, { origins, destinations }, placesBytes),
      nearest: ranking(nearest),
      origins_by_total_time: origins_by_total_time && ranking(origins_by_total_time),
      destinations_by_worst_time: destinations_by_worst_time && ranking(destinations_by_worst_time),
    };
  },
});
