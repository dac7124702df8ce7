import { readAddress } from '@mcp-2gis/geo';
import { hasWord } from './words.ts';

/** Countries of 2GIS whose names are no transliterations of each other. */
const NAMES = [
  ['Россия', 'Russia', 'РФ', 'Российская Федерация', 'Russian Federation', 'Ресей'],
  ['Казахстан', 'Kazakhstan', 'Қазақстан', 'РК'],
  ['Кыргызстан', 'Kyrgyzstan', 'Киргизия'],
  ['Грузия', 'Georgia'],
  ['United Arab Emirates', 'UAE', 'ОАЭ', 'Объединённые Арабские Эмираты', 'الإمارات العربية المتحدة'],
  ['Saudi Arabia', 'KSA', 'Саудовская Аравия', 'المملكة العربية السعودية'],
].map((names) => names.map((name) => readAddress(name).words));

/** The words of every name of the country that `words` name. */
export function countryWords(words: readonly string[]): readonly string[] {
  const names = NAMES.find((same) => same.some((name) => name.every((word) => hasWord(words, word))));
  return names ? names.flat() : words;
}
