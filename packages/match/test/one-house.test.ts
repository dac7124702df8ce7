import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { judge, readText } from '../src/index.ts';
import { building } from './gazetteer.ts';

const RUNS = 200;
// Each run judges up to a thousand houses.
vi.setConfig({ testTimeout: 30_000 });
// Few values, so that the numbers of one address collide.
const NUMBERS = ['1', '2', '12'];
const LETTERS = ['', 'б', 'в'];
const number = fc.constantFrom(...NUMBERS);

/** Streets that have a number `N`, as 2GIS writes each and then as people do. */
const STREETS = [
  ['N-й микрорайон', 'N мкр', 'мкр N', 'мкр. №N', 'N-й мкр.', 'микрорайон N'],
  ['микрорайон Аксай-N', 'мкр Аксай-N', 'Аксай N', 'Аксай-N', 'мкр. Аксай N'],
  ['N-я Парковая улица', 'N Парковая', 'ул. N-я Парковая', 'Парковая N-я ул.'],
  ['улица N Марта', 'N Марта', 'ул. N Марта', 'ул. N-го Марта'],
  ['Юнусабад N-й квартал', 'Юнусабад-N', 'Юнусабад, N квартал', 'Юнусабадский р-н, кв-л N'],
];

const address = fc.record({
  street: number,
  house: number,
  letter: fc.constantFrom(...LETTERS),
  joiner: fc.constantFrom('', '/', ' к', ' ст'),
  part: number,
  partLetter: fc.constantFrom(...LETTERS),
});
type Address = typeof address extends fc.Arbitrary<infer Value> ? Value : never;

const houseOf = ({ house, letter, joiner, part, partLetter }: Address): string =>
  house + letter + (joiner && joiner + part + partLetter);

/** Every house that the numbers and letters of one address can be made into, each in every place or left out. */
function permutations({ street, house, letter, part, partLetter }: Address): Address[] {
  const [numbers, letters] = [[...new Set([street, house, part])], [...new Set(['', letter, partLetter])]];
  const choices = {
    street: numbers,
    house: numbers,
    letter: letters,
    joiner: ['', '/', ' к', ' ст'],
    part: numbers,
    partLetter: letters,
  };
  return Object.entries(choices).reduce(
    (all, [key, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [key]: value }))),
    [{} as Address],
  );
}

function exactFor(text: string, pattern: string, near: Address): string[] {
  const typed = readText(text);
  const all = new Set(
    permutations(near).map((one) => `${pattern.replace('N', one.street)}, ${houseOf(one)}`),
  );
  return [...all].filter((one) => judge(typed, building('Омск', one)).match === 'exact');
}

const street = fc
  .constantFrom(...STREETS)
  .chain(([own = '', ...typed]) => fc.record({ own: fc.constant(own), typed: fc.constantFrom(...typed) }));

test('an address is exact for its own house, and for no other that has its numbers and letters', () => {
  const spelling = fc.record({
    marker: fc.constantFrom(' ', ', ', ', д. ', ' дом ', ' д-', ', дом № '),
    block: fc.constantFrom('к', ' к. ', ', корп. ', ' корпус '),
    structure: fc.constantFrom('с', ' стр. ', ', строение '),
    tail: fc.constantFrom('', ', кв. 2', ', 1 этаж', ' оф 12'),
  });
  const property = fc.property(
    street,
    address,
    spelling,
    ({ own, typed }, one, { marker, block, structure, tail }) => {
      const house = houseOf(one)
        .replace(' к', block)
        .replace(/ ст(?=\d)/, structure);
      const text = `Омск, ${typed.replace('N', one.street)}${marker}${house}${tail}`;
      expect(exactFor(text, own, one), text).toEqual([`${own.replace('N', one.street)}, ${houseOf(one)}`]);
    },
  );
  fc.assert(property, { seed: 24, numRuns: RUNS });
});

test('no jumble of numbers, letters and markers is exact for two houses', () => {
  const glue = fc.constantFrom(
    ' ',
    ', ',
    '-',
    '/',
    ' д. ',
    ' к',
    ' корпус ',
    ' стр. ',
    ' блок ',
    ' кв ',
    ' дом, ',
    ' №',
  );
  const property = fc.property(street, address, glue, glue, ({ own, typed }, one, first, second) => {
    const text = `Омск, ${typed.replace('N', one.street)}${first}${one.house}${one.letter}${second}${one.part}${one.partLetter}`;
    const exact = exactFor(text, own, one);
    expect(exact.length, `${text}: ${exact.join('; ')}`).toBeLessThan(2);
  });
  fc.assert(property, { seed: 24, numRuns: RUNS });
});
