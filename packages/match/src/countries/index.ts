import { ARABIC } from './arabic.ts';
import { AZERBAIJAN } from './azerbaijan.ts';
import { BELARUS } from './belarus.ts';
import { EMIRATES } from './emirates.ts';
import { ENGLISH } from './english.ts';
import { KAZAKHSTAN } from './kazakhstan.ts';
import { KYRGYZSTAN } from './kyrgyzstan.ts';
import { RUSSIA } from './russia.ts';
import { SAUDI_ARABIA } from './saudi-arabia.ts';
import type { Country } from './table.ts';
import { UZBEKISTAN } from './uzbekistan.ts';

export const COUNTRY_TABLES: Country[] = [
  RUSSIA,
  BELARUS,
  KAZAKHSTAN,
  KYRGYZSTAN,
  UZBEKISTAN,
  AZERBAIJAN,
  SAUDI_ARABIA,
  EMIRATES,
];

/** English and Arabic belong to no one country. */
export const TABLES: Partial<Country>[] = [...COUNTRY_TABLES, ENGLISH, ARABIC];

/** What people call an item of each type. A station has no rubrics, and its name seldom says what it is. Nor does a park's. */
export const IMPLIED_KINDS: Record<string, string> = {
  metro: 'станция м метро metro station subway',
  railway: 'железнодорожный жд вокзал станция railway train station',
  station: 'остановка станция stop station',
  place: 'парк сквер сад пляж озеро park garden beach lake',
};
