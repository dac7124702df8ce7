import { startSandbox, world } from '@mcp-2gis/sandbox';
import { connect, forThisTest } from '../support/index.ts';

/** A session against a sandbox of its own, with the requests that reached it. */
export async function inSandbox({ key = undefined, ...options } = {}) {
  const requests = [];
  const sandbox = await forThisTest(
    startSandbox({
      onRequest: (request) => requests.push(request),
      keys: key && { 'limited-key-0001': key },
    }),
  );
  const upstream = { url: sandbox.url, key: key ? 'limited-key-0001' : sandbox.key };
  const session = await forThisTest(connect({ upstream, ...options }));
  return { ...session, requests, sent: (path) => requests.filter((request) => request.path === path) };
}

export const GEOCODER = '/3.0/items/geocode';

export const building = (addressName, town = 'Тестоград') =>
  world.buildings.find((each) => each.town.name === town && each.addressName === addressName);

export const business = (title, town = 'Тестоград') =>
  world.businesses.find((each) => each.town.name === town && each.title === title);

export const refOf = ({ id }) => `2gis:${id}`;
export const labelled = ({ lat, lon }) => `lat=${lat},lon=${lon}`;
export const swapped = ({ lat, lon }) => ({ lat: lon, lon: lat });
export const codesOf = ({ warnings = [] }) => warnings.map(({ code }) => code);
