import { building, table } from '../gazetteer.ts';

table(building('Ташкент', 'проспект Амира Темура, 107Б', { district: 'Юнусабадский район' }), {
  exact: `
    Ташкент, Амира Темура 107Б
    Республика Узбекистан, 100084, г. Ташкент, Юнусабадский р-н, ул. Амира Темура, 107-Б
    Toshkent sh., Yunusobod tumani, Amir Temur ko'chasi, 107B-uy
    Toshkent shahri, Amir Temur shoh ko‘chasi, 107B
    107B Amir Temur Avenue, Tashkent, Uzbekistan
    Ташкент, Амира Темура 107Б, ориентир: гостиница`,
  unverified: `Ташкент, Амира Тимура 107Б`,
  other_city: `
    Самарканд, Амира Темура 107Б
    Samarqand sh., Amir Temur ko'chasi, 107B`,
  other_house: `Toshkent, Amir Temur ko'chasi, 108-uy, 107-xonadon`,
});

table(building('Ташкент', 'массив Чиланзар 9-й квартал, 12'), {
  exact: `
    Ташкент, Чиланзар-9, 12
    Ташкент, м-в Чиланзар, 9 квартал, дом 12`,
  similar_name: `Ташкент, Чиланзар-8, 12`,
});

table(building('Ташкент', 'улица Шота Руставели, 53'), {
  exact: `
    Ташкент, ул. Ш. Руставели, 53
    53 Shota Rustaveli Street, Tashkent`,
});

table(building('Ташкент', 'улица Мукими, 1'), {
  exact: `Toshkent, Muqimiy ko'chasi, 1`,
});

table(building('Ташкент', 'улица Афросиаб, 4'), {
  exact: `
    4 Afrosiyob Street, Tashkent
    Тошкент шаҳри, Миробод тумани, Афросиаб кўчаси, 4-уй`,
});

table(building('Ташкент', 'массив Юнусабад-4, 12'), {
  exact: `Ташкент, Юнусабад, 4 квартал, дом 12`,
  other_house: `Ташкент, Юнусабад, 5 квартал, дом 12`,
});
