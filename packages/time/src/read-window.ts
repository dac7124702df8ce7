// The windows of a day as people type them into a sheet: `10-12`, `Доставка до 11`, `утром`, `Пн-Пт 9-18, обед 13-14`.
import { DAY_MINUTES, formatMinutes, MINUTE_MS, type Weekday } from './calendar.ts';
import { PART_OF_DAY, readClock, tidy } from './read-clock.ts';
import { readWeekdays } from './read-date.ts';

/** Minutes from the day's start. `to` is past a day's minutes where the window runs over midnight. */
export interface DayWindow {
  from?: number;
  to?: number;
}

export interface WindowReading {
  /** Any one will do. There is none on a day off, and one with no ends for any time. */
  windows: DayWindow[];
  /** People say `2-4` and `до 6` of the afternoon, and a timetable means the morning. This is the later reading. */
  later?: DayWindow[];
  /** Which clock the text shows: `14-16` one of 24 hours, and `11-1` one of 12. */
  clock?: 12 | 24;
}

const NOON = DAY_MINUTES / 2;
/** In a column of times, even a bare `10` or `1030` is one. */
const CLOCK = `\\d\\d?(?:[:.]\\d\\d(?::[0-5]\\d)?|[, ](?:[03]0|[14]5)|-[03]0|-[14]5(?= ?(?:-|до|по))|\\d\\d)?(?: ?(?:ч\\.?|час(?:а|ов|ам)?|h))?(?: ?(?:${PART_OF_DAY}))?`;
const FROM = 'с|c|со|от|после|не ран(?:ьше|ее)|from|after|between|not before|no earlier than|>=?';
const TO = 'до|по|к|не поз(?:же|днее)|to|till?|until|before|by|no later than|<=?';
const RANGE = new RegExp(
  `^(?:(?:${FROM}) ?)?(${CLOCK}),? ?(?:(?:- ?)?(?:${TO})|-|~|\\.\\.+|/|and|(?<=:\\d\\d) ) ?(${CLOCK})$`,
);
const ONE_END = new RegExp(`^(?:(${FROM})|(${TO})|в|at)? ?(${CLOCK})$`);
const HAS_PART_OF_DAY = new RegExp(PART_OF_DAY);
const ANY_TIME =
  /^((в )?любое( время)?|весь день|в течени[еи] дня|круглосуточно|24[/xх]7|24 часа|не ?важно|без (ограничений|интервала)|по (звонку|согласованию|договор[её]нности)|как можно (скорее|быстрее|раньше)|срочно|(в )?ближайшее( время)?|без разницы|asap|no preference|flexible|any( ?time)?|all day|24 hours|кез келген уақыт(та)?|(في )?[أا]ي وقت|طوال اليوم)$/;
const DAY_OFF = /^(выходн(ой|ые)|вых|закрыто?|не работает|closed|off|демалыс|مغلق)$/;

/** The hours that a part of the day stands for where it stands alone. */
const PARTS: [RegExp, string][] = [
  [/^((с )?утр(о|ом|а)|(in the )?morning|am|таңертең|صباحا?|(ال)?(فترة )?(ال)?صباحي?ة?)$/, 'до 12:00'],
  [/^((в )?(перв|1)\S* пол(овин[ае]|\.)( ?дня)?|до обеда|түске дейін|قبل الظهر)$/, 'до 13:00'],
  [/^((в )?обед|lunch(time)?|midday)$/, '12:00-14:00'],
  [/^(день|дн[её]м|(in the )?afternoon|күндіз|ظهرا)$/, '12:00-17:00'],
  [/^((во )?(втор|2)\S* пол(овин[ае]|\.)( ?дня)?|после обеда|pm|түстен кейін|بعد الظهر)$/, 'с 13:00'],
  [/^(вечер(ом)?|(in the )?evening|кешке|(ال)?(فترة )?(ال)?مسا(ء|ئية?))$/, '17:00-22:00'],
  [/^((в )?рабоч(ее время|ие часы)|(business|office|working) hours)$/, '09:00-18:00'],
  [/^(ночь(ю)?|(at )?night|түнде|ليلا)$/, '22:00-06:00'],
];
/** They do not move the window: `до 12 строго`, `10-12 (позвонить)`, a full stop. */
const ASIDES =
  /^(?:(?:строго|только|желательно|лучше|\d(?:-?я)? смена):? |[~≈] ?)|,? \(?(?:строго|обязательно|sharp|ежедневно|daily|без (?:обеда|перерыва|выходных)|аралығы(?:нда)?|бесплатно|\+? ?\d+ ?(?:руб|р|₽|тг|₸)\.?)\)?!*$|[, ]* ?\(?(?:(?:по|пере|пред|со)?звон|набрать|call\b)[^()]*\)?$|(?<=\d)[.!]+$/g;
/** Up to the first hour, or the word that belongs to it. */
const LEADING_WORDS = new RegExp(`^\\D*?(?=(?<!\\p{L})(?:(?:${FROM}|${TO}|в|at) ?)?\\d)`, 'u');
/** Words before the hours do not matter, unless they deny them, move them or tell of something else. */
const MEANINGFUL =
  /(?<!\p{L})(не|нет|нельзя|кроме|без|через|за|после|до|обед|перерыв|закрыт\p{L}*|выходн\p{L}*|(после)?завтра|сегодня|кв|тел|not?|never|except|closed|lunch|break|in|within|after|before|tomorrow|today)(?!\p{L})/u;
const LATER_PART = /день|дн[её]м|вечер|afternoon|evening/;
const BREAK =
  /[,;. ]*\(?(?:обед(?:енный перерыв)?|перерыв(?: на обед)?|кроме|lunch(?: break)?|break|except):? ?((?:с |from )?\d[^()]*)\)?$/;
const BETWEEN_WINDOWS =
  / ?[;,/|] ?| (?:или|либо|и|or|and|немесе|[أا]و) | (?=с \d)|(?<=- ?[\d:]+) (?=[\d:]+ ?-)/;
const MAX_WINDOWS = 10;
const MAX_LENGTH = 300;

function inUsualWords(text: string): string {
  return text
    .replace(/[\u064b-\u0652]/g, '')
    .replace(/(?<=\d) ?(?:صباحا|ص)(?!\p{L})/gu, ' am')
    .replace(/(?<=\d) ?(?:مساء|ظهرا|عصرا|م)(?!\p{L})/gu, ' pm')
    .replace(/(?<=\d)([ap])(?!\p{L}|\.m)/gu, '$1m')
    .replace(/الساعة /g, '')
    .replace(/بين (.+?) و ?(?=\d)/, 'from $1 to ')
    .replace(/(?:من|بعد) (?=\d)/g, 'from ')
    .replace(/(?:[إا]لى|حتى|قبل) (?=\d)/g, 'to ')
    .replace(/([\d:.]+)-?[дтн][ае]н(?: кейін| бастап)?/g, 'from $1')
    .replace(/([\d:.]+)-?[гғкқ][ае] дейін/g, 'to $1')
    .replace(/(?<=\d)-?(?:ти|ми|х|ех)(?!\p{L})/gu, '')
    .replace(/(?<=\d) ?[чh]\.? ?([0-5]\d)(?: ?мин\.?)?(?![\d:])/g, ':$1')
    .replace(/(?<=:\d\d ?- ?)1\.(?=\d\d:)/, '')
    .replace(ASIDES, '')
    .replace(/^\((.*)\)$/, '$1')
    .replace(/^(\d[\d:.]*) ?[-+]$/, 'from $1')
    .replace(/^- ?(?=\d\d?:)/, 'until ');
}

/** Undefined where the text is no window. Hours that differ by the day need its `weekday`. */
export function readWindows(text: string, weekday?: Weekday): WindowReading | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const plain = withDayFractionAsClock(inUsualWords(tidy(text.trim().replace(/[\r\n]+/g, '; '))));
  const [aside, pause] = BREAK.exec(plain) ?? [];
  const open = aside && /\d/.test(plain.slice(0, -aside.length)) ? plain.slice(0, -aside.length) : plain;
  const hours = weekday ? hoursOn(open, weekday) : open;
  const reading = hours === undefined ? undefined : readList(hours);
  if (open === plain || !reading) return reading;
  const gap = readOne(pause ?? '');
  const [{ from, to } = {}] = gap?.later ?? gap?.windows ?? [];
  if (from === undefined || to === undefined) return undefined;
  return { ...reading, windows: commonWindows(reading.windows, [{ to: from }, { from: to }]) };
}

/** The times that are in a window of both lists. */
export function commonWindows(some: DayWindow[], others: DayWindow[]): DayWindow[] {
  const tighter = (pick: typeof Math.max, a?: number, b?: number): number | undefined =>
    a === undefined || b === undefined ? (a ?? b) : pick(a, b);
  return some
    .flatMap((a) =>
      others.map((b) => ({ from: tighter(Math.max, a.from, b.from), to: tighter(Math.min, a.to, b.to) })),
    )
    .filter(({ from = 0, to = Infinity }) => from <= to);
}

const DAY_NAME =
  '(?:пн|вт|ср|чт|пт|сб|вс|понедельник|вторник|сред[ау]|четверг|пятниц[ау]|суббот[ау]|воскресенье|(?:в |по )?(?:будн(?:и|ям)|выходны[ем](?=:? [\\dс]))|weekdays|weekends?|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)(?!\\p{L})';
const DAYS = new RegExp(`(?<!\\p{L})(${DAY_NAME}(?:[-., ]+(?:и )?${DAY_NAME})*)[.:]?`, 'u');

/** Of `Пн-Пт 9-18, Сб 10-15`, or `9-18 пн-пт`, the hours of one day. A day that is not listed is off. */
function hoursOn(text: string, weekday: Weekday): string | undefined {
  const [before = '', ...pairs] = text
    .split(DAYS)
    .map((piece) => piece.replace(/^[-,;:() ]+|[,;() ]+$/g, ''));
  if (pairs.length === 0) return text;
  if (MEANINGFUL.test(before)) return undefined;
  if (/\d/.test(before)) {
    if (pairs.length > 2 || pairs[1]) return undefined;
    pairs[1] = before;
  }
  const at = pairs.findLastIndex((days, index) => index % 2 === 0 && readWeekdays(days)?.includes(weekday));
  return at < 0 ? 'closed' : pairs[at + 1] || 'any time';
}

function readList(text: string): WindowReading | undefined {
  if (DAY_OFF.test(text)) return { windows: [] };
  const whole = readOne(text);
  const pieces = text.split(BETWEEN_WINDOWS);
  if (whole || pieces.length < 2 || pieces.length > MAX_WINDOWS) return whole;
  // A bare number among others is as likely a fraction or a list of flats.
  const readings = pieces.flatMap((piece) => (/^\d+$/.test(piece) ? [] : (readOne(piece) ?? [])));
  if (readings.length < pieces.length) return undefined;
  // In `10-12, 3-5` the day goes on.
  let last = 0;
  const windows = readings.flatMap(({ windows: [early = {}], later: [late] = [] }) => {
    const window = late && (early.from ?? early.to ?? 0) < last ? late : early;
    last = window.to ?? window.from ?? last;
    return window;
  });
  const isDoubtful = readings.every(({ later }) => later);
  return {
    windows,
    later: isDoubtful ? readings.flatMap(({ later = [] }) => later) : undefined,
    clock: readings.find(({ clock }) => clock)?.clock,
  };
}

function readOne(text: string): WindowReading | undefined {
  if (ANY_TIME.test(text)) return { windows: [{}] };
  const part = PARTS.find(([name]) => name.test(text.replace(/^(доставка|delivery) /, '')))?.[1];
  if (part) return { windows: readHours(part)?.windows ?? [] };
  const [words = ''] = LEADING_WORDS.exec(text) ?? [];
  if (MEANINGFUL.test(words) || DAYS.test(words) || !/^$|\p{L}{2}/u.test(words)) return undefined;
  // `Зона 2` and `Слот 12` count something.
  if (words && /^\d+$/.test(text.slice(words.length))) return undefined;
  const reading = readHours(text.slice(words.length).replace(words.includes('(') ? /\)$/ : /$^/, ''));
  if (!reading?.later) return reading;
  if (LATER_PART.test(words)) return { windows: reading.later };
  return /утр|ноч|morning|night/.test(words) ? { windows: reading.windows } : reading;
}

function readHours(text: string): WindowReading | undefined {
  const [, isFrom, isTo, only] = ONE_END.exec(text) ?? [];
  const [, first = only ?? '', second = only ?? ''] = only ? [] : (RANGE.exec(text) ?? []);
  let [from, to] = [minutesOf(first), minutesOf(second)];
  if (from === undefined || to === undefined) return undefined;
  const shape = (shift: number): DayWindow[] => [
    { from: isTo ? undefined : (from ?? 0) + shift, to: isFrom ? undefined : (to ?? 0) + shift },
  ];
  if (isEarlyOrLate(first) && from <= to && to < 10 * 60 && isBare(second))
    return { windows: shape(0), later: shape(NOON) };
  const clock = !HAS_PART_OF_DAY.test(text) && Math.max(from, to) >= 13 * 60 ? 24 : undefined;
  // In `2-4 pm` the last word is said of both.
  if (/p|дня|вечера/.test(second) && !HAS_PART_OF_DAY.test(first) && from + NOON < to) from += NOON;
  const passesNoon = to < from && from < 13 * 60 && isBare(second) && to + NOON > from;
  if (passesNoon) to += NOON;
  else if (to < from || (to === 0 && (isTo || !only))) to += DAY_MINUTES;
  return { windows: shape(0), clock: passesNoon ? 12 : clock };
}

/** An hour of one digit, with no word for the part of the day. */
const isBare = (clock: string): boolean => /^[1-9](?!\d)/.test(clock) && !HAS_PART_OF_DAY.test(clock);

/** Whoever writes the minutes of `7:00` means the morning, and so does anyone by `8`. */
const isEarlyOrLate = (clock: string): boolean => isBare(clock) && /^(?:[1-5]|[67](?![:.]))/.test(clock);

/** An Excel time that has lost its format is a fraction of a day. */
function withDayFractionAsClock(text: string): string {
  if (!/^0[.,]([1-9]|\d{3,}|[27]5)$/.test(text)) return text;
  return formatMinutes(Math.round(Number(text.replace(',', '.')) * DAY_MINUTES));
}

function minutesOf(clock: string): number | undefined {
  const ms = readClock(clock);
  return ms && Math.floor(ms / MINUTE_MS);
}
