// Addresses are full of commas, so counting characters in the rows misleads. The header decides.
import { type Options, parse } from 'csv-parse/sync';
import {
  filledCount,
  findNamedHeader,
  firstFullRow,
  looksLikeData,
  TOP_ROWS,
  type WeighHeading,
} from '../header.ts';

/** A separator that no text holds, which leaves each line whole. */
export const NO_SEPARATOR = '\u001f';

/** Reads records as Excel does: any line end, rows of any length, and stray quotes as text. */
export function parseRecords(text: string, separator: string, options: Options = {}): string[][] {
  return parse(text, {
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ...options,
  });
}

/** The less likely to be part of a text, the earlier. */
const SEPARATORS = ['\t', ';', '|', ','];
const TOP_CHARACTERS = 200_000;

export interface Layout {
  separator: string;
  /** Whether a space follows each separator. */
  isSpaced: boolean;
  /** How many cells the header has, where there is one. */
  width?: number;
}

/** `announced` is the separator that a `sep=` line names. */
export function findLayout(text: string, weigh: WeighHeading, announced?: string): Layout {
  const readings = (announced ? [announced] : SEPARATORS).map((separator) => {
    const rows = topRows(text, separator);
    const named = findNamedHeader(rows, weigh);
    return {
      separator,
      rows,
      header: rows[named?.index ?? firstFullRow(rows)] ?? [],
      score: named?.score ?? 0,
    };
  });
  const splits = readings.filter(({ header, separator }) => announced ?? isSplitWhole(header, separator));
  const [best] = splits.toSorted((a, b) => b.score - a.score);
  const isList = !announced && !best?.score && findNamedHeader(topRows(text, NO_SEPARATOR), weigh);
  const chosen =
    best?.score || announced ? best : splits.find((reading) => !isList && splitsMostRows(reading));
  if (!chosen) return { separator: NO_SEPARATOR, isSpaced: false };
  const [, ...rest] = chosen.header;
  const isSpaced = rest.some(Boolean) && rest.every((name) => /^( |$)/.test(name));
  return { separator: chosen.separator, isSpaced, width: chosen.header.length };
}

function topRows(text: string, separator: string): string[][] {
  // The cut may fall inside a quoted cell.
  return parseRecords(text.slice(0, TOP_CHARACTERS), separator, {
    to: TOP_ROWS,
    skip_records_with_error: true,
  });
}

/** False where the separator only cut a name apart, as a comma does `Address (town, street)`. */
function isSplitWhole(header: string[], separator: string): boolean {
  const likelier = SEPARATORS.slice(0, SEPARATORS.indexOf(separator));
  const count = (name: string, mark: string): number => name.split(mark).length - 1;
  const [first = ''] = header;
  return (
    header.length > 1 &&
    !likelier.some((other) => first.includes(other)) &&
    header.every((name) => count(name, '(') <= count(name, ')') && count(name, '"') % 2 === 0)
  );
}

/** For a file with no header that we know. A comma and a space there is how a bare address is written. */
function splitsMostRows({
  separator,
  rows,
  header,
}: {
  separator: string;
  rows: string[][];
  header: string[];
}): boolean {
  const filled = rows.filter((row) => filledCount(row) > 0);
  const mayBeText = separator === ',' && looksLikeData(header);
  const split = filled.filter(([, ...rest]) => rest.some((cell) => !(mayBeText && cell.startsWith(' '))));
  return split.length > filled.length / 2;
}
