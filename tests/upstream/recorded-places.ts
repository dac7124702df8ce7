// What each text means beside a recorded reply of the geocoder or of Places, worked out by reading the reply.
// A row is the text, its match, and the positions in the reply of the items that are right or, for a miss, closest.

type Row = [text: string, match: string, items: number[]];

export const RECORDED_PLACES: Record<string, Row[]> = {
  'geocoder/forward-plain-building-moscow.json': [
    ['Москва, Садовническая, 25', 'exact', [0]],
    ['Москва, Садовническая, 27', 'other_house', [0]],
  ],
  'geocoder/forward-named-corner-building-spb.json': [
    ['Санкт-Петербург, Кронверкский проспект, 49', 'exact', [0]],
    ['Санкт-Петербург, Саблинская улица, 14', 'exact', [0]],
    ['Санкт-Петербург, Саблинская улица, 49', 'other_house', [0]],
  ],
  'geocoder/forward-no-town-404.json': [['улица Каретный ряд, 8', 'none', []]],
  'geocoder/forward-with-town-moscow.json': [['улица Каретный ряд, 8, Москва', 'exact', [0]]],
  'geocoder/forward-block-not-asked-moscow.json': [
    ['улица Каретный ряд, 3, Москва', 'house_variant', [0]],
    ['улица Каретный ряд, 3 стр. 1, Москва', 'exact', [0]],
    ['улица Каретный ряд, 3 стр. 2, Москва', 'other_house', [0]],
  ],
  'geocoder/forward-corner-with-entrance-moscow-trimmed.json': [
    ['Москва, Садовая-Каретная улица, 10, 2 подъезд', 'exact', [0]],
    ['Москва, Каретный Ряд, 5/10 ст2', 'exact', [0]],
  ],
  'geocoder/forward-named-building-moscow.json': [
    ['Проспект Мира, 119 ст23', 'exact', [0]],
    ['Москва, Москвариум', 'exact', [0]],
  ],
  'geocoder/forward-absent-house-moscow.json': [['Москва, Садовническая, 85', 'other_house', [1]]],
  'geocoder/forward-street-namesakes-in-one-city.json': [['Москва, Садовая улица', 'ambiguous', [1, 2]]],
  'geocoder/forward-village-four-namesakes.json': [
    ['Вологодская область, деревня Кузнецово, 10', 'ambiguous', [0, 1, 2, 3]],
  ],
  'geocoder/forward-village-with-municipality.json': [
    ['Вологодская область, Пригородное сп, деревня Кузнецово, 10', 'exact', [0]],
  ],
  'geocoder/village-building-kyrgyzstan.item.json': [
    ['Чуйская область, с. Луч, улица Луч, 321', 'exact', [0]],
    ['село Луч, ул. Луч 32', 'other_house', [0]],
  ],
  'geocoder/reverse-spb-page-size-1.json': [['Санкт-Петербург, Саблинская, 14', 'exact', [0]]],
  'geocoder/reverse-radius-50-mixed-types-moscow.json': [
    ['127006, Москва, Каретный Ряд, 3с1', 'exact', [0]],
    ['Москва, Сад Эрмитаж', 'area', [1]],
  ],
  'geocoder/reverse-village-radius-100-buildings.json': [
    ['деревня Тимошкино, 7а', 'exact', [5]],
    ['д. Тимошкино, д. 7', 'exact', [4]],
  ],
  'places/items-abbreviation-vdnh.json': [['вднх москва', 'area', [0]]],
  'places/items-bus-stop-bishkek.json': [
    ['Бишкек, остановка Кыргызская национальная филармония им. Токтогула Сатылганова', 'exact', [0]],
  ],
  'places/items-default-fields-spb.json': [
    ['RoseMary', 'exact', [0]],
    ['бар Ясли', 'exact', [1]],
  ],
  'places/items-dubai-address-forms.json': [
    ['Cook Book restaurant', 'exact', [0]],
    ['Top Form 2', 'exact', [6]],
    ['Food Point, 20, 28 street', 'exact', [8]],
    ['Green Pepper, 64 Al Zumorrod Street', 'exact', [7]],
  ],
  'places/items-landmark-with-namesakes-moscow.json': [
    ['новая третьяковка', 'ambiguous', [0, 1, 2]],
    ['Новая Третьяковка, Крымский Вал, 10', 'exact', [0]],
  ],
  'places/items-name-with-number-spb.json': [
    ['1913 год', 'exact', [0]],
    ['ресторан 1913 год', 'exact', [1]],
  ],
  'places/items-reviews-rubrics-point-spb.json': [['ресторан Nomad', 'exact', [1]]],
  'places/items-sort-distance-nizhny-tagil-2022.json': [
    ['Пятёрочка', 'ambiguous', [0, 4]],
    ['Пятерочка, Газетная 95', 'exact', [4]],
  ],
  'places/branch-card-rich-fields-saratov-trimmed.json': [['барбершоп Марков, Саратов', 'exact', [0]]],
  'places/branches-sochi-2026-rebuilt.items.json': [
    ['Сочи, Зимний театр', 'exact', [6]],
    ['Эстосадок, Гранд Отель Поляна', 'exact', [2]],
  ],
  'places/branch-cards-almaty-2021-trimmed.items.json': [
    ['Level 8', 'exact', [11]],
    ['Алматы, РАТ 22', 'exact', [33]],
    ['Regus Kazakhstan', 'ambiguous', [18, 19]],
  ],
};
