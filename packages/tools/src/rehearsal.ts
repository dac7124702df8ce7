import type { Rehearsal } from '@mcp-2gis/runtime/tool';
import { geocodeAddress } from './generated/catalog.ts';

const HOUSE = 'улица Ленина, 1';
const ADDRESS = `Примерск, ${HOUSE}`;

/** Nearly every call looks up an address, so this one runs the code that a first call is likeliest to need. */
export const rehearsal: Rehearsal = {
  tool: geocodeAddress,
  arguments: { address: ADDRESS },
  reply: {
    meta: { code: 200 },
    result: {
      total: 1,
      items: [
        {
          id: '1',
          type: 'building',
          name: HOUSE,
          address_name: HOUSE,
          full_name: ADDRESS,
          full_address_name: ADDRESS,
          point: { lat: 57, lon: 40 },
          adm_div: [
            { id: '2', type: 'country', name: 'Россия' },
            { id: '3', type: 'region', name: 'Примерская область' },
            { id: '4', type: 'city', name: 'Примерск' },
          ],
          search_attributes: { dgis_address_details: { precision: 'exact' } },
        },
      ],
    },
  },
};
