import { REQUESTS } from '@mcp-2gis/client/live-map/requests';
import * as z from 'zod';
import type { LineRequest, Reach } from '../content/content.ts';
import type { Contents, Host } from './host.ts';

const positions = z.array(z.tuple([z.number(), z.number()]));
const outlineSchema = z.object({ coordinates: z.array(z.array(positions)) });
const lineSchema = z.object({ line: z.object({ coordinates: positions }) });
const isochronesSchema = z.object({
  isochrones: z.array(z.object({ minutes: z.number(), outline: outlineSchema })),
});
const hoursSchema = z.object({ hours: z.string().optional(), link: z.string().startsWith('https://') });

/** GeoJSON's order: longitude first. */
export type Positions = z.infer<typeof positions>;
export type Outline = Positions[][];

/** The page's requests. Each answer is kept while the page is open, so that nothing is paid for twice. */
export class Server {
  readonly #answers = new Map<string, Promise<Contents>>();

  constructor(private readonly host: Host) {}

  /** As a `data:` address, the only kind of picture that a chat lets the page show. */
  async tile(numbers: Record<'z' | 'x' | 'y', number>): Promise<string> {
    return `data:image/png;base64,${(await this.#read(REQUESTS.tile, numbers)).blob}`;
  }

  async line({ points, travel }: LineRequest): Promise<Positions> {
    return (await this.#json(lineSchema, REQUESTS.line, { points, ...travel })).line.coordinates;
  }

  async isochrone({ minutes, request }: Reach): Promise<Outline | undefined> {
    const { isochrones } = await this.#json(isochronesSchema, REQUESTS.isochrones, request);
    return isochrones.find((each) => each.minutes === minutes)?.outline.coordinates;
  }

  async zone(name: string): Promise<Outline> {
    return (await this.#json(z.object({ outline: outlineSchema }), REQUESTS.zone, { name })).outline
      .coordinates;
  }

  hours(place: string): Promise<z.infer<typeof hoursSchema>> {
    return this.#json(hoursSchema, REQUESTS.hours, { place });
  }

  async #json<T>(schema: z.ZodType<T>, resource: string, query: object): Promise<T> {
    return schema.parse(JSON.parse((await this.#read(resource, query)).text ?? ''));
  }

  #read(resource: string, query: object): Promise<Contents> {
    const fields = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, typeof value === 'string' ? value : JSON.stringify(value)]],
    );
    const uri = `${resource}?${new URLSearchParams(fields)}`;
    const known = this.#answers.get(uri);
    if (known) return known;
    const answer = this.host.read(uri);
    this.#answers.set(uri, answer);
    answer.catch(() => this.#answers.delete(uri));
    return answer;
  }
}
