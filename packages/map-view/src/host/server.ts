import type { MapAnswers } from '@mcp-2gis/client/live-map';
import { REQUESTS } from '@mcp-2gis/client/live-map/requests';
import type { AreaSource, Course, Path, PlaceHours } from '@mcp-2gis/client/scene';
import type { Point, Polygon } from '@mcp-2gis/geo';
import type { Contents, Host } from './host.ts';

type GeoJson<Coordinates> = { coordinates: Coordinates };

/** GeoJSON has longitude first. */
const pointsOf = (positions: [number, number][]): Point[] => positions.map(([lon, lat]) => ({ lat, lon }));

const polygonsOf = (outline: GeoJson<[number, number][][][]> | undefined): Polygon[] =>
  outline?.coordinates.map((rings) => rings.map(pointsOf)) ?? [];

/** The page's requests. Each answer is kept while the page is open, so that nothing is paid for twice. */
export class Server {
  readonly #answers = new Map<string, Promise<Contents>>();

  constructor(private readonly host: Pick<Host, 'read'>) {}

  /** As a `data:` address, the only kind of picture that a chat lets the page show. */
  async tile(numbers: Record<'z' | 'x' | 'y', number>): Promise<string> {
    return `data:image/png;base64,${(await this.#read(REQUESTS.tile, numbers)).blob}`;
  }

  async course({ points, request }: Path): Promise<Course> {
    const { line, rides } = await this.#answer('line', { points, ...request });
    return {
      line: pointsOf(line.coordinates),
      rides: rides?.map((ride) => ({ ...ride, line: pointsOf(ride.line.coordinates) })),
    };
  }

  async outline(source: AreaSource): Promise<Polygon[]> {
    if ('zone' in source) return polygonsOf((await this.#answer('zone', { name: source.zone })).outline);
    if ('ref' in source) return polygonsOf((await this.#answer('outline', { place: source.ref })).outline);
    const { isochrones } = await this.#answer('isochrones', source.of);
    return polygonsOf(isochrones.find(({ minutes }) => minutes === source.minutes)?.outline);
  }

  hours(place: string): Promise<PlaceHours> {
    return this.#answer('hours', { place });
  }

  async #answer<Name extends keyof MapAnswers>(name: Name, query: object): Promise<MapAnswers[Name]> {
    return JSON.parse((await this.#read(REQUESTS[name], query)).text ?? '');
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
