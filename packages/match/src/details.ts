// What helps a courier but confuses a geocoder.

const pattern = (lines: string, flags = 'gi'): RegExp => new RegExp(lines.replace(/\s*\n\s*/g, ''), flags);
const [START, END] = ['(?<![a-zа-яё\\d-])', '(?![a-zа-яё\\d])'];
const AFTER_NUMBER = '(?<=\\d\\D{1,40})';
const LABEL = `[.: ]*(?:№|#|no\\.?)? ?(?:[a-zа-я]?-?\\d+[a-zа-я]?|(?<![a-zа-я])[ivxх]+)${END}(?:[-/][\\da-zа-я]{1,4}${END})*\\.?`;
const LEVEL =
  '(?:этаже?|эт|подъезде?|под|каб|пәтер|қабат|кіреберіс|floor|fl|level|entrance|etazh|طابق|دور|مدخل)';

/** Flats, offices, floors and entrances. "Парадная 3" is a street, so some words count only after a number. */
const INSIDE_HOUSE = pattern(`^ *(?:unit|apt|flat|suite) \\w+/(?=\\d)|
  (?:^|${AFTER_NUMBER}|(?=\\d+(?:-|[a-z]{2})))${START}(?:\\d+(?:-?[а-я]{1,2}|st|nd|rd|th)? ?(?:${LEVEL}|парадная)${END}[ .]*)+(?![ .№]*\\d)|
  ${START}(?:нежилое )?пом(?:ещ(?:ение)?)?${LABEL}(?:,? ?к\\.? ?\\d+[а-я]?${END})?|
  ${START}(?:кв|квартир[ае]|оф|офисе?|кабинет|ком|комн|комната|в?н\\.? ?п|а/я|apt|apartment|flat|office|suite|ste|unit|room|
    kv|kvartira|ofis|of|xona|p\\.? ?o\\.? box|شقة|مكتب|${LEVEL})${LABEL}(?:,? ?к\\.? ?\\d{3}${END})?|
  ${AFTER_NUMBER}${START}(?:парадная|домофон|код|павильон|пав|бокс|место|склад|ворота|intercom|code|shop)${LABEL}|
  ^(?:shop|warehouse)${LABEL}(?=,.*\\d)|(?:ground|mezzanine) floor|
  (?<=(?:^|,) *\\d[^,]{0,40},? *|\\d[a-zа-я]?,? *)# ?\\w+`);

/** Phones, opening hours, a label such as "Адрес:", and what registers add: codes, and "Мира (Южный р-н) ул.". */
const NO_PLACE = pattern(`(?:(?:тел(?:ефон)?|tel|phone)[.: ]{0,2})?
    (?:\\+\\d(?:[ ()-]{0,2}\\d){9,12}|(?<!\\d)8[ (-]{0,2}[3-9]\\d\\d[ )-]{0,2}\\d{3}(?:[ -]?\\d\\d){2})(?!\\d)|
  (?:${START}[а-я]{3,5}:? ?)?\\d{7,}|${START}гсп(?:[ -]?\\d{1,3}${END})?|${START}с [\\d:.]+ до [\\d:.]+|вн\\. ?тер\\. ?г\\.(?: ?м\\.о\\.)?|^[^,:\\d]{0,20}(?:адрес|address)[^,:\\d]{0,20}:|
  \\([^()]{1,40}\\)(?= ?(?:ул|пер|пр)[.,-])`);

/** Kazakhstan's newer ones look like A15E3B7. */
const POSTCODE = pattern(
  `(?<!(?:№|дом|д\\.|box) ?)(?:индекс:? ?)?(?<![\\d/-])(\\d{5,6}|\\b[a-z]\\d\\d[a-z]\\d[a-z]\\d)(?![\\d/-])`,
);

/** A clause that starts in lower case or in brackets, and has a preposition, as in "вход со двора". */
const REMARK = pattern(
  `(?:[,;] *(?=[a-zа-я]{3})|\\()(?![^,;()]*(?:кор|стр|дом|лит|[дк]\\.))(?:[^,;()]* )?
  (?:со?|за|от|до|у|для|не|после|напротив|рядом|около|через|from|near|behind|opposite|before|after) [^,;()]*\\)?`,
  'g',
);

/** Short forms that are more than one word, and phrases that would be misread where they stand. */
const REWRITES: [RegExp, string][] = [
  [/(?<=^|,) *МО(?= *,| г[. ])/, ' Московская область'],
  [/(?<=^|,) *ЛО(?= *,| г[. ])|[Лл]ен\.? ?обл(?:асть|\.)?/, ' Ленинградская область'],
  [/Н\. ?Новгород/, 'Нижний Новгород'],
  [/ н\/Д\.?/, '-на-Дону'],
  [/(?<=\d{4}) ?г\.(?=,| д\.)/, ' года'],
  [/(?<![а-я])ж\/м|ш\/а|(?:шағын|ықшам) ?ауданы?/i, 'мкр'],
  // "17, 2 корпус" and "17, стр, 2".
  [/(?<=\d[а-я]?[, ] ?)(\d\d?)(?:-?[оы]?[йе])? (корп(?:ус)?|строение)(?=\.? ?(?:,|$))/i, '$2 $1'],
  [/(?<=[ ,](?:стр|корп)),(?= ?\d)/i, '.'],
  // The nearest station, where its name reads like the house's street: "м. Проспект Мира, ул. Щепкина, 5".
  [
    /(?<=^|,) ?(?:ст\. ?)?м\.[^,\d]{0,20}(?:улица|проспект|шоссе|бульвар|площадь)[^,]{0,20}(?<!\d ?.?)(?=, ?(?:ул|пр|пер))/i,
    '',
  ],
];

/** Only after the house, and in a text that has capitals, is lower case a sign of a remark. */
function withoutRemarks(text: string): string {
  const capital = text.search(/[A-ZА-Я]/);
  const digit = capital < 0 ? -1 : text.slice(capital).search(/\d/);
  return digit < 0 ? text : text.slice(0, capital + digit) + text.slice(capital + digit).replace(REMARK, ' ');
}

function tidy(text: string): string {
  const parts = text
    .replace(/ +/g, ' ')
    .replace(/ ?\( ?\)/g, '')
    .split(/[,;،؛]/);
  return parts.flatMap((part) => part.trim() || []).join(', ');
}

export function withoutDetails(typed: string): { text: string; postcode?: string; isInsideHouse: boolean } {
  let postcode: string | undefined;
  const place = REWRITES.reduce((text, [short, long]) => text.replace(short, long), typed)
    .normalize('NFC')
    .replace(/\s*\n\s*/g, ', ')
    .replace(/\s+/g, ' ')
    .replace(NO_PLACE, ' ')
    .replace(POSTCODE, (_, code: string) => {
      postcode ??= code;
      return ' ';
    });
  const house = place.replace(INSIDE_HOUSE, ' ');
  // "Level 8" and "Квартира 44" are names where they come first and no address follows.
  const isName =
    /^ *(?:level|квартира|этаж)/i.test(place) && !/[\d.]| (?:street|road|avenue)|улица/i.test(house);
  const text = isName ? place : withoutRemarks(house);
  return {
    text: (text === typed ? text.trim() : tidy(text)) || typed,
    postcode,
    isInsideHouse: !isName && house !== place,
  };
}
