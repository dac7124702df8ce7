// Times of day and lengths of time, as people type them into a sheet.

/** In the words of `plan_trip`: `10:00`, or with a date before it. */
export interface Window {
  earliest?: string;
  latest?: string;
}

const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})[ ,t]+(?=\S)/;
const HALF = '[ap]\\.?m\\.?|утра|дня|вечера';
const CLOCK = `\\d\\d?(?:[:.]\\d\\d(?::00)?|-[03]0|-[14]5(?= ?(?:-|до|по))|\\d\\d)?(?: ?(?:ч\\.?|час(?:а|ов)?|h))?(?: ?(?:${HALF}))?`;
const FROM = 'с|c|со|от|после|не ран(?:ьше|ее)|from|after|between|not before|>=?';
const TO = 'до|по|к|не поз(?:же|днее)|to|till?|until|before|by|<=?';
const RANGE = new RegExp(`^(?:(?:${FROM}) ?)?(${CLOCK}) ?(?:-|\\.\\.+|…|/|and|${TO}) ?(${CLOCK})$`);
const ONE_END = new RegExp(`^(?:(${FROM})|(${TO})|в|at)? ?(${CLOCK})$`);
const ANY_TIME =
  /^(|-+|нет|любое( время)?|в любое время|весь день|в течение дня|any( ?time)?|all day|none|n\/a)$/;
const MINUTES_A_DAY = 24 * 60;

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
  const plain = tidy(text);
  if (ANY_TIME.test(plain)) return {};
  const [prefix = '', date] = DATE.exec(plain) ?? [];
  const rest = plain.slice(prefix.length);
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
  const sharesAfternoon = /p|дня|вечера/.test(second) && !new RegExp(HALF).test(first) && from + 720 < to;
  return {
    earliest: dated(sharesAfternoon ? from + 720 : from),
    latest: dated(to === 0 ? MINUTES_A_DAY : to),
  };
}

/** A cell of a column that holds one end of the window. */
export function readWindowEnd(text: string, end: keyof Window): Window | undefined {
  // An Excel time that has lost its format is a fraction of a day.
  const isFraction = /^0[.,](\d|\d{3,}|[27]5)$/.test(text.trim());
  const window = readWindow(
    isFraction ? clockText(Math.round(Number(text.replace(',', '.')) * MINUTES_A_DAY)) : text,
  );
  return window && window.earliest === window.latest ? { [end]: window[end] } : window;
}

function minutesOf(clock: string): number | undefined {
  const [, hour, minute = '0'] = /^(\d\d?)(?:[:.-]?(\d\d))?(?!\d)/.exec(clock) ?? [];
  const half = new RegExp(HALF).exec(clock)?.[0];
  const isAfternoon = half !== undefined && !/^(a|утра)/.test(half);
  const hours = half && Number(hour) <= 12 ? (Number(hour) % 12) + (isAfternoon ? 12 : 0) : Number(hour);
  const minutes = hours * 60 + Number(minute);
  return Number(minute) < 60 && minutes <= MINUTES_A_DAY ? minutes : undefined;
}

function clockText(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

const AMOUNT = '\\d+(?:[.,]\\d+)?';
const LENGTH = new RegExp(
  `^(?:(${AMOUNT}) ?(?:ч|час(?:а|ов)?|h|hrs?|hours?)\\.? ?)?(?:(${AMOUNT}) ?(м|мин(?:ут[аы]?)?|m|mins?|minutes?)?\\.?)?$`,
);

/** Minutes, from `15`, `15 мин`, `1 ч 30 мин` or `0:15`. A bare number is in hours where the column says so. */
export function readMinutes(text: string, isInHours: boolean): number | undefined {
  const plain = tidy(text);
  const [, hour, minute] = /^(\d\d?):([0-5]\d)(?::\d\d)?$/.exec(plain) ?? [];
  if (hour) return Number(hour) * 60 + Number(minute);
  const [isRead, hours, rest, unit] = LENGTH.exec(plain) ?? [];
  if (!isRead) return undefined;
  const amount = (digits = '0'): number => Number(digits.replace(',', '.'));
  return Math.round(amount(hours) * 60 + amount(rest) * (isInHours && !hours && !unit ? 60 : 1));
}
