// A window as people type it into a sheet: one or two times of day, perhaps after a date.
import { DAY_MINUTES, formatMinutes, MINUTE_MS } from './calendar.ts';
import { PART_OF_DAY, readClock, tidy } from './read-clock.ts';
import { readDay } from './read-day.ts';
import { readTime } from './read-time.ts';
import { type TimeWindow, windowAfter } from './window.ts';

/** Each end is text that `readTime` reads: `10:00`, or with a date before it. */
export type Window = TimeWindow<string>;

/** Where a date ends; `readDay` judges it. `10.00.00 - 12.00` and `10.00.00 до 12` start with no date. */
const DATE =
  /^(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[./]\d\d?[./]\d{4}|\d\d? \p{L}+\.? \d{4}|\d\d\.\d\d\.\d\d(?=,? [^-дп]))(?: ?г\.)?[ ,t]+(?=\S)/u;
/** In a column of times, even a bare `10` or `1030` is one. */
const CLOCK = `\\d\\d?(?:[:.]\\d\\d(?::[0-5]\\d)?|[, ](?:[03]0|[14]5)|-[03]0|-[14]5(?= ?(?:-|до|по))|\\d\\d)?(?: ?(?:ч\\.?|час(?:а|ов)?|h))?(?: ?(?:${PART_OF_DAY}))?`;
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
const HALF_A_DAY = DAY_MINUTES / 2;

function inUsualWords(text: string): string {
  return text
    .replace(ASIDES, '')
    .replace(NAMED_SLOT, '$1')
    .replace(/^(\d[\d:.]*) ?[-+]$/, 'from $1')
    .replace(/^- ?(?=\d\d?:)/, 'until ');
}

export const mayBeNightOrAfternoon = (text: string): boolean =>
  NIGHT_OR_AFTERNOON.test(text) && !new RegExp(PART_OF_DAY, 'i').test(text);

/** A cell that holds both ends, such as `10-12`, or one with its word, such as `до 12`. Undefined if it is neither. */
export function readWindow(text: string): Window | undefined {
  const plain = withDayFractionAsClock(inUsualWords(tidy(text)));
  if (ANY_TIME.test(plain)) return {};
  const [prefix = '', day] = DATE.exec(plain) ?? [];
  if (day && typeof readDay(day) !== 'number') return undefined;
  // The second end may repeat the day.
  const rest = day ? plain.slice(prefix.length).replace(prefix, '') : plain;
  if (mayBeNightOrAfternoon(rest)) return undefined;
  const dated = (minutes: number): string => `${day ?? ''} ${formatMinutes(minutes)}`.trim();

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
    /p|дня|вечера/.test(second) && !new RegExp(PART_OF_DAY).test(first) && from + HALF_A_DAY < to;
  return {
    earliest: dated(sharesAfternoon ? from + HALF_A_DAY : from),
    // With no date, an end that is past midnight falls on the next day.
    latest: 0 < to && to < from ? formatMinutes(to) : dated(to || DAY_MINUTES),
  };
}

/** A cell of a column that holds one end of the window. */
export function readWindowEnd(text: string, end: keyof Window): Window | undefined {
  const window = readWindow(text);
  return window && window.earliest === window.latest ? { [end]: window[end] } : window;
}

/** True for `14-12`, which is a slip, and false for `22-02`, which runs past midnight. */
export function endsBeforeItStarts(window: Window): boolean {
  const [from, to] = [readTime(window.earliest ?? ''), readTime(window.latest ?? '')];
  if (from.kind === 'unreadable' || to.kind === 'unreadable') return false;
  const anyDay = new Date(0);
  const { earliest, latest } = windowAfter({ earliest: from, latest: to }, anyDay, 0, anyDay);
  return Number(latest) < Number(earliest);
}

/** An Excel time that has lost its format is a fraction of a day. */
function withDayFractionAsClock(text: string): string {
  if (!/^0[.,]([1-9]|\d{3,}|[27]5)$/.test(text)) return text;
  return formatMinutes(Math.round(Number(text.replace(',', '.')) * DAY_MINUTES));
}

function minutesOf(clock: string): number | undefined {
  const ms = readClock(clock);
  return ms && Math.floor(ms / MINUTE_MS);
}
