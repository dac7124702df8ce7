import type { Country } from './table.ts';

export const BELARUS: Country = {
  names: 'беларусь белоруссия belarus',
  postcode: /\d{6}/,
  // Прытыцкага is Притыцкого, and Дзяржынскага is Дзержинского.
  letters: 'a,o,e,ya,ia,ye,ie,yo i,y,j d,dz t,ts,c g,h,kh v,u,w z,zh s,sh',
  isBlockAfterSlash: true,
  kinds: {
    street: 'вуліца вулиця вул vulica',
    avenue: 'праспект прасп',
    drive: 'праезд',
    lane: 'завулак зав',
    square: 'плошча',
    highway: 'шаша',
    microdistrict: 'мікрараён',
  },
  areas: {
    region: 'вобласць вобл',
    district: 'раён сельсовет сельсавет',
    town: 'горад аг агрогородок аграгарадок гп кп вёска пасёлак',
  },
  house: 'буд',
  shortForms: { независимости: 'незалежнасці', победителей: 'пераможцаў', победы: 'перамогі' },
  rewrites: [[/(?<![а-я])с\/с(?![а-я])/, 'сельсовет']],
};
