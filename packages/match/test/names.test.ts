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
    салон Ромашка
    аптека
    Лютик, Лесная 3
    Москва, Лесная 3, аптека Лютик`,
  other_house: `
    Ромашка, Лесная 5
    Ромашка, Тверская 7
    Ромашка на Тверской
    Ромашка, ул. Тверская
    аптека Ромашка по Назарбаева, Москва`,
  other_city: `Ромашка, Казань`,
  similar_name: `
    кафе Ромашка
    Ромашка Моторс
    Ромашко
    Лютик
    Ромашка 24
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
  unverified: `
    Компас, Лесная улица
    магазин Компас`,
  similar_name: `
    Компас
    Компас Аптека`,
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
  similar_name: `Dubai Marina Mall`,
});

table(business('Москва', 'Москва, гостиница'), {
  exact: `гостиница Москва`,
  other_city: `гостиница Москва, Казань`,
  unverified: `отель Москва`,
  similar_name: `
    Москва
    Москва Бетон`,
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

table(business('Алматы', 'Золотой якорь, сауна'), {
  exact: `Золотой якорь`,
  similar_name: `
    Якорь
    Якорь, Алматы
    кафе Якорь
    Старый якорь`,
});

table(business('Dubai', 'Loft 32, lounge'), {
  exact: `Loft 32 Lounge, Dubai`,
  similar_name: `
    Mott 32
    Mott 32, Dubai
    Loft 33`,
});

table(business('Алматы', 'Avenue, жилой комплекс'), {
  exact: `ЖК Avenue`,
  similar_name: `Sky Avenue, Алматы`,
});

table(business('Dubai', 'Dubai Harbour, marina'), {
  similar_name: `Harbour Cafe, Dubai`,
});

table(business('Москва', 'Галерея, торговый центр'), {
  exact: `
    ТЦ Галерея, 2 этаж
    ТЦ Галерея 3-й этаж
    2 этаж, ТЦ Галерея`,
});

table(business('Москва', 'Кофе Бум, кофейня'), {
  unverified: `Coffee Boom`,
  similar_name: `
    Coffee Like
    Burger King`,
});

table(business('Москва', 'Теремок, ресторан'), {
  exact: `Teremok`,
  unverified: `
    Teremok Restaurant
    Теремок возле вокзала`,
  similar_name: `Burger King`,
});

table(business('Алматы', 'Скандалист, бар'), {
  exact: `Скандалистъ`,
});

table(business('Москва', 'СеверЗдоровье, клиника'), {
  similar_name: `Север`,
});

table(business('Москва', 'Додо Пицца, пиццерия'), {
  unverified: `Додо`,
});

table(business('Алматы', 'Айгуль, ателье'), {
  unverified: `
    Швейный цех Айгуль
    Мастерская «Айгуль»
    ИП Айгуль Сервис`,
});

table(business('Москва', 'Центральный парк культуры и отдыха им. Горького'), {
  exact: `
    ЦПКиО им. Горького
    ЦПКиО Горького, Москва`,
  unverified: `
    ЦПКиО
    парк Горького`,
  similar_name: `ЦПКиО им. Белоусова`,
});

table(
  { ...business('Омск', 'Парк культуры и отдыха'), type: 'adm_div', subtype: 'place', address: undefined },
  {
    area: `ПКиО, Омск`,
  },
);

table(business('Москва', 'Московский физико-технический институт'), {
  exact: `
    МФТИ
    мфти
    MFTI, Moscow`,
  similar_name: `МИФИ`,
});

table(business('Алматы', 'Казахский национальный университет им. аль-Фараби'), {
  exact: `КазНУ им. аль-Фараби`,
  unverified: `КазНУ`,
});

table(business('Санкт-Петербург', 'Санкт-Петербургский государственный университет'), {
  exact: `СПбГУ`,
});

table(business('Москва', 'Научно-исследовательский институт скорой помощи им. Н.В. Склифосовского'), {
  unverified: `НИИ Склифосовского`,
});

table(business('Москва', 'МГТУ им. Н.Э. Баумана'), {
  exact: `Московский государственный технический университет им. Баумана`,
  unverified: `МГТУ`,
});

table(business('Москва', 'Стадион Заречье'), {
  unverified: `Заречье`,
});

table(business('Минск', 'Планета здоровья, аптека'), {
  unverified: `Аптека №15 Планета Здоровья`,
  similar_name: `Планета 15`,
});

table(business('Бишкек', 'Ала-Тоо Керамика, завод'), {
  exact: `ТОО Ала-Тоо Керамика`,
  unverified: `Ала-Тоо Кирамика`,
});

table(business('Dubai', 'Mina Omelette, restaurant'), {
  unverified: `Mina's Omelette, Dubai`,
  similar_name: `Mina Omelette Pharmacy`,
});

table(business('Омск', 'Лира, ресторан', { rubrics: ['Рестораны', 'Бани', 'Автомойки'] }), {
  unverified: `
    кафе Лира
    автосервис Лира`,
  similar_name: `школа Лира`,
  other_house: `Лира Полевая ул., Омск`,
});

table(business('Сергиев Посад', 'Лира, ресторан'), {
  exact: `Лира Посад, Сергиев Посад`,
});

table(business('Омск', 'Тарская центральная районная больница'), {
  unverified: `Тарская ЦРБ`,
});

table(business('Ташкент', 'Сувенирный рынок'), {
  exact: `Сувенирный базар`,
});
