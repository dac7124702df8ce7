import type { Pixel } from './canvas.ts';

// Pen strokes on a grid 6 wide and 8 high. Each pair of digits is an x and a y; a comma lifts the pen.
const GLYPHS: Record<string, string> = {
  0: '20 40 51 63 65 57 48 28 17 05 03 11 20',
  1: '12 40 48',
  2: '02 11 20 40 51 52 53 08 68',
  3: '01 20 40 51 52 43 33,43 54 65 66 57 48 28 07',
  4: '48 40 06 66',
  5: '50 10 04 23 43 54 65 66 57 48 28 07',
  6: '50 30 11 03 06 17 28 48 57 66 65 54 43 23 05',
  7: '00 60 28',
  8: '20 40 51 52 43 23 12 11 20,23 05 06 17 28 48 57 66 65 43',
  9: '18 38 57 65 62 51 40 20 11 02 03 14 25 45 63',
  S: '61 40 20 01 02 13 55 66 67 48 28 07',
  A: '08 30 68,16 56',
  N: '08 00 68 60',
  D: '00 30 51 63 65 57 38 08 00',
  B: '00 40 51 52 44 04,44 65 67 48 08 00',
  O: '20 40 51 63 65 57 48 28 17 05 03 11 20',
  X: '00 68,60 08',
};

const ADVANCE = 9;

/** The strokes of a text, centred on a pixel. */
export function lettering(text: string, [x, y]: Pixel, height: number): Pixel[][] {
  const unit = height / 8;
  const narrow = unit * 0.8;
  const left = x - ((text.length * ADVANCE - 3) * narrow) / 2;
  return [...text].flatMap((letter, index) =>
    (GLYPHS[letter]?.split(',') ?? []).map((stroke) =>
      stroke
        .split(' ')
        .map(
          ([column, row]): Pixel => [
            left + (index * ADVANCE + Number(column)) * narrow,
            y + (Number(row) - 4) * unit,
          ],
        ),
    ),
  );
}
