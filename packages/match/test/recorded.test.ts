import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { judge, readText } from '../src/index.ts';
import { addressesOf } from '../src/item.ts';
import { tokenize } from '../src/words/tokenize.ts';

const FOLDER = new URL('../../../../shared/2gis/', import.meta.url);

test.skipIf(!existsSync(FOLDER))(
  'every recorded address has its house, and matches itself (skipped without ../shared)',
  () => {
    const addresses = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => [
        ...readFileSync(new URL(name, FOLDER), 'utf8').matchAll(/"address_name": ?"([^"]*)"/g),
      ])
      .flatMap(([, address = '']) => address.split(' / '));
    expect(addresses.length).toBeGreaterThan(100);
    for (const address of addresses) {
      // The house ends a Russian address. In Dubai it stands before the street, which may be a number too.
      const [, typed = address, last, beforeStreet] =
        /(.*, (\d+)[^,]*(?<!street)$|\b(\d+)[^ ,]*, [^,]* street$)/.exec(address) ?? [];
      const item = { type: 'building', address, areas: [] };
      expect(addressesOf(item, tokenize)[0]?.house?.number.value, address).toBe(last ?? beforeStreet);
      expect(judge(readText(typed), item).match, address).toBe('exact');
    }
  },
);
