const DAY_MS = 86_400_000;
/** From an evening to the next morning. At 10:39, a bare "until 10:00" would read as a time just past. */
const SOON_MS = DAY_MS * 0.75;

export const joined = (...parts: (string | undefined | false)[]): string =>
  parts.filter(Boolean).join('\u00a0· ');

/** Times come with the place's offset, and are shown as they read there, wherever the browser is. */
const dayOf = (time: string): number => Date.parse(time.slice(0, 10));

/** Writes numbers, lengths and times in the page's language. */
export class Figures {
  /** Making a format is slow, and a long plan writes thousands of figures. */
  readonly #formats = new Map<string, Intl.NumberFormat>();

  /** A time on a later day than `since` is marked. */
  constructor(
    private readonly language: string,
    private readonly since?: string,
  ) {}

  number(value: number): string {
    return value.toLocaleString(this.language);
  }

  rating(value: number): string {
    return `★\u00a0${value.toLocaleString(this.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}`;
  }

  /** The currency is in 2GIS's own spelling, which need not be a code that a browser knows. */
  money(cost: number, currency = ''): string {
    if (!/^[a-z]{3}$/i.test(currency)) return `${this.number(cost)}\u00a0${currency}`.trim();
    const style = {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
      minimumFractionDigits: 0,
    } as const;
    return cost.toLocaleString(this.language, style);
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
    return `${this.#measure(1, 'kilometer').replace('1', this.number(Number(squareKilometers.toPrecision(3))))}²`;
  }

  clock(time: string): string {
    const days = (dayOf(time) - dayOf(this.since ?? time)) / DAY_MS;
    return time.slice(11, 16) + (days === 0 ? '' : `\u00a0(${days > 0 ? '+' : '−'}${Math.abs(days)})`);
  }

  span(from: string, to: string): string {
    return [...new Set([this.clock(from), this.clock(to)])].join('–');
  }

  day(time: string): string {
    return new Date(dayOf(time)).toLocaleDateString(this.language, {
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });
  }

  moment(time: string): string {
    return `${this.day(time)}, ${time.slice(11, 16)}`.replaceAll(' ', '\u00a0');
  }

  /** Names the day unless the time is on that of `now`, or soon after it. */
  upcoming(time: string, now: string | undefined): string {
    const isSoon = now && Date.parse(time) - Date.parse(now) < SOON_MS && Date.parse(time) >= Date.parse(now);
    return isSoon || now?.startsWith(time.slice(0, 10)) ? time.slice(11, 16) : this.moment(time);
  }

  #measure(value: number, unit: string): string {
    const format =
      this.#formats.get(unit) ??
      new Intl.NumberFormat(this.language, { style: 'unit', unit, maximumFractionDigits: 1 });
    this.#formats.set(unit, format);
    return format.format(value).replace(' ', '\u00a0');
  }
}
