// A driver's page, and the dispatcher's index of them. Neither has a script or loads anything.
import { localParts, stayStart } from '../plan/results.ts';
import type { Handout, Handouts, Spot, Stop } from './handout.ts';
import { type Content, cssText, type Html, html } from './html.ts';
import type { Field } from './order-cells.ts';
import { STYLE } from './style.ts';
import { WORDS, type Words } from './words.ts';

/** From ten digits, so that a flat or an extension beside it is not dialled. */
const PHONE_NUMBER = /(\+?\(?\d(?:[ \u00a0()\p{Pd}]{0,3}\d){9,12})(?!\d)/u;
const LEAST_WAIT_SECONDS = 300;
/** Closing time is worth a line where it comes so soon after the stay. */
const CLOSES_SOON_MS = 3_600_000;

/** Stands in the head of a page, so that a later run knows its own files, and leaves a renamed copy alone. */
export const markOf = (file: string): string =>
  html`<meta name="generator" content="mcp-2gis: ${file}">`.text;

function fieldOf({ name, text, isTime, isPhone }: Field): Html {
  const pieces = (isPhone ? text.split(PHONE_NUMBER) : [text]).map((piece, index) =>
    index % 2 === 0 ? piece : html`<a dir="ltr" href="tel:${piece.replace(/[^+\d]/g, '')}">${piece}</a>`,
  );
  const label = name && html`<dt><bdi>${name.replace(/[:\s]+$/, '')}</bdi>:</dt> `;
  return html`<div${isTime && html` class="key"`}>${label}<dd><bdi>${pieces}</bdi></dd></div> `;
}

const fieldsOf = (fields: Field[]): Html => html`<dl>${fields.map(fieldOf)}</dl>`;

/** A loose sheet of paper still says whose it is. */
const footOf = (title: string, page = ''): Html =>
  html`@page ${page}{@bottom-left{content:"${cssText(title)}"}}\n`;

/** `1, 2, 3, 7` is `1–3, 7`. */
function rangesOf(numbers: number[]): string {
  return numbers
    .flatMap((number, index) => {
      if (numbers[index - 1] === number - 1) return [];
      const last = numbers.slice(index).findLast((each, further) => each === number + further);
      return last === number ? `${number}` : `${number}–${last}`;
    })
    .join(', ');
}

export class Pages {
  readonly #words: Words;
  readonly #locale: string;

  constructor(private readonly plan: Handouts) {
    this.#words = WORDS[plan.language];
    this.#locale = `${plan.language === 'en' ? 'en-GB' : plan.language}-u-nu-latn-ca-gregory`;
  }

  ofDriver(handout: Handout, file: string): string {
    return this.#document(file, this.#titleOf(handout), this.#tour(handout));
  }

  /** It lists the vehicles, and then holds every tour, so that one print does for all. */
  index(files: ReadonlyMap<Handout, string>, file: string): string {
    const words = this.#words;
    const { tours, unplanned } = this.plan;
    const rows = tours.map((handout) => {
      const { tour, stops } = handout;
      const name = html`<a href="${encodeURIComponent(files.get(handout) ?? '')}"><bdi>${this.#nameOf(handout)}</bdi></a>`;
      const times = [tour.departure_time, tour.arrival_time].map((time) => localParts(time).clock);
      const cells = [name, stops.filter(({ number }) => number).length, ...times, this.#km(handout)];
      return html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
    });
    const heads = [words.vehicle, words.stops, words.departure, words.finish, words.km];
    const title = `${words.vehicles}, ${this.#day(tours[0]?.tour.departure_time ?? '')}`;
    const body = html`<h1>${title}</h1>
<table><thead><tr>${heads.map((head) => html`<th>${head}</th>`)}</tr></thead>${rows}</table>
${unplanned > 0 && html`<p class="doubt">${words.unplanned}: ${unplanned}</p>`}
${tours.map((handout, index) => html`<section style="page:tour${index}">${this.#tour(handout)}</section>\n`)}`;
    const feet = tours.map((handout, index) => footOf(this.#titleOf(handout), `tour${index}`));
    return this.#document(file, title, body, feet);
  }

  #document(file: string, title: string, body: Html, style?: Content): string {
    const { language } = this.plan;
    const start = html`<!doctype html>\n<html lang="${language}" dir="${language === 'ar' ? 'rtl' : 'ltr'}">\n<meta charset="utf-8">\n`;
    const rest = html`
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}
${footOf(title)}${style}
</style>
<body>
${body}
</body>
</html>
`;
    return start.text + markOf(file) + rest.text;
  }

  #tour(handout: Handout): Html {
    const words = this.#words;
    const { tour, aliases, start, end, stops } = handout;
    const { headings, avoided, isSandbox, made } = this.plan;
    const sumOf = (role: 'load' | 'volume'): string[] =>
      tour[role] === undefined ? [] : [`${headings[role] || words[role]}: ${this.#number(tour[role], 3)}`];
    const facts = [
      `${words.stops}: ${stops.filter(({ number }) => number).length}`,
      `${this.#km(handout)} ${words.km}`,
      ...sumOf('load'),
      ...sumOf('volume'),
    ];
    const routes = tour.links.map((link, index, { length }) =>
      this.#link(link, `${words.route}${length > 1 ? ` ${index + 1}/${length}` : ''}`),
    );
    const when = (time: string): Html =>
      html`<time>${localParts(time).clock}</time>${this.#otherDay(handout, time)}`;
    const isReloaded = stops.some(({ visit }) => visit.action === 'reload');
    const first = html`${this.#spot(start)}${isReloaded && this.#toLoad(stops)}`;
    const last = end && html`${this.#spot(end)}${this.#link(end.link, words.link)}`;
    // By the clock of the tour's town, which this machine's may not be.
    const offset = Date.parse(`${tour.departure_time.slice(0, 19)}Z`) - Date.parse(tour.departure_time);
    const madeAt = new Date(made.getTime() + offset).toISOString();
    return html`<header>
<h1><bdi>${this.#nameOf(handout)}</bdi></h1>
${aliases.length > 0 && html`<p><bdi>${aliases.join(', ')}</bdi></p>`}
<p><b>${this.#day(tour.departure_time, 'long')}</b></p>
<p>${facts.map((fact, index) => html`${index > 0 && ' · '}<bdi>${fact}</bdi>`)}</p>
${routes}${avoided.length > 0 && html`<p class="doubt">${words.keepOut}: <bdi>${avoided.join('; ')}</bdi></p>`}
</header>
<ol>
${this.#row(when(tour.departure_time), words.departure, first)}
${stops.map((stop, index) => this.#stop(handout, stop, stops.slice(index + 1)))}
${this.#row(when(tour.arrival_time), words.finish, last)}
</ol>
<footer>${words.made}: ${this.#day(madeAt)}, ${localParts(madeAt).clock}. ${isSandbox ? words.sandbox : words.source}.</footer>`;
  }

  #stop(handout: Handout, stop: Stop, later: Stop[]): Html {
    const words = this.#words;
    const { visit, number, partner, fields = [], lines = [] } = stop;
    const { action, arrival_time, wait_seconds, departure_time, open_until } = visit;
    const [from, to] = [stayStart(visit).clock, localParts(departure_time).clock];
    const when = html`${number && html`<b class="number">${number}</b> `}<time>${from}</time> ${to !== from && html`<small>–${to}</small>`}${this.#otherDay(handout, visit.wait_until ?? arrival_time)}`;
    if (action === 'break') return this.#row(when, words.break, undefined);
    const link = this.#link(stop.link, words.link);
    if (action === 'reload')
      return this.#row(when, words.reload, html`${this.#spot(stop)}${this.#toLoad(later)}${link}`);

    const closesSoon = open_until && Date.parse(open_until) - Date.parse(departure_time) <= CLOSES_SOON_MS;
    const notes = [
      wait_seconds >= LEAST_WAIT_SECONDS &&
        `${words.arrival} ${localParts(arrival_time).clock}, ${words.thenWait}`,
      closesSoon && `${words.closes} ${localParts(open_until).clock}`,
      partner && `${action ? words.deliverAt : words.pickedUpAt} ${partner}`,
    ];
    const body = html`${this.#spot(stop)}
${visit.window_unconfirmed && html`<p class="doubt">${words.mayBeLate}</p>`}
${notes.map((note) => (note ? html`<p><i>${note}</i></p>` : ''))}
${fieldsOf(fields)}${lines.length > 0 && html`<div class="lines">${lines.map(fieldsOf)}</div>`}${link}`;
    return this.#row(when, action && words.pickup, body, true);
  }

  #row(when: Html, action: string | undefined, body: Content, isStop = false): Html {
    const heading = action && html`<p class="action">${action}</p>`;
    return html`<li${isStop && html` class="stop"`}><div class="when">${when}</div><div>${heading}${body}</div></li>\n`;
  }

  #spot({ address, found, isDoubtful }: Spot): Html {
    const second = isDoubtful
      ? html`<p class="doubt">${this.#words.checkAddress}: <bdi>${found}</bdi></p>`
      : found && html`<p><bdi>${found}</bdi></p>`;
    return html`<p class="address"><bdi>${address}</bdi></p>${second}`;
  }

  /** The orders up to the next reload, less those that are picked up on the way. */
  #toLoad(stops: Stop[]): Content {
    const next = stops.findIndex(({ visit }) => visit.action === 'reload');
    const numbers = (next < 0 ? stops : stops.slice(0, next)).flatMap(({ number, partner }) =>
      number && !partner ? number : [],
    );
    return numbers.length > 0 && html`<p>${this.#words.loadFor}: <b dir="ltr">${rangesOf(numbers)}</b></p>`;
  }

  #link(url: string | undefined, text: string): Content {
    return url && html`<a class="link" href="${url}" target="_blank">${text}</a>`;
  }

  #otherDay({ tour }: Handout, time: string): Content {
    const isOther = localParts(time).date !== localParts(tour.departure_time).date;
    return isOther && html` <small><b>${this.#day(time, 'short')}</b></small>`;
  }

  #day(time: string, length?: 'long' | 'short'): string {
    return new Date(localParts(time).date).toLocaleDateString(this.#locale, {
      timeZone: 'UTC',
      weekday: length === 'long' ? 'long' : undefined,
      day: 'numeric',
      month: length === 'short' ? 'short' : 'long',
      year: length === 'short' ? undefined : 'numeric',
    });
  }

  #titleOf(handout: Handout): string {
    return `${this.#nameOf(handout)}, ${this.#day(handout.tour.departure_time)}`;
  }

  #nameOf({ name }: Handout): string {
    return /^\d+$/.test(name) ? `${this.#words.vehicle} ${name}` : name;
  }

  #km({ tour }: Handout): string {
    return this.#number(tour.distance_meters / 1000, 1);
  }

  #number(value: number, maximumFractionDigits: number): string {
    return value.toLocaleString(this.#locale, { maximumFractionDigits });
  }
}
