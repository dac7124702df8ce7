import { isChange, renderChanges } from '../diff/change.ts';
import { diffDocuments } from '../diff/documents.ts';
import { readDocument } from '../specs/read-document.ts';
import { readArguments, userPath } from './arguments.ts';

const usage = `Usage: npm run specs:diff -- OLD NEW [--json | --markdown]

Compares two OpenAPI 3.0 or 3.1 documents by meaning.
Exit code: 0 no change (or wording alone), 1 changes, 2 unreadable input.`;

export async function run(args: string[]): Promise<number> {
  const { words, has } = readArguments(args, { usage, words: 2, flags: ['json', 'markdown'] });
  const [before = '', after = ''] = words;
  const changes = diffDocuments(
    (await readDocument(before, userPath)).value,
    (await readDocument(after, userPath)).value,
  );
  console.log(has('json') ? JSON.stringify({ changes }, null, 2) : renderChanges(changes, has('markdown')));
  return changes.some(isChange) ? 1 : 0;
}
