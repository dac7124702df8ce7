import { ARABIC_IN_LATIN } from './arabic.ts';
import type { Country } from './table.ts';

export const SAUDI_ARABIA: Country = {
  names: 'saudi arabia ksa саудовская аравия المملكة السعودية',
  towns: 'riyadh jeddah makkah madinah dammam khobar tabuk taif الدمام الخبر تبوك الطائف',
  // Five digits, perhaps with the second number; and the short address, such as RRRD2929.
  postcode: /\d{5}(?:-\d{4})?|(?<![a-z])[a-z]{4}\d{4}/,
  letters: ARABIC_IN_LATIN,
  isHouseFirst: true,
  isAddressedByName: true,
  secondNumber: /^\d{4}$/,
  fillers: 'المكرمة mukarramah munawwarah',
  shortForms: {
    makkah: 'mecca مكة мекка',
    madinah: 'medina المنورة медина',
    jeddah: 'jiddah jedda جدة',
    riyadh: 'الرياض',
  },
};
