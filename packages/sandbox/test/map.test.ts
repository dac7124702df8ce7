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

test('a tile shows the same ground as a static map of its square', async () => {
  const [z, x, y] = [15, 20043, 9988];
  const lon = ((x + 0.5) / 2 ** z) * 360 - 180;
  const lat = (Math.atan(Math.sinh(Math.PI * (1 - (2 * (y + 0.5)) / 2 ** z))) * 180) / Math.PI;
  const picture = async (path, query = {}) => decode(await (await fetch(address(path, query))).arrayBuffer());
  const tile = await picture(`/v2/tiles/online_sd/${z}/${x}/${y}.png`);
  const map = await picture('/2.0', { s: '256x256', c: `${lat},${lon}`, z });
  // The static map has a stamp in its last rows.
  const top = ({ data }) => Buffer.from(data.slice(0, 256 * 200 * 3));
  expect(top(tile).includes(Buffer.from('ffe9a8', 'hex'))).toBe(true);
  expect(top(tile).equals(top(map))).toBe(true);
  expect((await picture(`/v2/tiles/online_hd/${z}/${x}/${y}.png`)).width).toBe(512);
});

test.each(['online/1/0/0', 'online_sd/19/0/0', 'online_sd/1/2/0', 'online_sd/1/0/-1'])(
  'refuses the tile %s',
  async (tile) => {
    expect((await get(`/v2/tiles/${tile}.png`)).http).toBe(400);
  },
);
