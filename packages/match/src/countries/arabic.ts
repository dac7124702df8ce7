import type { Language } from './table.ts';

/** Mohammed is Muhammad, Suqeim is Sukaim, and Diyafah is Dhiyafa. */
export const ARABIC_IN_LATIN = 'a,e,i,y o,u k,q,g d,dh t,th -,h';

export const ARABIC: Language = {
  isHouseFirst: true,
  kinds: { street: 'شارع', avenue: 'جادة', lane: 'زقاق', square: 'ميدان ساحة', road: 'طريق' },
  areas: { district: 'منطقة حي', town: 'مدينة' },
  house: 'مبنى بناية فيلا منزل عمارة',
  numberSigns: 'رقم',
  flats: 'شقة مكتب محل',
  floors: '(?:ال)?طابق (?:ال)?دور مدخل',
  landmarks: 'بجانب بجوار مقابل خلف قرب تقاطع',
  // The article takes on the sound that follows it.
  fillers: 'al el ad an ar as ash ath adh az аль эль في العربية',
  titles: 'sheikh shaikh шейха الشيخ imam الإمام',
  distinguishing: 'شمال جنوب شرق غرب جديد جديدة قديم قديمة',
  ordinals: ['أول أولى', 'ثاني ثانية', 'ثالث ثالثة', ...'رابع خامس سادس سابع ثامن تاسع عاشر'.split(' ')],
  shortForms: {
    king: 'الملك',
    fahd: 'fahad',
    prince: 'الأمير',
    bin: 'ibn بن ابن',
    tower: 'برج',
    mall: 'مول',
  },
};
