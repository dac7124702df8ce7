import type { Language } from './table.ts';

export const ENGLISH: Language = {
  isMarkerLast: true,
  isHouseFirst: true,
  kinds: {
    street: 'street st str',
    avenue: 'avenue ave av',
    drive: 'drive',
    lane: 'lane ln',
    square: 'square sq',
    boulevard: 'boulevard blvd',
    highway: 'highway hwy',
    road: 'road rd',
    embankment: 'embankment emb',
    alley: 'alley',
    microdistrict: 'microdistrict md quarter',
  },
  areas: { region: 'region province republic', district: 'district municipality', town: 'city town village' },
  house: 'house villa building bldg bld plot',
  blocks: { block: 'bldg bld building block', litera: 'letter' },
  flats: 'apt apartment flat office suite ste unit room p\\.?\\s?o\\.?\\s?box',
  floors: 'floor flr? level entrance',
  afterHouse: 'intercom code',
  landmarks: 'near opposite opp behind beside next corner',
  prepositions: 'from near behind opposite before after',
  outposts: 'atm parking',
  streetLeads: 'on',
  venues: 'mall tower towers centre plaza residence residences hotel building bldg complex',
  trades: `state national centre bank cafe restaurant bar pub grill lounge kitchen coffee pizza shop store retail shopping
    market supermarket pharmacy clinic salon studio hotel hostel mall tower museum theatre cinema gallery school
    university company group club branch airport international bakery bistro steakhouse resort`,
  numbered: 'school gate tower phase zone sector exit level park cluster area terminal',
  counted: 'january february march april may june july august september october november december',
  fillers: 'the of in at on and by inside saint federation llc',
  distinguishing:
    'north south east west northern southern eastern western new old upper lower great big little small middle',
  ordinals: 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' '),
  ordinalEndings: 'st nd rd th',
  shortForms: { centre: 'center', theatre: 'theater', tower: 'twr' },
  rewrites: [
    // "Unit 9/12 Palm Road" and "12 Palm Road #9" are house 12. "Shop 24" is a name where no address follows.
    [/^ *(?:unit|apt|flat|suite) \w+\/(?=\d)/i, ''],
    [/#(?<=(?:^|,) *\d[^,]{0,40},? *#|\d[a-zа-я]?,? *#) ?\w+/gi, ' '],
    [
      /\b(?:shop|store|warehouse|showroom|kiosk)(?=[ .#:]*(?:no\.? ?)?[a-z]?-?\d)(?<!^\w+(?=[^,]*(?:,[^,]*)?$))/gi,
      'unit',
    ],
    [/(?:(?:lower|upper) )?(?:ground|mezzanine|first|second|third) (?:floor|level)/gi, ' '],
  ],
};
