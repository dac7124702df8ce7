import type { Country } from './table.ts';

export const AZERBAIJAN: Country = {
  names: 'azərbaycan azerbaijan азербайджан',
  postcode: /az[ -]?\d{4}/,
  // Nəsimi is Nesimi and Насими, Xətai is Khatai, and Cavid is Javid and Джавид.
  letters: 'a,e,ey,ye,ya i,y u,yu o,yo k,q,g,gh,h,kh,x c,ch,j,dzh,dj s,sh f,v',
  isMarkerLast: true,
  kinds: {
    street: 'küçəsi küçə küç kucesi kuce',
    avenue: 'prospekti',
    lane: 'döngə döngəsi',
    square: 'meydanı',
    highway: 'şossesi şosesi',
    'dead end': 'dalan dalanı',
    microdistrict: 'mikrorayonu məhəllə məhəlləsi mehelle massivi',
  },
  areas: {
    district: 'rayonu ray r-nu metrosu metrostansiyası',
    town: 'şəhəri şəhər seheri sheheri qəsəbəsi qəsəbə qəs qesebesi kəndi kənd',
  },
  house: 'ev bina',
  flats: 'mənzil menzil',
  floors: 'mərtəbə mertebe',
  fillers: 'giriş adına mmc',
  titles: 'akademik general professor şəhid bəy xan',
  distinguishing: 'yeni köhnə böyük kiçik yuxarı aşağı',
  ordinalEndings: 'ci cu',
  shortForms: { bakı: 'баку', gəncə: 'ganja гянджа', sumqayıt: 'sumgait сумгаит' },
  rewrites: [
    // A postcode without its letters.
    [/(Bak[uı]) 1\d{3}(?=,|$)/, '$1'],
    [/ şəh\./i, ' şəhəri'],
    [/ r\.(?=,)/, ' rayonu'],
  ],
};
