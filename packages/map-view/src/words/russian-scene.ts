// The codes of a scene, in Russian.
import { joined } from './figures.ts';
import { lookUp, type SceneWords } from './wording.ts';

const NOUNS = {
  stop: ['остановка', 'остановки', 'остановок'],
  place: ['место', 'места', 'мест'],
  space: ['место', 'места', 'мест'],
  vehicle: ['машина', 'машины', 'машин'],
  change: ['пересадка', 'пересадки', 'пересадок'],
  rating: ['оценка', 'оценки', 'оценок'],
};

const plurals = new Intl.PluralRules('ru');

export function counted(count: number, [one, few, many]: string[]): string {
  const form = plurals.select(count);
  return `${count} ${form === 'one' ? one : form === 'few' ? few : many}`;
}

const labels: SceneWords['labels'] = {
  map: 'Карта',
  route: 'Маршрут',
  routeOptions: 'Как добраться',
  search: 'Поиск',
  reach: 'Зона доступности',
  comparison: 'Что есть рядом',
  travelTimes: 'Время в пути',
  claims: 'Проверка мест',
  place: 'Место',
  nearPoint: 'Рядом с точкой',
  nothingPlanned: 'Ни одна остановка не вошла в план',
  nothingFound: 'Ничего не найдено',
  whichPlace: 'Какое место вы имели в виду?',
  whichPlaceHint: 'Выберите вариант, чтобы продолжить.',
  start: 'Старт',
  finish: 'Финиш',
  origin: 'Точка отсчёта',
  origins: 'Откуда',
  destinations: 'Куда',
  searchCenter: 'Центр поиска',
  searchArea: 'Область поиска',
  found: 'Найдено',
  otherPlaces: 'Другие места',
  zones: 'Зоны',
  inside: 'В зоне',
  outside: 'Вне зоны',
  notPlanned: 'Вне плана',
  skipped: 'Пропущено',
  avoided: 'В объезд',
  notDrawn: 'Нет на карте',
  confirmed: 'Верно',
  contradicted: 'Неверно',
  ambiguous: 'Неоднозначно',
  not_found: 'Не найдено',
  unchecked: 'Не проверено',
  claimed: 'Указано',
  wayHere: 'Дорога',
  arrival: 'Прибытие',
  wait: 'Ожидание',
  stayStart: 'Начало',
  departure: 'Отъезд',
  window: 'Интервал',
  load: 'Груз',
  volume: 'Объём',
  reload: 'Дозагрузка',
  break: 'Перерыв',
  untimed: 'по данным на другой час',
  windowUnconfirmed: 'Возможно опоздание: дорога рассчитана на другой час',
  atPickup: 'Это относится к месту забора',
  walk: 'Пешком',
  transfer: 'Пересадка',
  noTime: 'Время в пути неизвестно',
  notCounted: 'Не удалось посчитать',
  hoursUnknown: 'Часы работы неизвестны',
  categories: 'Рубрики',
  contacts: 'Контакты',
  features: 'Особенности',
  lines: 'Маршруты',
  stations: 'Остановки',
  entrance: 'Вход',
  mainEntrance: 'Главный вход',
  paid: 'Платно',
  free: 'Бесплатно',
  metro: 'Станция метро',
  station: 'Станция или остановка',
  maybeSwapped: 'Возможно, широта и долгота перепутаны',
  closedForNow: 'Временно не работает',
};

const failures: SceneWords['failures'] = {
  invalid_argument: 'В запросе ошибка',
  missing_api_key: 'У сервера нет ключа 2ГИС',
  invalid_api_key: '2ГИС не принял ключ',
  access_denied: 'Нет доступа',
  key_limit: 'Тариф ключа этого не позволяет',
  rate_limited: 'Слишком много запросов к 2ГИС',
  route_not_found: '2ГИС не нашёл маршрута',
  upstream_rejected: '2ГИС отклонил запрос',
  upstream_timeout: '2ГИС не ответил вовремя',
  upstream_unavailable: '2ГИС не отвечает',
  upstream_malformed: 'Не удалось прочитать ответ 2ГИС',
  place_not_found: 'Не найдено в 2ГИС',
  place_ambiguous: 'Подходит несколько мест',
  place_inexact: 'Нет точного совпадения',
  coordinates_swapped: 'Похоже, широта и долгота перепутаны',
  internal_error: 'Сбой на сервере',
};

const REASONS = {
  closed: 'Закрыто всё время, когда туда можно приехать',
  temporarily_closed: 'Временно не работает',
  window: 'Не успеть в заданный интервал',
  window_over: 'Интервал заканчивается раньше выезда',
  later_day: 'Интервал приходится на другой день',
  capacity: 'В машинах не хватает места',
  too_large: 'Груз не помещается ни в одну машину',
  skills: 'Нет машины с нужным оснащением',
  shift: 'Не помещается ни в одну смену',
  finish_by: 'Рейс закончился бы позже заданного времени',
  unreachable: 'Туда нет маршрута',
  stopped: 'Расчёт прервали раньше, чем дошла очередь',
  unreadable: 'Не удалось прочитать ячейку',
  no_address: 'Не указан адрес',
  faulty: 'В строке ошибка, она описана в примечании в таблице',
  no_lookup: 'Адрес не удалось проверить',
  cancelled: 'Заказ отменён',
  delivered: 'Уже доставлен',
  collected: 'Самовывоз',
  hidden: 'Строка скрыта',
  other_day: 'Заказ на другой день',
  unverified: 'Не подтверждено, что это то самое место',
  invalid_argument: 'Не удалось разобрать адрес или координаты',
};

const MATCHES = {
  house_variant: 'Тот же номер, но другой корпус или литера',
  unverified: 'Не подтверждено: проверьте, то ли это место',
  other_house: 'Другой дом',
  other_city: 'В другом городе',
  similar_name: 'Похожее название',
  street: 'Улица, а не дом',
  area: 'Территория, а не дом',
};

const TRANSPORTS = {
  driving: 'на машине',
  walking: 'пешком',
  bicycle: 'на велосипеде',
  scooter: 'на самокате',
  motorcycle: 'на мотоцикле',
  taxi: 'на такси',
  truck: 'на грузовике',
  emergency: 'на спецтранспорте',
  public_transport: 'на общественном транспорте',
};

const VEHICLES = {
  bus: 'Автобус',
  trolleybus: 'Троллейбус',
  tram: 'Трамвай',
  shuttle_bus: 'Маршрутка',
  metro: 'Метро',
  light_metro: 'Лёгкое метро',
  premetro: 'Метротрам',
  light_rail: 'Скоростной трамвай',
  monorail: 'Монорельс',
  suburban_train: 'Электричка',
  aeroexpress: 'Аэроэкспресс',
  mcc: 'МЦК',
  mcd: 'МЦД',
  funicular_railway: 'Фуникулёр',
  cable_car: 'Канатная дорога',
  river_transport: 'Речной транспорт',
};

const phrases: SceneWords['phrases'] = {
  count: ({ count, of }) => (count === 0 && of === 'change' ? 'без пересадок' : counted(count, NOUNS[of])),
  counted: ({ label, count }) => `${labels[label]}: ${count}`,
  found: ({ shown, total, isMinimum }) =>
    shown === undefined
      ? `${isMinimum ? 'как минимум ' : ''}${counted(total, NOUNS.place)}`
      : `показано ${shown} из ${total}`,
  about: ({ count }) => `≈\u00a0${count}`,
  planFor: ({ time }, figures) => `План на ${figures.day(time)}`,
  vehicle: ({ number }) => `Машина ${number}`,
  option: ({ number }) => `Вариант ${number}`,
  transport: ({ transport }) => lookUp(TRANSPORTS, transport) ?? '',
  ride: ({ mode, lines }) =>
    `${mode
      .split(' or ')
      .map((kind) => lookUp(VEHICLES, kind) ?? 'Маршрут')
      .join(' / ')} ${lines.join(', ')}`.trim(),
  toll: ({ cost, currency }, figures) =>
    `платная дорога, ${cost === undefined ? 'цена неизвестна' : figures.money(cost, currency)}`,
  onTheWay: ({ seconds }, figures) => `${figures.duration(seconds)} в пути`,
  waiting: ({ seconds }, figures) => `ожидание ${figures.duration(seconds)}`,
  detour: ({ seconds }, figures) => `крюк ${figures.duration(seconds)}`,
  after: ({ seconds }, figures) => `через ${figures.duration(seconds)}`,
  inAll: ({ seconds }, figures) => `всего ${figures.duration(seconds)}`,
  atMost: ({ seconds }, figures) => `до ${figures.duration(seconds)}`,
  within: ({ seconds }, figures) => `до ${figures.duration(seconds)}`,
  radius: ({ meters }, figures) => `в радиусе ${figures.distance(meters)}`,
  via: ({ streets }) => streets.join(' → '),
  avoiding: ({ names }) => `в объезд: ${names.join(', ')}`,
  needsPermit: ({ name }) => `нужен пропуск: ${name}`,
  nearest: ({ name }) => `Ближе всего: ${name}`,
  claimed: ({ claim }) => `Указано: ${claim}`,
  carries: ({ load, volume }, figures) =>
    joined(!!load && `груз ${figures.number(load)}`, !!volume && `объём ${figures.number(volume)}`),
  window: ({ earliest, latest }, figures) =>
    earliest && latest
      ? figures.span(earliest, latest)
      : joined(earliest && `с ${figures.clock(earliest)}`, latest && `до ${figures.clock(latest)}`),
  pickupFor: ({ stop }) => `Забрать груз для остановки ${stop}`,
  pickedUpAt: ({ stop }) => `Груз с остановки ${stop}`,
  opening({ open, until, at }, figures) {
    if (!until) return open ? 'Открыто' : 'Закрыто';
    return `${open ? 'Открыто' : 'Закрыто'} до ${figures.upcoming(until, at)}`;
  },
  hoursAt: ({ time }, figures) => `часы работы на ${figures.moment(time)}`,
  match: ({ match }) => lookUp(MATCHES, match) ?? MATCHES.unverified,
  reason: ({ code }) => lookUp(REASONS, code) ?? lookUp(failures, code) ?? 'Пропущено по другой причине',
  wrong: ({ field, meters }, figures) =>
    `${field === 'address' ? 'Находится по другому адресу' : 'Координаты неверны'}${meters ? `, расхождение ${figures.distance(meters)}` : ''}`,
  numbered: ({ id }) => `№\u00a0${id}`,
  sheetRow: ({ row }) => `Строка ${row}`,
  cell: ({ column, text }) => `${column ?? 'Ячейка'}: «${text}»`,
};

export const russianScene: SceneWords = { labels, phrases, failures };
