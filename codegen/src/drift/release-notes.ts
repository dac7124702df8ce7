// Reads 2GIS's release notes: Markdown pages with one entry under each heading such as "## 1 октября 2026 г.".
import * as z from 'zod';
import { section } from '../diff/change.ts';

interface Entry {
  /** As YYYY-MM-DD. */
  date: string;
  text: string;
}

export interface News {
  api: string;
  status: 'nothing new' | 'new entries' | 'could not check' | 'no release notes';
  checked?: string;
  entries: Entry[];
  /** What could not be read. It may hold news. */
  problems: string[];
}

const MONTHS = 'января февраля марта апреля мая июня июля августа сентября октября ноября декабря'.split(' ');
const HEADING = /^ {0,3}(#{1,6})\s(.*)/;
const DATE = /^(\d{1,2})\s+(\p{L}+)\s+(\d{4})(?!\d)/u;
const FENCE = /^\s*(```|~~~)/;

function dateOf(heading: string): string | undefined {
  const [, day = '', month = '', year] = DATE.exec(heading.toLowerCase()) ?? [];
  const date = [year, String(MONTHS.indexOf(month) + 1).padStart(2, '0'), day.padStart(2, '0')].join('-');
  return z.iso.date().safeParse(date).data;
}

function readPage(page: string): Pick<News, 'entries' | 'problems'> {
  const entries: Entry[] = [];
  const problems: string[] = [];
  let entry: Entry | undefined;
  let isInCode = false;
  for (const line of page.split(/\r?\n/)) {
    if (FENCE.test(line)) isInCode = !isInCode;
    const [, level, words] = (!isInCode && HEADING.exec(line)) || [];
    const date = words && dateOf(words.trim());
    if (date) {
      entry = { date, text: '' };
      entries.push(entry);
    } else if (level === '##' || (level && level !== '#' && !entry)) {
      entry = undefined;
      problems.push(`The heading "${words?.trim()}" is not a date such as "1 октября 2026 г.".`);
    } else if (entry && line.trim()) entry.text += `${entry.text && ' '}${line.trim()}`;
  }
  if (isInCode) problems.push('A block of code is never closed, so it may hide headings.');
  if (entries.length === 0) problems.push('The page has no heading that is a date.');
  return { entries, problems };
}

/** Every entry is looked at, because 2GIS does not keep them all in order. With no `checked`, all are new. */
export function newsIn(page: string, api: string, checked: string | undefined): News {
  const { entries: all, problems } = readPage(page);
  const entries = all
    .filter(({ date }) => date > (checked ?? ''))
    .sort((a, b) => b.date.localeCompare(a.date));
  const status = entries.length > 0 ? 'new entries' : problems.length > 0 ? 'could not check' : 'nothing new';
  return { api, status, checked, entries, problems };
}

export const unreadNews = (api: string, problem: string): News => ({
  api,
  status: 'could not check',
  entries: [],
  problems: [problem],
});

export function renderNews({ api, status, checked, entries, problems }: News, isMarkdown: boolean): string {
  const since = checked && status !== 'could not check' ? ` since ${checked}` : '';
  const lines = entries.map(({ date, text }) => `${date}: ${text}`);
  return [
    `${isMarkdown ? '## ' : ''}${api}: ${status}${since}`,
    section('New', lines, isMarkdown),
    section('Not read', problems, isMarkdown),
  ]
    .filter(Boolean)
    .join('\n\n');
}
