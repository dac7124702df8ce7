import { ARABIC_IN_LATIN } from './arabic.ts';
import type { Country } from './table.ts';

export const EMIRATES: Country = {
  names: 'united arab emirates uae оаэ объединённые арабские эмираты الإمارات المتحدة',
  towns: 'dubai dhabi sharjah ajman fujairah khaimah quwain ain',
  letters: ARABIC_IN_LATIN,
  isHouseFirst: true,
  isAddressedByName: true,
  areas: { region: 'emirate إمارة' },
  rewrites: [
    // A zone of Abu Dhabi, such as W44.
    [/ - [EW]\d\d?(?:[ -]\d\d)?(?= - |$)/, ''],
    // A Makani number is ten digits, often in two groups. A short plus code needs its town, and adds nothing to a name.
    [/makani[ a-z.:#]{0,9}\d{5} ?\d{5}/i, ''],
    [/(?<![\dA-Z])[2-9C-X]{4}\+[2-9C-X]{2,3}\b(?=.*[,،-].*[,،-])[ ,،-]*/, ''],
  ],
  shortForms: { dubai: 'دبي', sharjah: 'الشارقة', 'abu dhabi': 'أبوظبي' },
};
