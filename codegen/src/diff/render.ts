import type { Change, Location } from './change.ts';

export const TITLES: Record<Change['severity'], string> = {
  breaking: 'Breaking',
  'not-judged': 'Not judged, so read these yourself',
  compatible: 'Compatible',
  note: 'Notes',
};

export const fieldOf = ({ field }: Location): string => field.join('.').replaceAll('.[', '[');

export function lineOf(change: Change): string {
  const { method, path, side, status } = change;
  const part =
    side === 'reply'
      ? `reply ${status}${change.in === 'header' ? ' header' : ''}`
      : side === 'request'
        ? `request ${change.in}`
        : '';
  return `${[method, path, part, fieldOf(change)].filter(Boolean).join(' ') || 'The document'}: ${change.message}`;
}

/** A document's own words must stay text, in a terminal and in a pull request. */
function asText(line: string, isMarkdown: boolean): string {
  const flat = line.replace(/\p{Cc}+/gu, ' ');
  return isMarkdown ? `\`${flat.replaceAll('`', "'")}\`` : flat;
}

/** Empty where there are no lines. */
export function section(title: string, lines: string[], isMarkdown: boolean): string {
  const distinct = [...new Set(lines)];
  if (distinct.length === 0) return '';
  const items = distinct.map((line) => `${isMarkdown ? '-' : ' '} ${asText(line, isMarkdown)}`);
  return [`${isMarkdown ? '### ' : ''}${title} (${distinct.length})${isMarkdown ? '\n' : ''}`, ...items].join(
    '\n',
  );
}

export function renderChanges(changes: Change[], isMarkdown: boolean): string {
  const sections = Object.entries(TITLES).map(([severity, title]) =>
    section(title, changes.filter((change) => change.severity === severity).map(lineOf), isMarkdown),
  );
  return sections.filter(Boolean).join('\n\n') || 'No changes.';
}
