import { business, table } from './gazetteer.ts';

table(business('Москва', 'Ромашка, аптека', { rubrics: ['Аптеки'] }), {
  exact: `
    Ромашка
    аптека «Ромашка», Москва
    ООО Ромашка
    Москва Ромашка
    Romashka, Moscow
    Ромашка, Лесная 3
    Ромашка на Лесной
    Москва, Лесная 3, аптека Ромашка`,
  unverified: `
    Ромашка Люкс
    кафе Ромашка
    аптека
    Лютик, Лесная 3
    Москва, Лесная 3, аптека Лютик`,
  other_house: `Ромашка, Лесная 5`,
  other_city: `Ромашка, Казань`,
  similar_name: `
    Ромашко
    Лютик
    Ромашка 24
    Ромашка, Тверская 7
    Новая Ромашка`,
});

table(business('Москва', 'Гамма-Банк'), {
  exact: `
    Гаммабанк
    гамма банк
    Gamma Bank
    GammaBank`,
  unverified: `Гамма`,
  similar_name: `Бета-Банк`,
});

table(business('Москва', 'СеверБанк'), {
  exact: `Север Банк`,
  unverified: `Север`,
});

table(business('Москва', 'СеверБанк, банкомат', { rubrics: ['Банкоматы'] }), {
  exact: `банкомат СеверБанк`,
  unverified: `СеверБанк`,
});

table(business('Москва', 'Компас Косметик, магазин'), {
  unverified: `Компас`,
  similar_name: `Компас Аптека`,
});

table(business('Москва', 'Галерея, торгово-развлекательный центр'), {
  exact: `
    ТЦ Галерея
    ТРЦ «Галерея»
    торговый центр Галерея
    Галерея ТРК`,
  unverified: `БЦ Галерея`,
});

table(business('Москва', 'KDL, лаборатория'), {
  exact: `КДЛ`,
});

table(business('Москва', 'Кофе & Книги'), {
  exact: `Кофе и книги`,
});

table(business('Москва', 'Дом книги'), {
  exact: `Дом книги, Москва`,
  similar_name: `Мир книги`,
});

table(business('Москва', 'Выставка достижений грузового транспорта'), {
  exact: `ВДГТ`,
});

table(business('Москва', 'Московский гуманитарный университет'), {
  unverified: `МГУ`,
});

table(business('Москва', 'Государственная Морозовская галерея'), {
  unverified: `
    Морозовка
    Морозовская галерея`,
});

table(business('Москва', 'Государственный Малый театр'), {
  similar_name: `Большой театр`,
});

table(business('Москва', 'Театр им. А.С. Пушкина'), {
  exact: `театр Пушкина`,
  similar_name: `театр Гоголя`,
});

table(business('Пенза', 'Средняя школа №57', { rubrics: ['Школы'] }), {
  exact: `средняя школа 57, Пенза`,
  unverified: `
    Школа № 57
    Школа № 57, корпус 2
    МБОУ СОШ №57 г. Пензы
    Средняя общеобразовательная школа № 57 имени В.Х. Хохрякова, Пенза`,
  similar_name: `
    Средняя школа №58
    Школа 5`,
});

table(business('Dubai', 'Level 8, restaurant'), {
  exact: `
    Level 8
    Level 8, Dubai`,
  similar_name: `Level 9, Dubai`,
});

table(business('Санкт-Петербург', '1913 год, гостиница'), {
  exact: `
    1913 год
    гостиница 1913 год, СПб`,
});

table(business('Dubai', 'The Dubai Mall, shopping centre'), {
  exact: `
    Dubai Mall
    Dubai Mall, Dubai, UAE`,
  unverified: `Dubai Marina Mall`,
});

table(business('Москва', 'Москва, гостиница'), {
  exact: `гостиница Москва`,
  other_city: `гостиница Москва, Казань`,
  similar_name: `Москва`,
});

table(business('Москва', 'Шереметьево, терминал B'), {
  similar_name: `Шереметьево терминал D`,
});

table(business('Москва', 'М.Аудио, магазин'), {
  exact: `
    Маудио
    М Аудио
    М.Аудио, ул. Лесная, 3`,
});

table(business('Москва', 'Государственный музей искусств им. А.С. Пушкина'), {
  unverified: `Пушкинский музей`,
  similar_name: `Гоголевский музей`,
});

table(business('Пенза', 'Семицветик, прогимназия №237'), {
  exact: `Прогимназия № 237 Семицветик`,
  similar_name: `Прогимназия № 238 Семицветик`,
});
