import type { Words } from './words.ts';

const DAY_MS = 86_400_000;

export const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** Times come with the place's offset, and are shown as they read there, wherever the browser is. */
const dayOf = (time: string): number => Date.parse(time.slice(0, 10));

/** So many seconds later, on the same local clock. */
export const later = (time: string, seconds: number): string =>
  new Date(Date.parse(`${time.slice(0, 19)}Z`) + seconds * 1000).toISOString();

/** Writes numbers, lengths and times in the page's language. */
export class Figures {
  /** Making a format is slow, and a long plan writes a thousand figures. */
  readonly #formats = new Map<string, Intl.NumberFormat>();

  /** A time on a later day than `since` is marked. */
  constructor(
    private readonly words: Words,
    private readonly since?: string,
  ) {}

  number(value: number): string {
    return value.toLocaleString(this.words.language);
  }

  distance(meters: number): string {
    if (meters < 995) return this.#measure(Math.round(meters / 10) * 10, 'meter');
    return this.#measure(meters < 100_000 ? meters / 1000 : Math.round(meters / 1000), 'kilometer');
  }

  duration(seconds: number): string {
    const total = Math.max(Math.round(seconds / 60), Math.sign(seconds));
    const [hours, minutes] = [Math.floor(total / 60), total % 60];
    const parts = [
      hours > 0 && this.#measure(hours, 'hour'),
      (minutes > 0 || hours === 0) && this.#measure(minutes, 'minute'),
    ];
    return parts.filter(Boolean).join('\u00a0');
  }

  area(squareKilometers: number): string {
    return `${this.number(Number(squareKilometers.toPrecision(3)))}\u00a0${this.words.squareKilometers}`;
  }

  clock(time: string): string {
    const daysLater = (dayOf(time) - dayOf(this.since ?? time)) / DAY_MS;
    return time.slice(11, 16) + (daysLater > 0 ? `\u00a0(+${daysLater})` : '');
  }

  span(from: string, to: string): string {
    return [...new Set([this.clock(from), this.clock(to)])].join('–');
  }

  day(time: string): string {
    return new Date(dayOf(time)).toLocaleDateString(this.words.language, {
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });
  }

  #measure(value: number, unit: string): string {
    const format =
      this.#formats.get(unit) ??
      new Intl.NumberFormat(this.words.language, { style: 'unit', unit, maximumFractionDigits: 1 });
    this.#formats.set(unit, format);
    return format.format(value).replace(' ', '\u00a0');
  }
}
