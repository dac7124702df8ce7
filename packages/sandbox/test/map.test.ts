import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { connect } from './client.ts';

const { address, get } = await connect();

async function draw(query: object) {
  const { width, height, data } = decode(await (await fetch(address('/2.0', query))).arrayBuffer());
  const middle = ((height / 2) * width + width / 2) * 3;
  return { width, height, middle: Buffer.from(data.slice(middle, middle + 3)).toString('hex') };
}

test('positions are latitude first, and a swapped pair shows empty land', async () => {
  expect(await draw({ s: '200x100@2x', c: '57.3,40.2', z: 15 })).toEqual({
    width: 400,
    height: 200,
    middle: 'ffe9a8',
  });
  expect((await draw({ s: '200x100', c: '40.2,57.3', z: 15 })).middle).toBe('e6edd9');
});

test('fits itself to a polygon, and blends its fill', async () => {
  expect((await draw({ s: '200x200', pn: '10,10,10,11,11,11,11,10~f:00000080' })).middle).toBe('73766c');
});

test.each([
  { s: '100x100', c: '57.3,40.2', z: 12 },
  { s: '200x200' },
  { s: '200x200', c: '57.3,40.2', z: 16, pt: '57.31,40.2' },
  { s: '200x200', c: '57.3,40.2', z: 16, ls: '57.3,40.2,57.3,40.21' },
  { s: '200x200', pt: '57.3,40.2~c:ff0000' },
  { s: '200x200', ls: '57.3,40.2~57.4,40.3' },
])('refuses %o', async (query) => {
  expect((await get('/2.0', query)).http).toBe(400);
});
