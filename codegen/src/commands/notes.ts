import { type News, newsIn, renderNews, unreadNews } from '../drift/release-notes.ts';
import { SOURCES_FILE } from '../layout.ts';
import { messageOf } from '../mistakes.ts';
import { download, shown } from '../specs/read-document.ts';
import { requireSources, type Source } from '../specs/sources.ts';

async function newsOf({ name, release_notes: url, checked }: Source): Promise<News> {
  if (url === 'none') return { api: name, status: 'no release notes', entries: [], problems: [] };
  if (!url) return unreadNews(name, `It has no "release_notes" in ${SOURCES_FILE}. Give a URL, or none.`);
  try {
    return newsIn(new TextDecoder().decode(await download(url)), name, checked);
  } catch (error) {
    return unreadNews(name, `Cannot read ${shown(url)}: ${messageOf(error)}.`);
  }
}

type Options = { root: string; json?: boolean; markdown?: boolean };

export async function run({ root, json, markdown = false }: Options): Promise<number> {
  const news = await Promise.all(requireSources(root).sources.map(newsOf));
  const isAnyNew = news.some(({ entries }) => entries.length > 0);

  if (json) console.log(JSON.stringify({ apis: news }, null, 2));
  else {
    console.log(news.map((each) => renderNews(each, markdown)).join('\n\n'));
    if (isAnyNew)
      console.log(`\nOnce you have dealt with an entry, set "checked" to its date in ${SOURCES_FILE}.`);
  }
  // News comes first: the weekly job only warns of exit code 2.
  if (isAnyNew) return 1;
  const statuses = news.map(({ status }) => status);
  return statuses.includes('nothing new') && !statuses.includes('could not check') ? 0 : 2;
}
