// Times of day and lengths of time, as people type them into a sheet.

/** In the words of `plan_trip`: `10:00`, or with a date before it. */
export interface Window {
  earliest?: string;
  latest?: string;
}

const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d\.\d\d\.\d\d(?=,? [^-дп]))(?: ?г\.)?[ ,t]+(?=\S)/;
const HALF = '[ap]\\.?m\\.?|утра|дня|вечера';
const CLOCK = `\\d\\d?(?:[:.]\\d\\d(?::[0-5]\\d)?|[, ](?:[03]0|[14]5)|-[03]0|-[14]5(?= ?(?:-|до|по))|\\d\\d)?(?: ?(?:ч\\.?|час(?:а|ов)?|h))?(?: ?(?:${HALF}))?`;
const FROM = 'с|c|со|от|после|не ран(?:ьше|ее)|from|after|between|not before|>=?';
const TO = 'до|по|к|не поз(?:же|днее)|to|till?|until|before|by|<=?';
const RANGE = new RegExp(`^(?:(?:${FROM}) ?)?(${CLOCK}),? ?(?:-|\\.\\.+|…|/|and|${TO}) ?(${CLOCK})$`);
const ONE_END = new RegExp(`^(?:(${FROM})|(${TO})|в|at)? ?(${CLOCK})$`);
const ANY_TIME =
  /^(любое( время)?|в любое время|весь день|в течение дня|круглосуточно|не ?важно|any( ?time)?|all day)$/;
/** They do not move the window: `строго до 12`, `10-12 (позвонить)`, a full stop. */
const ASIDES = /^(?:строго|желательно|strictly) | строго$| ?\((?:по|пере)?звон[^()]*\)$|(?<=\d)[.!]+$/g;
const MINUTES_A_DAY = 24 * 60;
const HALF_A_DAY = MINUTES_A_DAY / 2;

function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A cell that holds both ends, such as `10-12`, or one with its word, such as `до 12`. Undefined if it is neither. */
export function readWindow(text: string): Window | undefined {
  const plain = withDayFractionAsClock(tidy(text).replace(ASIDES, ''));
  if (ANY_TIME.test(plain)) return {};
  const [prefix = '', day] = DATE.exec(plain) ?? [];
  const date = day?.replace(/\.(\d\d)$/, '.20$1');
  // The second end may repeat the day.
  const rest = day ? plain.slice(prefix.length).replace(prefix, '') : plain;
  const dated = (minutes: number): string => (date ? `${date} ${clockText(minutes)}` : clockText(minutes));

  const [, isFrom, isTo, only] = ONE_END.exec(rest) ?? [];
  if (only) {
    const time = minutesOf(only);
    if (time === undefined) return undefined;
    return { earliest: isTo ? undefined : dated(time), latest: isFrom ? undefined : dated(time) };
  }
  const [, first = '', second = ''] = RANGE.exec(rest) ?? [];
  const [from, to] = [minutesOf(first), minutesOf(second)];
  if (from === undefined || to === undefined) return undefined;
  // In `2-4 pm` the last word is said of both.
  const sharesAfternoon =
    /p|дня|вечера/.test(second) && !new RegExp(HALF).test(first) && from + HALF_A_DAY < to;
  return {
    earliest: dated(sharesAfternoon ? from + HALF_A_DAY : from),
    latest: dated(to === 0 ? MINUTES_A_DAY : to),
  };
}

/** A cell of a column that holds one end of the window. */
export function readWindowEnd(text: string, end: keyof Window): Window | undefined {
  const window = readWindow(text);
  return window && window.earliest === window.latest ? { [end]: window[end] } : window;
}

/** True for `14-12`, which is a slip, and false for `22-02`, which runs past midnight. `plan_trip` draws the same line. */
export function endsBeforeItStarts({ earliest = '', latest = '' }: Window): boolean {
  const [from, to] = [earliest, latest].map((end) => minutesOf(end.slice(-5)));
  const isOneDay = earliest.slice(0, -5) === latest.slice(0, -5);
  return isOneDay && from !== undefined && to !== undefined && 0 < to && to < from && from - to < HALF_A_DAY;
}

/** An Excel time that has lost its format is a fraction of a day. */
function withDayFractionAsClock(text: string): string {
  if (!/^0[.,]([1-9]|\d{3,}|[27]5)$/.test(text)) return text;
  return clockText(Math.round(Number(text.replace(',', '.')) * MINUTES_A_DAY));
}

function minutesOf(clock: string): number | undefined {
  const [, hour, minute = '0'] = /^(\d\d?)(?:[:., -]?(\d\d))?(?!\d)/.exec(clock) ?? [];
  const half = new RegExp(HALF).exec(clock)?.[0];
  const isAfternoon = half !== undefined && !/^(a|утра)/.test(half);
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (isAfternoon ? 12 : 0) : Number(hour);
  const minutes = hours * 60 + Number(minute);
  return Number(minute) < 60 && minutes <= MINUTES_A_DAY ? minutes : undefined;
}

function clockText(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
