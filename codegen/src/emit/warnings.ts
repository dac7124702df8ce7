import { type OutputFile, WARNING_CODES_FILE, WARNINGS_PAGE } from '../layout.ts';
import { code, generatedPage, prose, table } from './markdown.ts';

const INTRODUCTION = `A call that succeeds with something that the user should know has \`warnings[]\`, each a \`code\` and a \`message\`.
Programs can rely on the codes. A message is written for the model, names the place or row concerned, and may be reworded.
\`other_town\` and \`coordinates_maybe_swapped\` also have the \`coordinates\` of the place in doubt.
A call that fails has one of the codes in [Errors](errors.md) instead.

To add a code, add it with its meaning to \`${WARNING_CODES_FILE}\` and run the generator.`;

/** `topics` holds each topic's codes, and each code's meaning. */
export function warningsPage(topics: Record<string, Record<string, string>>): OutputFile {
  const sections = Object.entries(topics).flatMap(([topic, meanings]) => [
    `## ${topic}`,
    table(
      ['Code', 'Means'],
      Object.entries(meanings).map(([name, meaning]) => [code(name), prose(meaning)]),
    ),
  ]);
  return generatedPage(WARNINGS_PAGE, ['# Warnings', INTRODUCTION, ...sections]);
}
