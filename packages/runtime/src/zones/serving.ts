import type { Zones } from '@mcp-2gis/geo/zones';
import type { ServerDefinition } from '../definition.ts';
import { type Env, text } from '../env.ts';
import type { Tool } from '../tool.ts';

/** The zones that `--zones` or `DGIS_ZONES_FILE` names. Without either, the reader is never loaded. */
export async function loadZones(env: Env, flag?: string): Promise<Zones | undefined> {
  const file = flag ?? text(env, 'DGIS_ZONES_FILE');
  return file === undefined ? undefined : (await import('./file.ts')).readZonesFile(file);
}

function toolWithZones({ listing, load }: Tool, zones: Zones, sentence?: string): Tool {
  return {
    listing: sentence ? { ...listing, description: `${listing.description} ${sentence}` } : listing,
    async load() {
      const tool = await load();
      return { ...tool, run: (input, context, upstream) => tool.run(input, { ...context, zones }, upstream) };
    },
  };
}

/** The same server, with the zones in every tool's context and their names in what the model reads. */
export function serverWithZones(definition: ServerDefinition, zones: Zones | undefined): ServerDefinition {
  if (!zones) return definition;
  const { guidance, tools } = definition;
  const { instructions = [], resources = [], sentences } = guidance.ofZones?.(zones.names()) ?? {};
  return {
    ...definition,
    tools: tools.map((tool) => toolWithZones(tool, zones, sentences?.[tool.listing.name])),
    guidance: {
      ...guidance,
      instructions: [...guidance.instructions, ...instructions],
      resources: [...guidance.resources, ...resources],
      resourceTools: guidance.resourceTools?.map((each) => ({
        ...each,
        tool: toolWithZones(each.tool, zones),
      })),
    },
  };
}
