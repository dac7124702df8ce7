import { listZones } from '@mcp-2gis/client/zones';
import type { ZoneGuidance } from '@mcp-2gis/runtime/guidance';

const ZONES_URI = 'mcp-2gis://zones';
/** Leaves a description, and the instructions, within the lengths that clients keep. */
const MAX_LIST_LENGTH = 400;

export function zoneGuidance(names: string[]): ZoneGuidance {
  const text = `Every place in a result has \`zones\`: the operator's own zones that hold it, or [] for none. They are ${listZones(names, MAX_LIST_LENGTH)}.`;
  return {
    instructions: [{ text }],
    // Many clients drop a server's instructions, and every server has this tool.
    sentences: { geocode_address: `It also tells whether an address is in a zone. ${text}` },
    resources: [
      {
        uri: ZONES_URI,
        name: 'zones',
        description: "The names of all the operator's own zones",
        mimeType: 'application/json',
        read: async () => JSON.stringify({ zones: names }),
      },
    ],
  };
}
