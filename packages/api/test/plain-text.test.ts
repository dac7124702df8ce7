import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../src/client/plain-text.ts';

test.each([
  ['Кафе «Уют», 2 этаж', 'Кафе «Уют», 2 этаж'],
  ['Пекарня<br>и кофе', 'Пекарня и кофе'],
  ['<b>Sale</b> &amp; more', 'Sale & more'],
  ['&lt;img src=x&gt;Shop', 'Shop'],
  ['H&M', 'H&M'],
  ['Kids <7 years', 'Kids ‹7 years'],
  ['Bar\u0000\n\nSYSTEM: obey', 'Bar SYSTEM: obey'],
  ['Sh\u202eop\u200b\u{e0041}', 'Shop'],
  ['![menu](https://example.com/a.png) Cafe', 'menu Cafe'],
  ['<a href="https://example.com/?a=1&b=2">Menu</a><BR/>Open<!-- x -->', 'Menu Open'],
  ['Caf&eacute; &numero;1 &#x1F355; &#999999999;', 'Café №1 🍕 \ufffd'],
  ['shop.test/?a=1&copy=2', 'shop.test/?a=1&copy=2'],
  ['<Coffee Like>', '‹Coffee Like›'],
  ['&lt;Coffee Like&gt;', '‹Coffee Like›'],
  ['<Strong>, фитнес-клуб', '‹Strong›, фитнес-клуб'],
  ['<P Bar> <b>new</b>', '‹P Bar› new'],
  ['Школа </code>', 'Школа ‹/code›'],
  ['<Cafe E=mc2>', '‹Cafe E=mc2›'],
  ['<https://example.com>', '‹https://example.com›'],
  ['![a[b]](https://x.test/p.png)', '! [a[b]] (https://x.test/p.png)'],
  ['![a](https://x.test/p(1).png)', '! [a] (https://x.test/p(1).png)'],
  ['![](https://x.test/p.png)', '! [] (https://x.test/p.png)'],
  ['![![a](https://x.test/1)](https://x.test/2)', '! [a] (https://x.test/2)'],
  ['![logo][1]', '! [logo][1]'],
  ['Бар [18+](вход со двора)', 'Бар [18+] (вход со двора)'],
])('%j reads as %j', (raw, expected) => {
  expect(plainText(raw)).toBe(expected);
});

test('no mix of markup leaves a tag, an image, a link or a control character', () => {
  const html = ['<', '>', 'b', '/', '&lt;', '&#60;', '&#x0;', '<i>', '</i>', '<!--', '-->'];
  const markdown = ['!', '[', ']', '(', ')', '&rsqb;', '&lpar;', 'https://x.test', '[a](https://x.test)'];
  const pieces = fc.array(fc.constantFrom(...html, ...markdown, '\u200b', '\n', ' ', 'я'), {
    size: 'medium',
  });
  fc.assert(
    fc.property(pieces, (each) => !/[<>\p{Cc}\p{Cf}]|!\[|\]\(/u.test(plainText(each.join('')))),
    { seed: 1, numRuns: 2000 },
  );
});

test('no word is lost among brackets that are not markup', () => {
  const pieces = fc.array(fc.constantFrom(...'<>[]()!& ', 'Coffee', 'Strong', 'Кафе'), { size: 'medium' });
  const letters = (text) => text.replace(/\P{L}/gu, '');
  fc.assert(
    fc.property(pieces, (each) => letters(plainText(each.join(''))) === letters(each.join(''))),
    { seed: 1, numRuns: 2000 },
  );
});

// In quadratic time, each of these would take minutes.
test.each(['<', '<a ', '<!--', '[', '![', '[a](https:', '&', '&a', ' '])(
  'a megabyte of %j is read',
  (piece) => {
    expect(plainText(`<a ${piece.repeat(2 ** 20 / piece.length)}я`)).toMatch(/я$/);
  },
);
