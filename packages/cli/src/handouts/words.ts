// What a driver's page says, in each language that a sheet's headings are known in.

const ENGLISH = {
  vehicle: 'Vehicle',
  vehicles: 'All vehicles',
  stops: 'Stops',
  km: 'km',
  load: 'Load',
  volume: 'Volume',
  departure: 'Departure',
  finish: 'Finish',
  pickup: 'Pick up',
  deliverAt: 'Deliver at stop',
  pickedUpAt: 'Picked up at stop',
  reload: 'Reload',
  loadFor: 'Load for stops',
  break: 'Break',
  arrival: 'Arrival',
  thenWait: 'then wait',
  closes: 'Closes at',
  checkAddress: 'Check the address. The route leads to',
  mayBeLate: 'The time is uncertain, so the window may be missed.',
  link: 'Open in 2GIS',
  route: 'Route in 2GIS',
  keepOut: 'Keep out of these, which the links may not',
  made: 'Plan of',
  source: 'Times and places: 2GIS',
  sandbox: 'A fictional town, from the sandbox',
  unplanned: 'Orders with no vehicle',
};

export type Words = typeof ENGLISH;

export const WORDS = {
  en: ENGLISH,
  ru: {
    vehicle: 'Машина',
    vehicles: 'Все машины',
    stops: 'Точек',
    km: 'км',
    load: 'Груз',
    volume: 'Объём',
    departure: 'Выезд',
    finish: 'Финиш',
    pickup: 'Забрать',
    deliverAt: 'Доставить в точку',
    pickedUpAt: 'Забран в точке',
    reload: 'Дозагрузка',
    loadFor: 'Загрузить для точек',
    break: 'Перерыв',
    arrival: 'Прибытие',
    thenWait: 'затем ожидание',
    closes: 'Закрывается в',
    checkAddress: 'Уточните адрес. Маршрут ведёт сюда',
    mayBeLate: 'Время неточное, возможно опоздание.',
    link: 'Открыть в 2ГИС',
    route: 'Маршрут в 2ГИС',
    keepOut: 'Объезжайте (ссылки этого не учитывают)',
    made: 'План от',
    source: 'Время в пути и адреса: 2ГИС',
    sandbox: 'Вымышленный город из песочницы',
    unplanned: 'Заказов без машины',
  },
  kk: {
    vehicle: 'Көлік',
    vehicles: 'Барлық көліктер',
    stops: 'Аялдамалар',
    km: 'км',
    load: 'Жүк',
    volume: 'Көлемі',
    departure: 'Жолға шығу',
    finish: 'Бағыттың соңы',
    pickup: 'Алып кету',
    deliverAt: 'Жеткізетін аялдама',
    pickedUpAt: 'Алынған аялдама',
    reload: 'Қайта тиеу',
    loadFor: 'Мына аялдамаларға тиеңіз',
    break: 'Үзіліс',
    arrival: 'Келу',
    thenWait: 'содан кейін күту',
    closes: 'Жабылу уақыты',
    checkAddress: 'Мекенжайды нақтылаңыз. Бағыт мына жерге апарады',
    mayBeLate: 'Уақыт дәл емес, кешігу мүмкін.',
    link: '2GIS-те ашу',
    route: '2GIS-тегі бағыт',
    keepOut: 'Айналып өтіңіз (сілтемелер мұны ескермейді)',
    made: 'Жоспар жасалған уақыт',
    source: 'Жол уақыты мен мекенжайлар: 2GIS',
    sandbox: 'Сынақ ортасындағы ойдан шығарылған қала',
    unplanned: 'Көліксіз қалған тапсырыстар',
  },
  ar: {
    vehicle: 'المركبة',
    vehicles: 'جميع المركبات',
    stops: 'المحطات',
    km: 'كم',
    load: 'الحمولة',
    volume: 'الحجم',
    departure: 'الانطلاق',
    finish: 'نهاية المسار',
    pickup: 'استلام',
    deliverAt: 'التسليم في المحطة',
    pickedUpAt: 'الاستلام من المحطة',
    reload: 'إعادة التحميل',
    loadFor: 'حمّل للمحطات',
    break: 'استراحة',
    arrival: 'الوصول',
    thenWait: 'ثم الانتظار',
    closes: 'وقت الإغلاق',
    checkAddress: 'تحقق من العنوان. يؤدي المسار إلى',
    mayBeLate: 'الوقت غير مؤكد، وقد يفوت الموعد.',
    link: 'افتح في 2GIS',
    route: 'المسار في 2GIS',
    keepOut: 'تجنّب (الروابط لا تراعي ذلك)',
    made: 'تاريخ الخطة',
    source: 'الأوقات والعناوين: 2GIS',
    sandbox: 'مدينة خيالية من بيئة التجربة',
    unplanned: 'طلبات بلا مركبة',
  },
} satisfies Record<string, Words>;

export type Language = keyof typeof WORDS;

const KAZAKH = /[әғқңөұүһ]|мекен ?жай|тапсырыс/i;

function scriptOf(texts: readonly string[]): Language | undefined {
  const countOf = (letter: RegExp): number => texts.filter((text) => letter.test(text)).length;
  const [latin, cyrillic, arabic] = [
    countOf(/^\P{L}*\p{sc=Latin}/u),
    countOf(/\p{sc=Cyrillic}/u),
    countOf(/\p{sc=Arabic}/u),
  ];
  if (latin + cyrillic + arabic === 0) return undefined;
  if (latin > cyrillic + arabic) return 'en';
  return arabic > cyrillic ? 'ar' : 'ru';
}

/**
 * That of the headings. Many programs export English ones in any country, so then the cells beside the addresses decide.
 * Kazakh names are common in Russian sheets, so only a heading makes a sheet Kazakh.
 */
export function languageOf(headings: string[], cells: string[], addresses: string[]): Language {
  const language = scriptOf(headings);
  if (language === 'ru' && headings.some((heading) => KAZAKH.test(heading))) return 'kk';
  return (language === 'en' ? scriptOf(cells) : (language ?? scriptOf(addresses))) ?? 'en';
}
