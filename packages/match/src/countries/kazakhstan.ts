import type { Country } from './table.ts';

export const KAZAKHSTAN: Country = {
  names: 'казахстан қазақстан рк qazaqstan',
  // The newer ones look like A15E3B7.
  postcode: /\d{6}|[a-z]\d\d[a-z]\d[a-z]\d/,
  enclosingRegions: 'акмолинская алматинская туркестанская южно',
  // Жетісу is Жетысу, Әуезов is Ауэзов, and Сәтбаев is Сатпаев.
  letters: 'a,e,ye,ya i,y u,o,yu,w k,q,kh,h b,p zh,dzh,j sh,ch',
  isMarkerLast: true,
  kinds: {
    street: 'көшесі көше',
    avenue: 'даңғылы даңғ',
    square: 'алаңы',
  },
  areas: {
    region: 'облысы республикасы',
    district: 'аудан ауданы',
    town: 'қаласы ауылы кенті',
  },
  houseLast: 'үй үйі ғимарат ғимараты',
  floors: 'пәтер қабат кіреберіс кеңсе',
  numbered: 'мектеп',
  fillers: 'атындағы',
  titles: 'батыра батыр хана хан би бия ата акына',
  distinguishing: 'жаңа ескі үлкен кіші жоғарғы төменгі солтүстік оңтүстік шығыс батыс',
  ordinals: 'бірінші екінші үшінші төртінші бесінші алтыншы жетінші сегізінші тоғызыншы оныншы'.split(' '),
  ordinalEndings: 'ші шы інші ыншы',
  longForms: 'көшесі даңғылы',
  shortForms: { уральск: 'орал', петропавловск: 'петропавл', караганда: 'қарағанды' },
  rewrites: [
    // Aktau has microdistricts and no streets.
    [/(Актау,? \d\d?[а-я]?)-(?=\d)/i, '$1 мкр, '],
    [/ш\/а|(?:шағын|ықшам) ?ауданы?/i, 'мкр'],
    // The legal form is no filler, because of Ала-Тоо.
    [/ТОО(?<=(?:^|,) *...)(?![а-я-])/i, ' '],
  ],
};
