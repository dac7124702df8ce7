import type { WallTime, Weekday } from './calendar.ts';

export type NamedDay = 'today' | 'tomorrow' | Weekday;

export interface Unreadable {
  kind: 'unreadable';
  reason: string;
}

export const EXAMPLE = '2026-12-28T08:30';

const NAMED_DAYS: [NamedDay, RegExp][] = [
  ['today', /^(today|сегодня|бүгін|اليوم)$/],
  ['tomorrow', /^(tomorrow|завтра|ертең|غدا)$/],
  ['Mon', /^(mon|monday|пн|понедельник|дүйсенбі|ال[اإ]ثنين)$/],
  ['Tue', /^(tues?|tuesday|вт|вторник|сейсенбі|الثلاثاء)$/],
  ['Wed', /^(wed|wednesday|ср|сред[ау]|сәрсенбі|ال[اأ]ربعاء)$/],
  ['Thu', /^(thu|thurs?|thursday|чт|четверг|бейсенбі|الخميس)$/],
  ['Fri', /^(fri|friday|пт|пятниц[ау]|жұма|الجمعة)$/],
  ['Sat', /^(sat|saturday|сб|суббот[ау]|сенбі|السبت)$/],
  ['Sun', /^(sun|sunday|вс|воскресенье|жексенбі|ال[اأ]حد)$/],
];

/** Three letters or more from the start of a name stand for it. */
const MONTHS = [
  'january января январь қаңтар يناير',
  'february февраля февраль ақпан فبراير',
  'march марта наурыз مارس',
  'april апреля апрель сәуір أبريل',
  'may мая май мамыр مايو',
  'june июня июнь маусым يونيو',
  'july июля июль шілде يوليو',
  'august августа тамыз أغسطس',
  'september сентября сентябрь қыркүйек سبتمبر',
  'october октября октябрь қазан أكتوبر',
  'november ноября ноябрь қараша نوفمبر',
  'december декабря декабрь желтоқсан ديسمبر',
].map((names) => names.split(' '));

const DATE_FORMS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4}|\d\d)(?: ?г)?$/,
  /^(?<day>\d\d?)(?:st|nd|rd|th)? (?<month>\p{L}{3,})\.? (?<year>\d{4})(?: ?г| года)?$/u,
  /^(?<month>\p{L}{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)? (?<year>\d{4})$/u,
];
const EITHER_ORDER = /^(\d\d?)[-/](\d\d?)[-/](\d{4})$/;

export function unreadable(reason: string): Unreadable {
  return { kind: 'unreadable', reason };
}

export function unreadableYear(year: number): Unreadable | undefined {
  if (year >= 2000 && year <= 2100) return undefined;
  return unreadable(`The year ${year} is outside 2000-2100. Give a date in that range, such as ${EXAMPLE}.`);
}

/** Reads lower-case text as a day's name or a date's midnight. Undefined where it has the form of neither. */
export function readDay(text: string): NamedDay | WallTime | Unreadable | undefined {
  const named = NAMED_DAYS.find(([, pattern]) => pattern.test(text));
  if (named) return named[0];

  const either = EITHER_ORDER.exec(text);
  if (either) return readEitherOrder(Number(either[1]), Number(either[2]), Number(either[3]));

  const { year, month, day } = DATE_FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (month === undefined) return undefined;
  if (/^\d/.test(month)) return midnightOf(Number(year?.padStart(4, '20')), Number(month), Number(day));
  const index = MONTHS.findIndex((names) => names.some((name) => name.startsWith(month)));
  return index < 0 ? undefined : midnightOf(Number(year), index + 1, Number(day));
}

function readEitherOrder(first: number, second: number, year: number): WallTime | Unreadable {
  const dayFirst = midnightOf(year, second, first);
  const monthFirst = midnightOf(year, first, second);
  if (typeof monthFirst !== 'number' || first === second) return dayFirst;
  if (typeof dayFirst !== 'number') return monthFirst;
  const dates = `${isoDate(year, second, first)} or ${isoDate(year, first, second)}`;
  return unreadable(`The day and the month could be either way round. Write ${dates}, then the time.`);
}

function midnightOf(year: number, month: number, day: number): WallTime | Unreadable {
  const problem = unreadableYear(year);
  if (problem) return problem;
  const midnight = Date.UTC(year, month - 1, day);
  if (new Date(midnight).getUTCMonth() === month - 1) return midnight;
  return unreadable(`${year} has no day ${day} in month ${month}. Write year-month-day, as in ${EXAMPLE}.`);
}

function isoDate(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}
