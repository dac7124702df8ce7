import { expect, test } from 'vitest';
import { describeShared, json, readShared, scripted } from '../support/index.ts';

describeShared('recorded geocoder replies, which have no precision', () => {
  test.each([
    ['Садовническая, 25', 'forward-plain-building-moscow', 'exact'],
    ['Москва, Садовническая, 25', 'forward-plain-building-moscow', 'exact'],
    ['Москва, Садовническая, 27', 'forward-plain-building-moscow', 'other_house'],
    ['Кронверкский проспект, 49Б', 'forward-named-corner-building-spb', 'house_variant'],
    ['Санкт-Петербург, Кронверкский проспект, 49', 'forward-named-corner-building-spb', 'exact'],
    ['Кронверкский пр-т, 49А', 'forward-named-corner-building-spb', 'exact'],
    ['Саблинская улица, 14', 'forward-named-corner-building-spb', 'exact'],
    ['Саблинская улица, 49', 'forward-named-corner-building-spb', 'other_house'],
  ])('%s on %s is %s', async (address, file, match) => {
    const session = await scripted({ geocoder: json(readShared(`2gis/replies/geocoder/${file}.json`)) });
    expect(await session.data('geocode_address', { address })).toMatchObject({ match, items: [{ match }] });
    expect(session.standIn.requests).toHaveLength(1);
  });
});
