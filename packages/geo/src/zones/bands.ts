/** How often a span may be listed, on average. Tall spans get fewer bands, so that memory stays in proportion. */
const LISTINGS_A_SPAN = 4;
const NONE = new Uint32Array();

/** Finds the few of many spans of latitude that may hold one latitude. */
export class Bands {
  private readonly south: number;
  private readonly north: number;
  private readonly bandsADegree: number;
  private readonly members: Uint32Array[];

  constructor(souths: Float64Array, norths: Float64Array) {
    this.south = souths.reduce((a, b) => Math.min(a, b), 90);
    this.north = norths.reduce((a, b) => Math.max(a, b), -90);
    const height = this.north - this.south;
    const crossed = norths.reduce((sum, north, span) => sum + north - (souths[span] ?? 0), 0) / height;
    const count = Math.ceil(Math.min(souths.length / 8, (LISTINGS_A_SPAN * souths.length) / crossed));
    this.bandsADegree = count / height || 0;

    const eachListing = (take: (band: number, span: number) => void): void =>
      souths.forEach((south, span) => {
        const last = this.bandOf(norths[span] ?? 0);
        for (let band = this.bandOf(south); band <= last; band++) take(band, span);
      });
    const sizes = new Uint32Array(this.bandOf(this.north) + 1);
    const grow = (band: number): number => (sizes[band] = (sizes[band] ?? 0) + 1);
    eachListing(grow);
    this.members = Array.from(sizes, (size) => new Uint32Array(size));
    sizes.fill(0);
    eachListing((band, span) => {
      (this.members[band] ?? NONE)[grow(band) - 1] = span;
    });
  }

  /** Indexes of spans, rising. Some may only come close to the latitude. */
  at(lat: number): Uint32Array {
    return (lat >= this.south && lat <= this.north && this.members[this.bandOf(lat)]) || NONE;
  }

  private bandOf(lat: number): number {
    return Math.floor((lat - this.south) * this.bandsADegree);
  }
}
