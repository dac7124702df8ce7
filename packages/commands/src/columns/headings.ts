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
  'street',
  'house',
  'block',
  'building',
  'letter',
] as const;

export type Part = (typeof PARTS)[number];

const NAMES: Record<Part, RegExp> = {
  region: /^(область|обл|регион|край|республика|субъект( рф)?|region|state|province|emirate)$/,
  town: /^(город|гор|(город )?нас(еленный)? пункт|город (поселок|село)|поселок|city|town|city town|town city|locality)$/,
  address: /^((полный|full|street|почтовый|фактический) )?(адреса?|address(es)?|addr)( (line )?1)?$/,
  secondLine: /^(адрес|address|addr) (line )?2$/,
  street: /^(улица|ул|улица (и )?дом|street|street (and )?house|road)$/,
  house: /^(дом|дома|д|дом корпус|house|housenumber|building|bldg)$/,
  block: /^(корпус|корпуса|корп|block)$/,
  building: /^(строение|строения|стр)$/,
  letter: /^(литера|литер|лит)$/,
};

/** They say whose address it is, or nothing at all. */
const QUALIFIERS = anyOf(
  'доставки|получателя|клиента|delivery|shipping|customer|название|name|номер|number|no|nr',
  'g',
);
const ADDRESS_WORD = anyOf('адреса?|address(es)?|addr');
const NO_POSTAL_ADDRESS = anyOf(
  'e ?mail|mail|эл|электронн\\S+|почты|ip|mac|web|website|url|сайта?|id|код|тип|type|zip|postcode|индекс|country|страна|комментарий|comment|dgis',
);
const MAX_WORDS = 6;

/** Which part of an address a column holds, and whether its name leaves no doubt of that. */
export function partOf(heading: string): { part: Part; isSure: boolean } | undefined {
  const words = wordsOf(heading.replace(/[(（].*/s, '')) || wordsOf(heading);
  if (/^street (no|nr|number)$/.test(words)) return { part: 'house', isSure: true };
  const bare = words.replace(QUALIFIERS, '').replace(/ +/g, ' ').trim();
  const part = PARTS.find(
    (each) => NAMES[each].test(bare) || NAMES[each].test(bare.replace(/^(address|addr|адрес) (?=\D)/, '')),
  );
  if (part) return { part, isSure: true };
  const mayBeAddress =
    ADDRESS_WORD.test(words) && !NO_POSTAL_ADDRESS.test(words) && words.split(' ').length <= MAX_WORDS;
  return mayBeAddress ? { part: 'address', isSure: false } : undefined;
}
