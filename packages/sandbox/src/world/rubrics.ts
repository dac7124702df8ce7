export interface Rubric {
  id: string;
  alias: string;
  name: string;
  /** What follows the title in a business's name. */
  kind: string;
  /** Words that find it, in both languages. */
  keywords: string;
}

// id, Russian name and kind, English name and kind, further words
const RUBRICS = {
  pharmacy: [901, 'Аптеки', 'аптека', 'Pharmacies', 'pharmacy', 'лекарства drugstore chemist'],
  coffee: [902, 'Кофейни', 'кофейня', 'Coffee shops', 'coffee shop', 'кофе кафе cafe'],
  restaurant: [903, 'Рестораны', 'ресторан', 'Restaurants', 'restaurant', 'поесть еда food'],
  clinic: [904, 'Медицинские центры', 'клиника', 'Medical centres', 'clinic', 'клиники поликлиника clinics'],
  grocery: [905, 'Супермаркеты', 'супермаркет', 'Supermarkets', 'supermarket', 'продукты магазин grocery'],
  mall: [906, 'Торговые центры', 'торговый центр', 'Shopping malls', 'shopping mall', 'тц трц center'],
  expo: [907, 'Выставочные центры', 'выставочный центр', 'Exhibition centres', 'exhibition centre', 'center'],
  airport: [908, 'Аэропорты', 'аэропорт', 'Airports', 'airport', 'терминал terminal'],
  hotel: [909, 'Гостиницы', 'гостиница', 'Hotels', 'hotel', 'отель'],
  bank: [910, 'Банки', 'банк', 'Banks', 'bank', ''],
  atm: [911, 'Банкоматы', 'банкомат', 'ATMs', 'ATM', ''],
  museum: [912, 'Музеи', 'музей', 'Museums', 'museum', ''],
  fuel: [913, 'Заправочные станции', 'АЗС', 'Petrol stations', 'petrol station', 'заправка gas fuel'],
  warehouse: [914, 'Склады', 'склад', 'Warehouses', 'warehouse', ''],
  school: [915, 'Школы', 'школа', 'Schools', 'school', ''],
  books: [916, 'Книги', 'книжный', 'Bookshops', 'bookshop', ''],
  cinema: [917, 'Кинотеатры', 'кинотеатр', 'Cinemas', 'cinema', ''],
  parking: [918, 'Автостоянки', 'автостоянка', 'Car parks', 'car park', 'парковка parking'],
} as const;

export type RubricKey = keyof typeof RUBRICS;

export function rubricOf(key: RubricKey, language: 'ru' | 'en'): Rubric {
  const [id, ...words] = RUBRICS[key];
  const [ruName, ruKind, enName, enKind] = words;
  const [name, kind] = language === 'ru' ? [ruName, ruKind] : [enName, enKind];
  return { id: String(id), alias: key, name, kind, keywords: words.join(' ') };
}
