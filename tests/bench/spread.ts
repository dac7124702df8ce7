export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)] ?? Number.NaN;
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** The series with the lowest median. */
export const lowestOf = (series: number[][]): number[] =>
  series.toSorted((a, b) => median(a) - median(b))[0] ?? [];

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** The median, then the first and third quartiles. */
export function withSpread(values: number[], digits = 0): string {
  const at = (share: number): string => figure(quantile(values, share), digits);
  return `${at(0.5)} (${at(0.25)}–${at(0.75)})`;
}

/** Samples of one round are neighbours in time, so their ratio loses most of the machine's noise. */
export const ratios = (values: number[], others: number[]): number[] =>
  values.map((value, round) => value / (others[round] ?? Number.NaN));

/** Measures each subject once a round, from another one each time. The first round warms up and is dropped. */
export async function inTurns<Subject, Sample>(
  subjects: Subject[],
  rounds: number,
  measure: (subject: Subject) => Promise<Sample>,
): Promise<(subject: Subject) => Sample[]> {
  const samples = new Map<Subject, Sample[]>(subjects.map((subject) => [subject, []]));
  for (let round = 0; round <= rounds; round++) {
    const first = round % subjects.length;
    for (const subject of [...subjects.slice(first), ...subjects.slice(0, first)]) {
      const sample = await measure(subject);
      if (round > 0) samples.get(subject)?.push(sample);
    }
  }
  return (subject) => samples.get(subject) ?? [];
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
