import { building, table } from '../gazetteer.ts';

table(building('Ташкент', 'проспект Амира Темура, 107Б', { district: 'Юнусабадский район' }), {
  exact: `
    Ташкент, Амира Темура 107Б
    Республика Узбекистан, 100084, г. Ташкент, Юнусабадский р-н, ул. Амира Темура, 107-Б
    Toshkent sh., Yunusobod tumani, Amir Temur ko'chasi, 107B-uy
    Toshkent shahri, Amir Temur shoh ko‘chasi, 107B
    107B Amir Temur Avenue, Tashkent, Uzbekistan
    Ташкент, Амира Темура 107Б, ориентир: гостиница
    Ташкент, Амира Тимура 107Б
    г.Ташкент, пр.А.Темура дом-107Б`,
  unverified: `Ташкент, Амира Телура 107Б`,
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

table(building('Джизак', 'улица Маданият, 60'), {
  exact: `
    Жиззах вилояти, Жиззах ш. Маданият кўч. 60
    Jizzax viloyati, Jizzax sh., Madaniyat ko‘chasi, 60-uy
    Jizzax shahri, Ittifoq MFY, Madaniyat ko'ch. 60
    г. Джизак, МСГ Иттифок, ул. Маданият, 60-дом
    Жиззах шахри, Маданият кучаси 60 уй`,
  other_city: `Toshkent sh., Madaniyat ko'chasi, 60`,
});

table(building('Ташкент', 'Юнусабад 8-й квартал, 29', { district: 'Юнусабадский район' }), {
  exact: `
    г. Ташкент, Юнусабадский р-н, 8 квартал, дом 29
    Ташкент, Юнусабад-8, 29
    Ташкент, Юнусабад 8 кв, 29 дом
    Toshkent, Yunusobod tumani, 8-mavze, 29-uy, 14-xonadon
    Ташкент, Юнусабадский р-н, кв-л-8, 29-д
    Ташкент, м-в Юнусабад-8, д.29, кв.3
    Ташкент, Юнусабад 8-29-14
    Тошкент ш., Юнусобод т., 8-даҳа, 29-уй`,
  similar_name: `
    Ташкент, Чиланзарский р-н, 8 квартал, дом 29
    Ташкент, Юнусабадский р-н, м-в Кашгар, 8 квартал, 29`,
  other_house: `Ташкент, Юнусабадский р-н, 29 квартал, дом 8`,
});

table(building('Ташкент', 'улица Сагбан, 46'), {
  otherStreets: `улица Сагдиана`,
  exact: `
    Ташкент, ул. Сагбон дом-46
    Toshkent, Olmazor t., Sag'bon ko'chasi 46
    Ташкент, Сагбан 46, ор-р: школа 28
    Ташкент, ул. Сагбан, 46. Ориентир: рынок Чорсу`,
});

table(building('Фергана', 'улица Мустакиллик, 12'), {
  exact: `
    Farg'ona viloyati, Farg'ona shahri, Mustaqillik ko'chasi, 12
    Фарғона вил., Фарғона ш., Мустақиллик шоҳ кўчаси, 12-уй
    12 Mustakillik str., Fergana`,
});

table(building('Ташкент', 'массив Ц-5, 14'), {
  exact: `
    Ташкент, Ц-5, 14
    Ташкент, м-в Ц-5, дом 14`,
  similar_name: `
    Ташкент, Ц-14, 5
    Ташкент, Ц-4, дом 14`,
});

table(building('Навои', 'улица Навои, 7'), {
  exact: `Navoiy viloyati, Navoiy sh. Navoiy ko'ch. 7`,
});

table(building('Ташкент', 'массив Кашгар, 9'), {
  exact: `Ташкент, массив Кашгар (Ц-4), 9`,
});

table(building('Ташкент', 'Юнусабад 3-й квартал, 9'), {
  exact: `Ташкент, Юнусабадский массив, 3-квартал, 9-дом`,
});
