import { expect, test } from 'vitest';
import { judge, readText } from '../src/index.ts';
import { building, business } from './gazetteer.ts';

const ITEMS = [
  building('Сергиев Посад', 'Большая Тверская улица, 7 к2'),
  business('Москва', 'Ромашка, аптека'),
];

/** How often the matcher looks at a token, which stands for its time on any machine. */
function stepsFor(text: string): number {
  const typed = readText(text);
  let steps = 0;
  for (const token of typed.tokens) {
    for (const [key, value] of Object.entries(token).filter(([key]) => /type|value|part|index/.test(key))) {
      const get = () => {
        steps++;
        return value;
      };
      Object.defineProperty(token, key, { get });
    }
  }
  for (const item of ITEMS) judge(typed, item);
  return steps;
}

test.each([
  '1 ',
  '1-',
  '1/',
  '1к',
  'д ',
  'к 1 ',
  'А1,',
  'ул ',
  'jxc ',
  'Ab cd 12 ',
  'Тверская 1 ',
  'район А ',
  'Ромашка ',
])('the work grows in step with a text of %j over and over', (piece) => {
  expect(stepsFor(piece.repeat(200)) / stepsFor(piece.repeat(50))).toBeLessThan(5);
});
