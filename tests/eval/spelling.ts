// The ways in which people and models write places.
import type { Point, Town } from '@mcp-2gis/sandbox';
import type { Random } from './random.ts';
import { type Address, kindOf, needsNoKind, withoutKind } from './truth.ts';

export const tidy = ({ town, street, number }: Address): string => `${town.name}, ${street}, ${number}`;

/** The street with its kind, or without where that leaves no doubt. */
export const looseStreet = (random: Random, address: Address): string =>
  needsNoKind(address) ? random.pick([address.street, withoutKind(address.street)]) : address.street;

export function everyday(random: Random, address: Address): string {
  const [town, street, number] = [address.town.name, looseStreet(random, address), address.number];
  return random.pick([
    `${town}, ${street}, ${number}`,
    `${town}, ${street} ${number}`,
    `${street} ${number}, ${town}`,
    `${town} ${street} ${number}`,
  ]);
}

const SHORT_KINDS: Record<string, string[]> = {
  улица: ['ул.', 'ул'],
  проспект: ['пр.', 'пр-т', 'просп.', 'пр-кт'],
  переулок: ['пер.', 'пер'],
  набережная: ['наб.'],
  микрорайон: ['мкр.', 'мкр', 'мкрн'],
  Street: ['St', 'St.', 'Str.'],
  Avenue: ['Ave', 'Ave.', 'Av.'],
  Road: ['Rd', 'Rd.'],
  Lane: ['Ln'],
  Boulevard: ['Blvd', 'Blvd.'],
};

export function abbreviated(random: Random, { street, town }: Address): string {
  const [short, name] = [random.pick(SHORT_KINDS[kindOf(street)] ?? []), withoutKind(street)];
  if (town.language === 'en') return `${name} ${short}`;
  return random.pick([
    `${short} ${name}`,
    `${name} ${short}`,
    `${short}${short.endsWith('.') ? '' : ' '}${name}`,
  ]);
}

export function blockSpelling(random: Random, number: string): string {
  const [, plain, part = '', index] = /^(\d+) ?(\D+)(\d*)$/.exec(number) ?? [];
  if (part === 'к')
    return plain + random.pick(['к', ' к. ', ' корп. ', ', корп. ', ' корпус ', 'К', ' кор.']) + index;
  if (part === 'ст') return plain + random.pick(['с', ' стр. ', ', стр. ', ' строение ', ' с']) + index;
  return plain + random.pick(['', '', ' ', '-']) + random.pick([part.toUpperCase(), part.toLowerCase()]);
}

const CYRILLIC = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
const ROMANISATIONS = [
  'a,b,v,g,d,e,yo,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya',
  'a,b,v,g,d,e,e,zh,z,i,i,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,iu,ia',
  "a,b,v,g,d,e,e,zh,z,i,j,k,l,m,n,o,p,r,s,t,u,f,h,c,ch,sh,sch,,y,',e,ju,ja",
].map((letters) => letters.split(','));

export function romanised(random: Random, text: string): string {
  const letters = random.pick(ROMANISATIONS);
  return text.replace(/[а-яё]/gi, (letter) => {
    const latin = letters[CYRILLIC.indexOf(letter.toLowerCase())] ?? '';
    return letter === letter.toLowerCase() ? latin : latin.replace(/^./, (first) => first.toUpperCase());
  });
}

const ENGLISH_KINDS: Record<string, string> = {
  улица: 'Street',
  проспект: 'Avenue',
  переулок: 'Lane',
  набережная: 'Embankment',
  микрорайон: 'Microdistrict',
};

/** A Russian address as an English speaker writes it. */
export function inEnglish(random: Random, { town, street, number }: Address): string {
  const name = `${romanised(random, withoutKind(street))} ${ENGLISH_KINDS[kindOf(street)]}`;
  const [house, city] = [romanised(random, number), inOtherScript(random, town)];
  return random.pick([
    `${house} ${name}, ${city}`,
    `${city}, ${name} ${house}`,
    `${name}, ${house}, ${city}, Russia`,
  ]);
}

export const inOtherScript = (random: Random, town: Town): string => random.pick(town.aliases);

/** One letter changed, dropped or added inside the longest word. */
export function misspelt(random: Random, text: string): string {
  const [word = ''] = (text.match(/\p{L}+/gu) ?? []).sort((a, b) => b.length - a.length);
  const at = random.int(1, Math.max(1, word.length - 3));
  const letters = [...(/[a-z]/i.test(word) ? 'lmnrstk' : 'лмнрстк')];
  const letter = random.pick(letters.filter((other) => !word.slice(at - 1, at + 2).includes(other)));
  const rest = random.pick([letter + word.slice(at + 1), word.slice(at + 1), letter + word.slice(at)]);
  return text.replace(word, word.slice(0, at) + rest);
}

function degreesMinutesSeconds(degrees: number, [minute, second]: string): string {
  const tenths = Math.round(degrees * 36_000);
  return `${Math.floor(tenths / 36_000)}°${Math.floor(tenths / 600) % 60}${minute}${(tenths % 600) / 10}${second}`;
}

/** Only for the northern and eastern hemispheres. */
export function coordinates(random: Random, point: Point): unknown {
  const [lat, lon] = [point.lat.toFixed(6), point.lon.toFixed(6)];
  const [latComma, lonComma] = [lat.replace('.', ','), lon.replace('.', ',')];
  const [y, x] = [Number(lat), Number(lon)];
  const signs = random.pick(['′″', `'"`]);
  return random.pick<unknown>([
    `lat=${lat},lon=${lon}`,
    `lon=${lon}, lat=${lat}`,
    `Latitude: ${lat} Longitude: ${lon}`,
    `широта ${latComma}, долгота ${lonComma}`,
    `${lat}, ${lon}`,
    `${lat} ${lon}`,
    `(${lat},${lon})`,
    `${latComma}; ${lonComma}`,
    `${latComma}, ${lonComma}`,
    `${lat}°N, ${lon}°E`,
    `E${lon} N${lat}`,
    `${latComma} с.ш., ${lonComma} в.д.`,
    `${degreesMinutesSeconds(y, signs)}N ${degreesMinutesSeconds(x, signs)}E`,
    `geo:${lat},${lon}`,
    `POINT(${lon} ${lat})`,
    { type: 'Point', coordinates: [x, y] },
    { lat: y, lon: x },
    { lng: lon, lat },
    { latitude: y, longitude: x },
    JSON.stringify({ lat: y, lon: x }),
  ]);
}

export function pointLink(random: Random, town: Town, point: Point): string {
  const pair = `${point.lon.toFixed(6)}${random.pick([',', '%2C'])}${point.lat.toFixed(6)}`;
  const site = `https://2gis.${town.language === 'ru' ? 'ru' : 'ae'}`;
  return random.pick([
    `${site}/geo/${pair}`,
    `${site}/${town.slug}/geo/${pair}`,
    `${site}/${town.slug}?m=${pair}%2F17`,
  ]);
}
