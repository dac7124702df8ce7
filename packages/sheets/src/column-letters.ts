const A = 'A'.charCodeAt(0);

/** 0 is A, and 26 is AA. */
export function lettersOf(column: number): string {
  const last = String.fromCharCode(A + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

/** The column of a reference such as `AB12`, from 0. */
export function columnOf(reference: string): number {
  let number = 0;
  for (const letter of reference.toUpperCase()) {
    if (letter < 'A' || letter > 'Z') break;
    number = number * 26 + letter.charCodeAt(0) - A + 1;
  }
  return number - 1;
}
