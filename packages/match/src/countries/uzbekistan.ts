import type { Country } from './table.ts';

export const UZBEKISTAN: Country = {
  names: `узбекистан руз o'zbekiston ўзбекистон`,
  towns: 'ташкент самарканд бухара наманган андижан фергана нукус карши коканд джизак ургенч термез чирчик',
  postcode: /\d{6}/,
  enclosingRegions: 'ташкентская',
  // Сагбон is Сагбан, Do'stlik is Дустлик, and Жиззах is Джизак.
  letters: 'a,o,u,ya,yo,yu i,y,e,ye k,q,g,kh,h,x zh,dzh,j,dj b,p,f d,t',
  houseSuffix: /^-д$/,
  isMarkerLast: true,
  kinds: {
    street: `ko'chasi ko'cha ko'ch кўчаси кўча кўч`,
    avenue: `shohko'chasi шоҳкўчаси`,
    square: 'maydoni майдони',
    microdistrict: 'массив м-в mavzesi mavze мавзеси мавзе daha dahasi даҳа даҳаси',
  },
  areas: {
    region: 'вилояти вил respublikasi',
    district: 'тумани туман тум мфй қфй мсг ссг махалля маҳалла маҳалласи mahalla mahallasi',
    town: 'шаҳри shahri shahar шаҳар shaharchasi qishlog`i қишлоғи',
  },
  houseLast: 'уй',
  floors: 'xona xonadon хонадон хона qavat қават',
  landmarks: `mo'ljal мўлжал`,
  fillers: 'ал shoh shox шох шоҳ мчж mchj',
  distinguishing: 'янги эски катта кичик',
  ordinalEndings: 'chi inchi чи',
  longForms: `ko'chasi кўчаси`,
  shortForms: {
    ташкент: 'тошкент',
    хорезм: 'xorazm хоразм',
    хорезми: 'xorazmiy хоразмий',
    самарканд: 'samarqand',
    бухара: 'buxoro бухоро',
    фергана: `farg'ona фарғона`,
  },
  rewrites: [
    [/ский массив(?=,? ?\d+\D{1,4}кв)/, 'ский район'],
    // The old code of a quarter, after its name.
    [/(массив [^,()]{1,30})\([А-Я]-?\d+\)/, '$1'],
    [/ [tт]\.(?=,)(?<=[a-zа-я]...)/, ' tumani'],
    // Before the house of an address with no street, "кв" is a quarter and not a flat.
    [
      /(?<![а-я])кв(?![а-я]|-л)\.?(?=[ -]?\d{0,3}[, ]+(?:(?:д|дом)[. -]*\d+|\d+[ -]?(?:дом|уй))[^,]{0,3}(?:$|,? ?кв))(?<!(?:ул|пр|пер|мкр|улица)[. ].{0,60})/i,
      'квартал ',
    ],
  ],
};
