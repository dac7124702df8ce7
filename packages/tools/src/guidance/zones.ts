import type { ZoneGuidance } from '@mcp-2gis/runtime/guidance';

const ZONES_URI = 'mcp-2gis://zones';
/** Leaves a description, and the instructions, within the lengths that clients keep. */
const MAX_LIST_LENGTH = 400;

/** As many names as fit in a sentence, quoted so that they stay data. */
export function listZones(names: readonly string[], maxLength: number = MAX_LIST_LENGTH): string {
  const shown: string[] = [];
  let length = 0;
  for (const name of names) {
    const quoted = JSON.stringify(name);
    length += quoted.length + 2;
    if (length > maxLength) return `${shown.join(', ')} and ${names.length - shown.length} more`;
    shown.push(quoted);
  }
  return shown.join(', ');
}

export function zoneGuidance(names: string[]): ZoneGuidance {
  const text = `Every place in a result has \`zones\`: the operator's own zones that hold it, or [] for none. They are ${listZones(names)}.`;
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
