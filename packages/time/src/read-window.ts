// Times of day, as people type them into a sheet.

/** In the words of `plan_trip`: `10:00`, or with a date before it. */
export interface Window {
  earliest?: string;
  latest?: string;
}

const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d\.\d\d\.\d\d(?=,? [^-дп]))(?: ?г\.)?[ ,t]+(?=\S)/;
/** Excel, Access and 1C give a bare time of day their own first date. */
const ZERO_DATE = /(?:1899-12-3[01]|1900-01-0[01]|3[01]\.12\.1899|0[01]\.01\.(?:1900|0001))[ t]/g;
const HALF = '[ap]\\.?m\\.?|утра|дня|вечера';
const CLOCK = `\\d\\d?(?:[:.]\\d\\d(?::[0-5]\\d)?|[, ](?:[03]0|[14]5)|-[03]0|-[14]5(?= ?(?:-|до|по))|\\d\\d)?(?: ?(?:ч\\.?|час(?:а|ов)?|h))?(?: ?(?:${HALF}))?`;
const FROM = 'с|c|со|от|после|не ран(?:ьше|ее)|from|after|between|not before|>=?';
const TO = 'до|по|к|не поз(?:же|днее)|to|till?|until|before|by|<=?';
const RANGE = new RegExp(
  `^(?:(?:${FROM}) ?)?(${CLOCK}),? ?(?:(?:- ?)?(?:${TO})|-|~|\\.\\.+|/|and|(?<=:\\d\\d) ) ?(${CLOCK})$`,
);
const ONE_END = new RegExp(`^(?:(${FROM})|(${TO})|в|at)? ?(${CLOCK})$`);
const ANY_TIME =
  /^(любое( время)?|в любое время|весь день|в течение дня|круглосуточно|24[/xх]7|24 часа|не ?важно|any( ?time)?|all day)$/;
/** They do not move the window: `строго до 12`, `10-12 (позвонить)`, a full stop. */
const ASIDES =
  /^(?:строго|ровно|желательно|обязательно|ежедневно|strictly|daily),? | (?:строго|обязательно)!*$| ?\((?:по|пере)?звон[^()]*\)$|(?<=\d)[.!]+$/g;
/** A shop's form names its slots: `Утро (9-12)`, `Evening 18:00-21:00`. In `Evening 6-9` the name is no aside. */
const NAMED_SLOT =
  /^(?:утро|morning|(?:день|вечер|afternoon|evening)(?=\D*(?:1[2-9]|2\d)\b)):? ?\(?(\d[^()]*)\)?$/;
/** People say `2-4` and `до 5` of the afternoon, and a timetable means the night by them. */
const NIGHT_OR_AFTERNOON = /^\D*[1-5](?:\D+[1-9])?\D*$/;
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

function inUsualWords(text: string): string {
  return text
    .replace(ASIDES, '')
    .replace(ZERO_DATE, '')
    .replace(NAMED_SLOT, '$1')
    .replace(/\bnoon\b|полудня|полдень/, '12:00')
    .replace(/^(\d[\d:.]*) ?[-+]$/, 'from $1')
    .replace(/^- ?(?=\d\d?:)/, 'until ');
}

export const mayBeNightOrAfternoon = (text: string): boolean =>
  NIGHT_OR_AFTERNOON.test(text) && !new RegExp(HALF, 'i').test(text);

/** A cell that holds both ends, such as `10-12`, or one with its word, such as `до 12`. Undefined if it is neither. */
export function readWindow(text: string): Window | undefined {
  const plain = withDayFractionAsClock(inUsualWords(tidy(text)));
  if (ANY_TIME.test(plain)) return {};
  const [prefix = '', day] = DATE.exec(plain) ?? [];
  const date = day?.replace(/\.(\d\d)$/, '.20$1');
  // The second end may repeat the day.
  const rest = day ? plain.slice(prefix.length).replace(prefix, '') : plain;
  if (mayBeNightOrAfternoon(rest)) return undefined;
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
