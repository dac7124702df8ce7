// The page's own words, in Russian.
import type { Words } from './english.ts';
import { counted, russianScene } from './russian-scene.ts';

const WEEK_WORDS: Record<string, string> = {
  Mon: 'Пн',
  Tue: 'Вт',
  Wed: 'Ср',
  Thu: 'Чт',
  Fri: 'Пт',
  Sat: 'Сб',
  Sun: 'Вс',
  closed: 'выходной',
  only: 'только',
  from: 'с',
  to: 'по',
  '24/7': 'Круглосуточно',
};

export const russian: Words = {
  ...russianScene,
  language: 'ru',
  brand: '2ГИС',
  loading: 'Готовим карту…',
  cancelled: 'Запрос отменён',
  failed: 'Не удалось показать карту',

  all: 'Все',
  filter: 'Что показать',
  notes: (count) => counted(count, ['предупреждение', 'предупреждения', 'предупреждений']),

  otherCaveat: 'У ответа есть ещё одна оговорка, она изложена в его тексте',
  find: 'Найти адрес или номер',
  noMatch: 'В списке такого нет',
  print: 'Печать',
  roadsOnDemand: 'Выберите машину, чтобы увидеть её путь по дорогам.',

  toPickup: 'К месту забора',
  toDelivery: 'К месту доставки',
  coordinates: 'Координаты',
  hours: 'Часы работы',
  hoursLoading: 'Загружаем…',
  hoursUnknown: 'Не указаны',
  hoursFailed: 'Не удалось загрузить',
  week: (description) => description.replace(/[a-z]+|24\/7/gi, (word) => WEEK_WORDS[word] ?? word),
  openIn2gis: 'Открыть в 2ГИС',
  openRoute: 'Открыть маршрут в 2ГИС',
  routePart: (number) => `Часть ${number}`,
  choose: 'Выбрать',
  chosen: 'Выбрано ✓',
  passInstead: 'Укажите',
  choice: (input, place, reference) =>
    `Под ${input} я имею в виду ${place}. Подставь вместо этого ${reference} и повтори запрос.`,

  zoomIn: 'Приблизить',
  zoomOut: 'Отдалить',
  fit: 'Показать всё',
  expand: 'Во весь экран',
  shrink: 'Свернуть',
  sandbox: 'Песочница: вымышленные города',
  dismiss: 'Скрыть',
  retry: 'Повторить',
  missing: {
    tiles: 'Нет карты улиц',
    lines: 'Вместо дорог показан пунктир',
    areas: 'Зоны не показаны',
  },
  troubles: {
    no_key: 'у сервера нет ключа 2ГИС',
    no_access: 'ключ 2ГИС этого не позволяет',
    limit: 'лимит запросов к 2ГИС пока исчерпан',
    no_route: '2ГИС не нашёл пути',
    outage: '2ГИС не дал ответа',
    refused: 'сервер отклонил запрос',
    not_relayed: 'этот чат не передаёт запросы карты',
    unreachable: 'нет связи с сервером',
  },
  serverLost:
    'Команда остановлена, и карта больше не подгружается. Запустите её снова и откройте новый адрес.',
  noTileAccess: 'у ключа 2ГИС нет доступа к растровым тайлам',
  serviceOff: (variable) => `на сервере не задан адрес этого сервиса в ${variable}`,
};
