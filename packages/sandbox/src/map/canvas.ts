import { encode } from 'fast-png';
import { consecutive } from '../geometry.ts';

export type Pixel = [x: number, y: number];

const SUBROWS = 4;

/** An RGB picture with smooth-edged fills and strokes. Colours are hex, RRGGBB or RRGGBBAA. */
export class Canvas {
  readonly #width: number;
  readonly #height: number;
  readonly #rgb: Uint8ClampedArray;
  /** How much of each pixel the shape in hand covers. A shape is painted once, so its overlaps do not darken. */
  readonly #cover: Float32Array;
  #touched: number[] = [];

  constructor(width: number, height: number, background: string) {
    this.#width = width;
    this.#height = height;
    this.#rgb = new Uint8ClampedArray(Buffer.alloc(width * height * 3, background, 'hex'));
    this.#cover = new Float32Array(width * height);
  }

  fill(ring: Pixel[], colour: string): void {
    const crossings = new Map<number, number[]>();
    for (const [[x0, y0], [x1, y1]] of consecutive([...ring, ...ring.slice(0, 1)])) {
      const end = Math.min(this.#height, Math.max(y0, y1)) * SUBROWS;
      for (let subrow = Math.ceil(Math.max(0, Math.min(y0, y1)) * SUBROWS); subrow < end; subrow++) {
        const xs = crossings.get(subrow) ?? [];
        xs.push(x0 + ((x1 - x0) * (subrow / SUBROWS - y0)) / (y1 - y0));
        crossings.set(subrow, xs);
      }
    }
    for (const [subrow, xs] of crossings) {
      xs.sort((a, b) => a - b);
      const rowStart = Math.floor(subrow / SUBROWS) * this.#width;
      for (let i = 0; i < xs.length; i += 2) {
        const [from, to] = [Math.max(0, xs[i] ?? 0), Math.min(this.#width, xs[i + 1] ?? 0)];
        for (let x = Math.floor(from); x < to; x++) {
          const share = (Math.min(x + 1, to) - Math.max(x, from)) / SUBROWS;
          this.#raise(rowStart + x, (this.#cover[rowStart + x] ?? 0) + share);
        }
      }
    }
    this.#paint(colour);
  }

  stroke(lines: Pixel[][], width: number, colour: string): void {
    for (const line of lines)
      for (const [from, to] of consecutive(line)) this.#coverSegment(from, to, width / 2);
    this.#paint(colour);
  }

  disc(centre: Pixel, radius: number, colour: string): void {
    this.stroke([[centre, centre]], radius * 2, colour);
  }

  png(): Uint8Array {
    return encode({ width: this.#width, height: this.#height, data: this.#rgb, channels: 3 });
  }

  #coverSegment([x0, y0]: Pixel, [x1, y1]: Pixel, radius: number): void {
    const [dx, dy, reach] = [x1 - x0, y1 - y0, radius + 1];
    const clamp = (share: number) => Math.min(1, Math.max(0, share));
    const bottom = Math.min(this.#height, Math.max(y0, y1) + reach);
    for (let y = Math.max(0, Math.floor(Math.min(y0, y1) - reach)); y < bottom; y++) {
      const a = dy === 0 ? x0 : x0 + dx * clamp((y - reach - y0) / dy);
      const b = dy === 0 ? x1 : x0 + dx * clamp((y + reach - y0) / dy);
      const right = Math.min(this.#width, Math.max(a, b) + reach);
      for (let x = Math.max(0, Math.floor(Math.min(a, b) - reach)); x < right; x++) {
        const px = x + 0.5 - x0;
        const py = y + 0.5 - y0;
        const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1));
        const distance = Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2);
        this.#raise(y * this.#width + x, clamp(radius + 0.5 - distance));
      }
    }
  }

  #raise(index: number, cover: number): void {
    const before = this.#cover[index] ?? 0;
    if (cover <= before) return;
    if (before === 0) this.#touched.push(index);
    this.#cover[index] = cover;
  }

  #paint(colour: string): void {
    const channels = Buffer.from(colour, 'hex');
    const opacity = (channels[3] ?? 255) / 255;
    for (const index of this.#touched) {
      const weight = Math.min(1, this.#cover[index] ?? 0) * opacity;
      for (let channel = 0; channel < 3; channel++) {
        const under = this.#rgb[index * 3 + channel] ?? 0;
        this.#rgb[index * 3 + channel] = under + ((channels[channel] ?? 0) - under) * weight;
      }
      this.#cover[index] = 0;
    }
    this.#touched = [];
  }
}
