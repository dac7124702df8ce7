import { isChange, renderChanges } from '../diff/change.ts';
import { diffDocuments } from '../diff/documents.ts';
import { userPath } from '../layout.ts';
import { readDocument } from '../specs/read-document.ts';

type Options = { json?: boolean; markdown?: boolean };

export async function run(
  { json, markdown = false }: Options,
  before: string,
  after: string,
): Promise<number> {
  const changes = diffDocuments(
    (await readDocument(before, userPath)).value,
    (await readDocument(after, userPath)).value,
  );
  console.log(json ? JSON.stringify({ changes }, null, 2) : renderChanges(changes, markdown));
  return changes.some(isChange) ? 1 : 0;
}
