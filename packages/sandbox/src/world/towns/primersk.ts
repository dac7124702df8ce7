import type { TownPlan } from '../plan.ts';

const LENINA = 'улица Ленина';
const MIRA = 'проспект Мира';
const SADOVAYA = 'Садовая улица';
const GAGARINA = 'улица Гагарина';
const CHEKHOVA = 'улица Чехова';
const OZYORNAYA = 'Озёрная улица';

export const primersk: TownPlan = {
  town: {
    name: 'Примерск',
    aliases: ['Primersk'],
    slug: 'primersk',
    language: 'ru',
    country: 'Россия',
    region: 'Условная область',
    postcode: '199350',
    point: { lat: 57.3, lon: 40.782 },
    timezone: 'Europe/Moscow',
    timezoneOffset: 180,
  },
  eastWest: [
    ['Луговая улица', -1200],
    [GAGARINA, -800],
    [CHEKHOVA, -400],
    [LENINA, 0, 'avenue'],
    [SADOVAYA, 400],
    [OZYORNAYA, 800],
  ],
  northSouth: [
    ['Кузнечная улица', -1200],
    ['Школьная улица', -800],
    ['Советская улица', -400],
    [MIRA, 0, 'avenue'],
    ['Почтовая улица', 400],
    ['Лесной переулок', 800],
  ],
  roadRules: [],
  lines: [],
  footpaths: [],
  areas: [
    ['Центральный район', 'district', [-1500, -600, 1100, 1100]],
    ['Луговой район', 'district', [-1500, -1500, 1100, -600]],
    ['Парк Победы', 'place', [70, 70, 330, 330]],
  ],
  missingHouses: [],
  extraHouses: [
    { street: LENINA, number: '12а' },
    { street: CHEKHOVA, number: '5 к1' },
  ],
  businesses: [
    ['Здоровье', 'pharmacy', LENINA, '10', 4.2],
    ['Ромашка', 'pharmacy', SADOVAYA, '8', 4.4],
    ['Шалфей', 'pharmacy', CHEKHOVA, '9'],
    ['Зерно', 'coffee', MIRA, '12', 4.3],
    ['Сова', 'coffee', LENINA, '14', 4.1],
    ['Чайка', 'coffee', CHEKHOVA, '11', 4.7],
    ['Айболит', 'clinic', GAGARINA, '6', 4.0],
    ['Лукошко', 'grocery', LENINA, '9', 3.9],
    ['Самовар', 'restaurant', MIRA, '15', 4.4],
    ['Поплавок', 'restaurant', OZYORNAYA, '10', 4.6],
    ['Центральная', 'hotel', LENINA, '11', 3.8],
    ['Музей утюга', 'museum', 'Кузнечная улица', '7', 4.8],
  ],
  hours: { 'Шалфей 9': null },
  landmarks: [],
};
