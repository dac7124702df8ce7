// Claude Desktop refuses a message over 1 MB, and a dense town at 1280 pixels is a PNG of more than that.
import { expect, it } from 'vitest';
import { raw, scripted, textOf } from '../support/index.ts';
import { CALL_TO, ONE_PIXEL_PNG } from '../support/samples.ts';

const [TOOL, ARGS] = CALL_TO.static;

/** Padded in the middle, because a PNG without its last chunk counts as cut short. */
function png(bytes) {
  const end = ONE_PIXEL_PNG.subarray(-12);
  const padded = Buffer.concat([ONE_PIXEL_PNG.subarray(0, -end.length)], bytes - end.length);
  return raw(200, Buffer.concat([padded, end]), { 'content-type': 'image/png' });
}

async function draw(full, half) {
  const { call, standIn } = await scripted({
    static: (response, request) => (request.query.s === '1280x1279' ? full : half)(response, request),
  });
  const result = await call(TOOL, { ...ARGS, width: 1280, height: 1279, zoom: 15 });
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(1_000_000);
  return {
    asked: standIn.requests.map(({ query }) => `${query.s} at ${query.z}`),
    blocks: result.content.map(({ type }) => type),
    ...JSON.parse(textOf(result)),
  };
}

it('sends the largest picture that fits as it is', async () => {
  const drawn = await draw(png(700_000));
  expect(drawn).toMatchObject({ asked: ['1280x1279 at 15'], blocks: ['image', 'text'] });
  expect(drawn.warnings).toBeUndefined();
});

it('draws a 1.2 MB map again at half the size, over the same ground', async () => {
  expect(await draw(png(1_200_000), png(300_000))).toMatchObject({
    asked: ['1280x1279 at 15', '640x640 at 14'],
    blocks: ['image', 'text'],
    warnings: [{ code: 'picture_too_large', message: expect.stringContaining('640x640') }],
  });
});

it.each([
  [png(1_200_000), 'left out'],
  [raw(400, 'No'), 'upstream_rejected'],
])('keeps the legend and the link where no picture fits', async (half, said) => {
  expect(await draw(png(1_200_000), half)).toMatchObject({
    blocks: ['text'],
    link: expect.stringContaining('2gis'),
    warnings: [{ code: 'picture_too_large', message: expect.stringContaining(said) }],
  });
});
