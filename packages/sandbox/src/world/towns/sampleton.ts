import { ALWAYS, daily } from '../hours.ts';
import type { TownPlan } from '../plan.ts';

const MAIN = 'Main Street';
const PALM = 'Palm Avenue';
const MARKET = 'Market Street';
const PEARL = 'Pearl Street';
const FALCON = 'Falcon Road';

export const sampleton: TownPlan = {
  town: {
    name: 'Sampleton',
    aliases: ['Сэмплтон', 'Самплтон'],
    slug: 'sampleton',
    language: 'en',
    country: 'United Arab Emirates',
    region: 'Example Emirate',
    postcode: '00000',
    point: { lat: 23.6, lon: 54.4 },
    timezone: 'Asia/Dubai',
    timezoneOffset: 240,
  },
  eastWest: [
    ['Airport Road', -1600, 'avenue'],
    ['Station Road', -850],
    [MARKET, -400],
    [MAIN, 0, 'avenue'],
    [PEARL, 400],
    ['Garden Street', 850],
    ['Dune Road', 1600],
  ],
  northSouth: [
    ['Oasis Road', -1600],
    ['Garden Lane', -850],
    ['2nd Street', -400],
    [PALM, 0, 'avenue'],
    ['Palmer Street', 400],
    [FALCON, 850],
    ['Expo Boulevard', 1600],
  ],
  roadRules: [],
  lines: [
    {
      name: 'S1',
      kind: 'bus',
      colour: '#1a73f0',
      service: { from: 6, to: 23 },
      headways: { rush: 6, usual: 10 },
      stops: [
        ['Railway Plaza', [0, -850]],
        ['Spice Souk', [0, -400]],
        ['Clock Tower', [0, 0]],
        ['Library', [850, 0]],
        ['Camel Track', [1600, 0]],
        ['Pavilions', [1600, 400]],
      ],
    },
  ],
  footpaths: [['Fountain Walk', [-400, 400], [0, 850]]],
  areas: [
    ['Old Town', 'district', [-1900, -1900, 200, 1900]],
    ['Falcon Heights', 'district', [200, -1900, 1900, 1900]],
    ['Fountain Park', 'place', [-330, 470, -70, 780]],
  ],
  missingHouses: [],
  extraHouses: [
    { street: MAIN, number: '12a' },
    {
      street: MAIN,
      number: '40',
      at: [620, -160],
      title: 'Sampleton Mall',
      purpose: 'Shopping mall',
      size: [190, 120],
    },
    {
      street: 'Expo Boulevard',
      number: '50',
      at: [1440, 620],
      purpose: 'Exhibition centre',
      size: [150, 200],
    },
    { street: 'Airport Road', number: '100', at: [1200, -1720], purpose: 'Terminal', size: [260, 80] },
  ],
  businesses: [
    ['Sampleton Mall', 'mall', MAIN, '40', 4.8],
    ['Sampleton Expo', 'expo', 'Expo Boulevard', '50', 4.5],
    ['Sampleton Airport, Terminal 1', 'airport', 'Airport Road', '100', 4.3],
    ['Green Cross', 'pharmacy', MAIN, '9', 4.4],
    ['Green Cross', 'pharmacy', FALCON, '14', 4.1],
    ['Wellspring', 'pharmacy', PEARL, '10'],
    ['Daily Bean', 'coffee', MAIN, '10', 4.6],
    ['Daily Bean', 'coffee', MAIN, '40', 4.3],
    ['Daily Bean', 'coffee', 'Station Road', '8', 4.0],
    ['Daily Beat', 'coffee', MARKET, '11', 3.9],
    ['Copper Pot', 'coffee', PALM, '11', 4.8],
    ['Mirage', 'coffee', PALM, '10'],
    ['Oasis Family Clinic', 'clinic', 'Oasis Road', '9', 4.5],
    ['Pearl Medical', 'clinic', PEARL, '16', 4.2],
    ['Fresh Basket', 'grocery', MARKET, '7', 4.1],
    ['Saffron', 'restaurant', MAIN, '12a', 4.7],
    ['Grand Dune', 'hotel', PALM, '15', 4.6],
    ['Museum of Sand', 'museum', 'Dune Road', '12', 4.4],
  ],
  hours: {
    'Green Cross 9': daily('08:00-23:45'),
    'Green Cross 14': ALWAYS,
    'Wellspring 10': daily('09:00-02:00'),
    'Mirage 10': null,
  },
  landmarks: [
    { name: 'Sampleton Mall', type: 'gate', at: [620, -65], keywords: 'вход entrance' },
    {
      name: 'Sampleton Central',
      type: 'station',
      subtype: 'railway',
      at: [120, -950],
      keywords: 'вокзал станция railway train station',
    },
  ],
};
