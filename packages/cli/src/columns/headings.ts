// Which part of whose address a heading names.
import { ADDRESS_PARTS, ADDRESS_WORDS, keysOf, type Part, wordsOf } from './roles.ts';

const PARTIES = ['payer', 'depot', 'sender', 'receiver'] as const;

export type Party = (typeof PARTIES)[number];

export interface AddressHeading {
  part: Part;
  /** Absent where the heading does not say whose address it is. */
  party?: Party;
  /** Whether the name leaves no doubt. */
  isSure: boolean;
}

export const PARTS: Part[] = keysOf(ADDRESS_PARTS);

const QUALIFIERS = new RegExp(
  [...PARTIES, 'filler' as const].map((kind) => ADDRESS_WORDS[kind].source).join('|'),
  'g',
);
/** They may follow the first word of a name that lists several things, such as `Дом/строение` or `Улица, дом, кв.` */
const LESSER_PARTS =
  /^(и|или|and|or|проспект|переулок|микрорайон|мкр|район|деревня|квартира|кв|офис|apt|apartment|flat)$/;
const MAX_WORDS = 6;

export const partyOf = (heading: string): Party | undefined =>
  PARTIES.find((party) => ADDRESS_WORDS[party].test(wordsOf(heading)));

export function partOf(heading: string): AddressHeading | undefined {
  const words = wordsOf(heading.replace(/[(（].*/s, '')) || wordsOf(heading);
  const party = partyOf(heading);
  if (/^street (no|nr|number)$/.test(words)) return { part: 'house', isSure: true };
  const bare = words.replace(QUALIFIERS, '').replace(/ +/g, ' ').trim();
  const part =
    partNamed(bare) ?? partNamed(bare.replace(/^(address|addr|адрес) (?=\D)/, '')) ?? partListed(bare);
  if (part) return { part, party, isSure: true };
  const mayBeAddress =
    ADDRESS_WORDS.address.test(words) &&
    !ADDRESS_WORDS.notPostal.test(words) &&
    words.split(' ').length <= MAX_WORDS;
  return mayBeAddress ? { part: 'address', party, isSure: false } : undefined;
}

const partNamed = (words: string): Part | undefined => PARTS.find((part) => ADDRESS_PARTS[part].test(words));

/** A column that lists several parts stands where its first does, unless it goes from the town to the street. */
function partListed(words: string): Part | undefined {
  const names = words.match(/нас\S* пункт|\S+/g)?.filter((name) => !LESSER_PARTS.test(name)) ?? [];
  const parts = names.map(partNamed);
  if (parts.includes(undefined)) return undefined;
  if (parts.includes('town'))
    return parts.includes('street') || parts.includes('address') ? 'address' : 'town';
  return parts[0];
}
