export type Gender = 'feminine' | 'masculine' | 'neuter';

const ENDINGS: [Gender, RegExp][] = [
  ['feminine', /...(?:ая|яя|a[yij]a)$/],
  ['masculine', /...(?:[иыо]й|[iyo][yij]|[kn]y)$/],
  ['neuter', /...(?:[ое]е|o[yj]?e)$/],
];

/** The gender of a folded word, in either script, if it ends like a Russian adjective in the nominative. */
export function genderOfAdjective(word: string): Gender | undefined {
  return ENDINGS.find(([, ending]) => ending.test(word))?.[0];
}

/** Тверской is a boulevard, but also what Тверская becomes in "на Тверской". */
export const mayBeFeminineCase = (word: string): boolean => /(?:ой|o[yij])$/.test(word);
