export interface Location {
  /** In upper case. Absent for the document as a whole. */
  method?: string;
  path?: string;
  side: 'document' | 'operation' | 'request' | 'reply';
  /** query, path, header, cookie or body. */
  in?: string;
  status?: string;
  /** The parameter and property names on the way down, with `[]` for a list's items. */
  field: string[];
}

type Kind =
  | `${'operation' | 'parameter' | 'body' | 'response' | 'media-type' | 'property' | 'variant' | 'enum-value'}-${'added' | 'removed'}`
  | `${'type' | 'format' | 'default' | 'style' | 'server'}-changed`
  | `bound-${'tightened' | 'loosened'}`
  | `became-${'required' | 'optional' | 'nullable' | 'non-nullable'}`
  | 'deprecated'
  | 'undeprecated'
  | 'unused-component'
  | 'not-judged'
  | 'wording';

export interface Change extends Location {
  kind: Kind;
  severity: 'breaking' | 'not-judged' | 'compatible' | 'note';
  message: string;
  /** Of a bound, or of what was not judged. */
  keyword?: string;
  before?: unknown;
  after?: unknown;
}

/** Allowing less breaks those who send a request; allowing more breaks those who read a reply. */
export type Effect = 'allows-less' | 'allows-more' | Change['severity'];

/** A place in the two documents, where their differences are reported. */
export class Place {
  constructor(
    private readonly changes: Map<string, Change>,
    private readonly location: Location,
  ) {}

  with(location: Partial<Location>): Place {
    return new Place(this.changes, { ...this.location, ...location });
  }

  within(step: string): Place {
    return this.with({ field: [...this.location.field, step] });
  }

  report(
    kind: Kind,
    effect: Effect,
    message: string,
    details?: Pick<Change, 'keyword' | 'before' | 'after'>,
  ): void {
    const harmful = this.location.side === 'reply' ? 'allows-more' : 'allows-less';
    const isDirected = effect === 'allows-less' || effect === 'allows-more';
    const severity = isDirected ? (effect === harmful ? 'breaking' : 'compatible') : effect;
    const change = { ...this.location, kind, severity, message, ...details };
    this.changes.set(lineOf(change), change);
  }
}

export const isChange = ({ severity }: Change): boolean => severity !== 'note';

export const TITLES: Record<Change['severity'], string> = {
  breaking: 'Breaking',
  'not-judged': 'Not judged, so read these yourself',
  compatible: 'Compatible',
  note: 'Notes',
};

export const fieldOf = ({ field }: Location): string => field.join('.').replaceAll('.[', '[');

export function lineOf(change: Change): string {
  const { method, path, side, status } = change;
  const reply = side === 'reply' && `reply ${status}${change.in === 'header' ? ' header' : ''}`;
  const place = [method, path, reply, side === 'request' && `request ${change.in}`, fieldOf(change)];
  return `${place.filter(Boolean).join(' ') || 'The document'}: ${change.message}`;
}

/** Empty where there are no lines. A document's own words stay text, in a terminal and in a pull request. */
export function section(title: string, lines: string[], isMarkdown: boolean): string {
  const flat = [...new Set(lines)].map((line) => line.replace(/\p{Cc}+/gu, ' '));
  if (flat.length === 0) return '';
  const heading = `${title} (${flat.length})`;
  if (!isMarkdown) return [heading, ...flat].join('\n  ');
  return [`### ${heading}\n`, ...flat.map((line) => `- \`${line.replaceAll('`', "'")}\``)].join('\n');
}

export function renderChanges(changes: Change[], isMarkdown: boolean): string {
  const sections = Object.entries(TITLES).map(([severity, title]) =>
    section(title, changes.filter((change) => change.severity === severity).map(lineOf), isMarkdown),
  );
  return sections.filter(Boolean).join('\n\n') || 'No changes.';
}
