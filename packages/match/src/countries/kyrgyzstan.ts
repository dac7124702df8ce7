import type { Country } from './table.ts';

export const KYRGYZSTAN: Country = {
  names: 'кыргызстан киргизия кыргызская kyrgyz',
  postcode: /\d{6}/,
  enclosingRegions: 'чуйская ошская',
  // Жал is Джал, Өргө is Орго or Ерге, and Ахунбаев is Акунбаев.
  letters: 'o,e,yo,ye i,y u,yu k,q,kh,h zh,dzh,j,dj',
  isMarkerLast: true,
  kinds: {
    street: 'көчөсү көчө көч',
    avenue: 'проспекти проспектиси',
    boulevard: 'бульвары',
    square: 'аянты',
  },
  areas: { region: 'областы облусу', district: 'району', town: 'шаары айылы' },
  floors: 'батир',
  fillers: 'осоо',
  titles: 'баатыра баатыр',
  rewrites: [[/кичи ?району?/i, 'мкр']],
};
