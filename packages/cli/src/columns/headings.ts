// The usual Russian and English names of columns.

/** Lower-case words, whatever the spelling: `deliveryAddress`, `DELIVERY_ADDRESS`, `Delivery address:`. */
export function wordsOf(heading: string): string {
  return heading
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** A pattern for any of these words or phrases, each as a whole. */
export const anyOf = (phrases: string, flags = ''): RegExp =>
  new RegExp(`(?<=^| )(?:${phrases})(?= |$)`, flags);

/** From the widest to the narrowest, which is the order in which they are joined. */
export const PARTS = [
  'region',
  'town',
  'address',
  'secondLine',
  'streetType',
  'street',
  'house',
  'block',
  'building',
  'letter',
] as const;

export type Part = (typeof PARTS)[number];

const NAMES: Record<Part, RegExp> = {
  region: /^(область|обл|регион|край|республика|субъект( рф)?|region|state|province|emirate)$/,
  town: /^(города?|гор|нас(еленн(ый|ого))? пункта?|н ?п|поселок|село|city|town|locality)$/,
  address: /^((полный|full|street|почтовый|фактический) )?(адрес[ас]?|ad+res+|addresses|addr)( (line )?1)?$/,
  secondLine: /^(адрес|address|addr) (line )?2$/,
  streetType: /^(тип улицы|street type)$/,
  street: /^(улиц[аы]|ул|street|road)$/,
  house: /^(дом|дома|д|здани[ея]|house|housenumber|building|bldg)$/,
  block: /^(корпус|корпуса|корп|block)$/,
  building: /^(строение|строения|стр)$/,
  letter: /^(литера|литер|лит)$/,
};

/** They say whose address it is, or nothing at all. */
const QUALIFIERS = anyOf(
  'доставки|назначения|получателя|клиента|delivery|destination|shipping|customer|название|наименование|name|номер|number|no|nr',
  'g',
);
/** They may follow the first word of a name that lists several things, such as `Дом/строение` or `Улица, дом, кв.` */
const LESSER_PARTS =
  /^(и|или|and|or|проспект|переулок|микрорайон|мкр|район|деревня|квартира|кв|офис|apt|apartment|flat)$/;
const ADDRESS_WORD = anyOf(
  'адреса?|address(es)?|addr|^место доставки$|^куда( (везти|доставить|доставлять|ехать))?$',
);
/** An address at which no order is handed over. */
const OTHER_PARTY = anyOf(
  'склада?|базы|депо|(грузо)?отправ\\S+|(по|от|за)грузки|забора|откуда|поставщика|продавца|плательщика|юр|юридический|регистрации|warehouse|depot|origin|from|source|pick ?up|sender|shipper|supplier|seller|vendor|billing|bill to|invoice|legal|registered|return',
);

export const isOtherParty = (heading: string): boolean => OTHER_PARTY.test(wordsOf(heading));
const NO_POSTAL_ADDRESS = anyOf(
  'e ?mail|mail|эл|электронн\\S+|почты|ip|mac|web|website|url|сайта?|id|код|тип|type|zip|postcode|индекс|country|страна|комментарий|comment|dgis',
);
const MAX_WORDS = 6;

/** Which part of an address a column holds, and whether its name leaves no doubt of that. */
export function partOf(heading: string): { part: Part; isSure: boolean } | undefined {
  const words = wordsOf(heading.replace(/[(（].*/s, '')) || wordsOf(heading);
  if (/^street (no|nr|number)$/.test(words)) return { part: 'house', isSure: true };
  const bare = words.replace(QUALIFIERS, '').replace(/ +/g, ' ').trim();
  const part =
    partNamed(bare) ?? partNamed(bare.replace(/^(address|addr|адрес) (?=\D)/, '')) ?? partListed(bare);
  if (part) return { part, isSure: true };
  const mayBeAddress =
    ADDRESS_WORD.test(words) && !NO_POSTAL_ADDRESS.test(words) && words.split(' ').length <= MAX_WORDS;
  return mayBeAddress ? { part: 'address', isSure: false } : undefined;
}

const partNamed = (words: string): Part | undefined => PARTS.find((part) => NAMES[part].test(words));

/** A column that lists several parts stands where its first does, unless it goes from the town to the street. */
function partListed(words: string): Part | undefined {
  const names = words.match(/нас\S* пункт|\S+/g)?.filter((name) => !LESSER_PARTS.test(name)) ?? [];
  const parts = names.map(partNamed);
  if (parts.includes(undefined)) return undefined;
  if (parts.includes('town'))
    return parts.includes('street') || parts.includes('address') ? 'address' : 'town';
  return parts[0];
}
