// Cells that hold one of a few words: a status, a yes or no, a priority, or what a vehicle must have.
import { asciiDigits } from '@mcp-2gis/spelling';
import { anyOf, wordsOf } from '../columns/roles.ts';

const NOT_GIVEN = /^([\p{Pd}:.\s]*|нет|н\/д|б\/н|не указан[оа]?|#?n\/a|#н\/д|none|null|nan|жоқ|لا يوجد)$/iu;
const YES = /^(да|есть|истина|нуж(ен|на|но)|y|yes|true|иә|бар|نعم|1|[+xх✓✔v])$/i;
const NO = /^(нет|ложь|не нуж(ен|на|но)|n|no|false|жоқ|لا|0|\p{Pd})$/iu;

/** With no other words after them, since a shop may be called `Total Fitness`. */
const TOTAL =
  /^(итого .*|(общий )?итог[ои]?|всего|(grand |sub-?)?totals?|барлығы|жиыны|(ال)?([إا]جمالي|مجموع))( ?:.*| (по|за|for|заказов|мест|الكلي)( .*|:.*)?)?$/iu;

export const isTotal = (text: string): boolean => TOTAL.test(text);

export const isGiven = (text: string): boolean => !NOT_GIVEN.test(text);

export const readYesOrNo = (text: string): boolean | undefined =>
  YES.test(text) || (NO.test(text) ? false : undefined);

const CALLED_OFF =
  'отмен(а|ен[аоы]?|енный|ил[аи]?)|ожидает отмены|не реализован[ао]?|провален[ао]?|проигран[ао]?|closed lost|аннулирован[ао]?|отказ(ал(ся|ась|ись))?|cancell?ed|cancel|void(ed)?|refunded|бас тарт\\S+|болдырылма\\S+|күші жойылды|жойылды|ملغ(ية?|ى|اة)|تم الالغاء';
const STATUSES = {
  cancelled: anyOf(
    `${CALLED_OFF}|удален[ао]?|отклонен[ао]?|дубль|купила? в другом месте|rejected|declined|deleted|duplicate|^(возвращен[ао]?|returned|lost)$|مرفوض|مسترجع|مرتجع`,
  ),
  delivered:
    /^(заказ |order )?(доставлен[ао]?|выполнен[ао]?|завершен[ао]?|вручен[ао]?|выдан[ао]?|закрыта?|товар получен|получен (клиентом|покупателем)|delivered|completed?|done|жеткізілді|орындалды|تم (التوصيل|التسليم)|مكتمل)( (клиенту|получателю|успешно|полностью|и оплачен))?$/,
  collected: /^(самовывоз|(self|customer|local|store) pick ?up|click and collect|өзі алып кету)( |$)/,
};
/** `Не отменён` and `Частично отменён` are still to be delivered. */
const DENIED = anyOf('не|без|частичн\\S+|not|non|partial(ly)?|емес|غير|جزئيا');
const PLAINLY_CANCELLED = new RegExp(
  `^((заказ|клиент|order) )?(${CALLED_OFF})( (заказа?|клиентом|клиента|покупателем|by customer))?$`,
);

export type Closed = keyof typeof STATUSES;

/** Why an order with this status needs no delivery. */
export function readStatus(text: string): Closed | undefined {
  const words = wordsOf(text).replace(/^\d+ /, '');
  if (DENIED.test(words.split(STATUSES.cancelled)[0] ?? '')) return undefined;
  return (['cancelled', 'delivered', 'collected'] as const).find((status) => STATUSES[status].test(words));
}

/** What a cell says beyond doubt, whatever its column is for. */
export function readPlainStatus(text: string): Closed | undefined {
  // A reason may follow.
  const [start = ''] = text.split(/[!.(]/);
  const words = start.length > 40 ? '' : wordsOf(start);
  if (PLAINLY_CANCELLED.test(words)) return 'cancelled';
  return STATUSES.collected.test(words) ? 'collected' : undefined;
}

const OUT_OF_SERVICE = anyOf(
  'ремонте?|неисправ\\S+|сломан\\S*|выходной|отпуске?|болеет|больничный|списан\\S*|то|не ?(работает|доступ\\S+|актив\\S+|на линии)|архив\\S*|repair|maintenance|in (the )?shop|broken|off|sick|leave|vacation|inactive|unavailable|out of service|жөндеуде|демалыста|(ال)?صيانة|معطلة?|اجازة|غير متاحة?',
);

export const isOutOfService = (text: string): boolean =>
  readYesOrNo(text) === false || OUT_OF_SERVICE.test(wordsOf(text));

const PRIORITIES: [RegExp, number][] = [
  [/^(низк\S+|не ?срочн\S+|low(est)?|l|төмен|منخفضة?)$/, 1],
  [
    /^(|обычн\S+|средн\S+|нормальн\S+|стандарт\S*|нет|normal|medium|m|standard|regular|no|false|орташа|қалыпты|عادية?|متوسطة?)$/,
    2,
  ],
  [/^(высок\S+|важн\S+|повышенн\S+|да|vip|high|h|important|yes|true|жоғары|عالية?)$/, 3],
  [/^(срочн\S+|критич\S+|наивысш\S+|экспресс|urgent|critical|c|highest|express|asap|шұғыл|عاجلة?)$/, 4],
];
const MAX_PRIORITY = 10;
const CLASS = /^(p\d|[a-dавс])$/i;
const FIRST_IS_HIGHEST = anyOf(
  '1 (is |самый )?((наи)?высш\\S+|высок\\S+|срочн\\S+|макс\\S*|high(est)?|top|urgent)',
);

/** Reads a column's cells as 1 to 10, of which the higher is served first. */
export function priorityReader(texts: readonly string[], heading = ''): (text: string) => number | undefined {
  // In `P1` and in a class `A`, the first of the scale is the most urgent.
  const areClasses = texts.every((text) => CLASS.test(text)) && texts.some((text) => !/^c$/i.test(text));
  const sign = areClasses || FIRST_IS_HIGHEST.test(wordsOf(heading)) ? -1 : 1;
  const numberIn = (text: string): number =>
    areClasses && /^\p{L}$/u.test(text)
      ? -('abcdавс'.indexOf(text.toLowerCase()) % 4)
      : sign * Number(/^p?(\d+)([.,]0+)?$/i.exec(asciiDigits(text))?.[1]);
  const numbers = texts.map(numberIn).filter(Number.isFinite);
  if (numbers.length * 2 <= texts.length)
    return (text) => PRIORITIES.find(([words]) => words.test(wordsOf(text).replace(/^\d+ /, '')))?.[1];
  // A scale such as 0 to 100 keeps its order.
  const levels = [...new Set(numbers)].sort((a, b) => a - b);
  const fits = levels.every((level) => level >= 1 && level <= MAX_PRIORITY);
  const step = Math.min(1, MAX_PRIORITY / levels.length);
  return (text) => {
    if (text === '') return 1;
    const number = numberIn(text);
    if (Number.isNaN(number)) return undefined;
    return fits ? number : 1 + Math.floor(levels.indexOf(number) * step);
  };
}

/** An order says `холод` where its van says `рефрижератор`. */
const SKILLS: [string, RegExp][] = [
  ['frozen', anyOf('заморо\\S+|морозил\\S+|frozen|freezer|мұздатылған|مجمدة?')],
  [
    'cold',
    anyOf(
      'реф|рефрижератор\\S*|холод\\S*|охлажд\\S+|cold|chilled|refrigerat\\S+|reefer|fridge|тоңазытқыш|مبردة?|تبريد',
    ),
  ],
  ['tail lift', anyOf('гидроборт\\S*|гидролифт|tail ?lift|lift ?gate')],
];
const NO_SKILL =
  /^(обычн\S+|люб\S+|стандарт\S*|сух\S+|без .*|не .*|any|normal|standard|regular|ambient|dry|no|қарапайым|عادي)$/;
/** `+2..+6`, `-18` or `от +2 до +8 °C`. */
const TEMPERATURE =
  /(?:от )?(?<![\p{L}\d])([-−–+]\d+|\d+(?= ?(?:\.\.|…|°)))(?: ?°?[cс]?(?:\.\.+|…|до|to|[-–/]) ?[-−–+]?\d+)?(?: ?°[cс]?)?/giu;
const skillOfTemperature = (lowest: number): string => (lowest <= -10 ? 'frozen' : lowest < 10 ? 'cold' : '');
const ASKING = anyOf('нуж(ен|на|но)|требуется|есть|наличие|needs?|requires?d?|has', 'g');

export const isKnownSkill = (heading: string): boolean =>
  SKILLS.some(([, words]) => words.test(wordsOf(heading)));

/** From a list such as `реф, гидроборт`, or from a yes under a heading that names one. */
export function readSkills(text: string, heading: string): string[] {
  const answer = readYesOrNo(text);
  if (answer === false || !(answer || isGiven(text))) return [];
  const named = text.replace(
    TEMPERATURE,
    (_, lowest) => `,${skillOfTemperature(Number(lowest.replace(/[−–]/, '-')))},`,
  );
  return (answer ? [heading] : named.split(/[,;/+|\n،]| (?:и|and) /))
    .map((name) => wordsOf(name).replace(/^\d+$/, 'no. $&'))
    .filter((words) => words && !NO_SKILL.test(words))
    .flatMap((words) => {
      const known = SKILLS.filter(([, pattern]) => pattern.test(words)).map(([name]) => name);
      return known.length > 0 ? known : words.replace(ASKING, '').trim();
    });
}
