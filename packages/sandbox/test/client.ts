import { afterAll } from 'vitest';
import { type SandboxOptions, startSandbox, world } from '../src/index.ts';

export async function connect(options?: SandboxOptions) {
  const sandbox = await startSandbox(options);
  afterAll(sandbox.close);
  const address = (path: string, query = {}) =>
    `${sandbox.url}${path}?${new URLSearchParams({ key: sandbox.key, ...query })}`;
  const read = async (response: Response) => ({
    http: response.status,
    ...JSON.parse(await response.text()),
  });
  return {
    address,
    get: async (path: string, query = {}) => read(await fetch(address(path, query))),
    post: async (path: string, body: unknown, query = {}) =>
      read(await fetch(address(path, query), { method: 'POST', body: JSON.stringify(body) })),
  };
}

export function business(title: string) {
  const found = world.businesses.find((each) => each.title === title);
  if (!found) throw new Error(`No ${title}`);
  return found;
}

/** Unix seconds at a local time on a Monday, by default in the Russian towns. */
export const monday = (time: string, offset = '+03:00') =>
  Date.parse(`2026-03-02T${time}:00${offset}`) / 1000;

export function house(addressName: string, town = 'Тестоград') {
  const found = world.buildings.find(
    (building) => building.addressName === addressName && building.town.name === town,
  );
  if (!found) throw new Error(`No ${addressName} in ${town}`);
  return found;
}
