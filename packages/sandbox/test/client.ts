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

export function house(addressName: string, town = 'Тестоград') {
  const found = world.buildings.find(
    (building) => building.addressName === addressName && building.town.name === town,
  );
  if (!found) throw new Error(`No ${addressName} in ${town}`);
  return found;
}
