import { expect, test } from 'vitest';
import { newsIn } from '../src/drift/release-notes.ts';
import { command, copyProject, serve } from './project.ts';

const page = (...headings) =>
  `---\nsidebar: api\n---\n# Релизы\n\n${headings.map((heading) => `${heading}\n\n* Новое.\n`).join('\n')}`;
const OLD = '## 17 марта 2026 г.';

test.each([
  ['the day itself', page('## 1 июня 2026 г.', OLD), 'nothing new', []],
  ['a later day', page('## 2 июня 2026 г.', OLD), 'new entries', ['2026-06-02']],
  [
    'entries out of order',
    page(OLD, '## 03 июля 2026 г.', '## 1 мая 2027 г.'),
    'new entries',
    ['2027-05-01', '2026-07-03'],
  ],
  [
    'other spellings',
    page('### 5\u00a0Октября\u00a02026 года {#new}', OLD).replaceAll('\n', '\r\n'),
    'new entries',
    ['2026-10-05'],
  ],
  ['a heading within an entry', page(OLD, '### Подробности'), 'nothing new', []],
  ['a heading in code', page(`${OLD}\n\`\`\`sh\n## комментарий\n\`\`\``), 'nothing new', []],
  ['a heading in another form', page('## October 1, 2026', OLD), 'could not check', []],
  ['a day that does not exist', page('## 31 июня 2026 г.', OLD), 'could not check', []],
  ['no heading', '<html>Sign in</html>', 'could not check', []],
  ['an empty page', '', 'could not check', []],
])('checked on 1 June 2026, %s', (_, text, status, dates) => {
  const news = newsIn(text, 'routing', '2026-06-01');
  expect([news.status, news.entries.map(({ date }) => date)]).toEqual([status, dates]);
});

test('the command exits 0 only when it has read every page and found nothing new', async () => {
  const pages = new Map();
  const { url: origin } = await serve((response, { url }) => {
    const text = pages.has(url) ? pages.get(url) : page('## 1 января 2020 г.');
    response.writeHead(text === undefined ? 404 : 200).end(text);
  });
  const project = copyProject(['specs']);
  const sources = project.read('specs/sources.yaml');
  const notes = () => command(['notes', '--markdown', '--root', project.root]);
  project.write(
    'specs/sources.yaml',
    sources.replace(/(release_notes: )https:.*\/([\w-]+)\/releases.mdx/g, `$1${origin}/$2`),
  );
  expect(project.read('specs/sources.yaml')).not.toMatch(/release_notes: https/);
  expect(await notes()).toMatchObject({
    status: 0,
    output: expect.stringMatching(/routing: nothing new since.*raster-tiles: no release notes/s),
  });

  pages.set('/geocoder', undefined);
  expect(await notes()).toMatchObject({
    status: 2,
    output: expect.stringMatching(/geocoder: could not check.*HTTP 404/s),
  });

  pages.set('/isochrone', '## 1 января 2099 г.\n\n* Параметр `mode` удалён, @all.');
  expect(await notes()).toMatchObject({
    status: 1,
    output: expect.stringMatching(/HTTP 404.*- `2099-01-01: \* Параметр 'mode' удалён, @all.`/s),
  });

  project.write('specs/sources.yaml', sources.replace(/^ {2}(release_notes|checked): .*\n/gm, ''));
  expect(await notes()).toMatchObject({ status: 2, output: expect.stringContaining('no "release_notes"') });

  project.write('specs/sources.yaml', sources.replace(/(release_notes: ).*/g, '$1none'));
  expect(await notes()).toMatchObject({ status: 2, output: expect.stringContaining('no release notes') });
});
