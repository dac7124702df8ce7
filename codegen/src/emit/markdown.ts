import { GENERATED_NOTICE, type OutputFile } from '../layout.ts';

export function generatedPage(path: string, blocks: string[]): OutputFile {
  return { path, text: `${[`<!-- ${GENERATED_NOTICE} -->`, ...blocks].join('\n\n')}\n` };
}

export function table(header: string[], rows: string[][]): string {
  const cell = (text: string) => text.replaceAll('|', '\\|').replaceAll('\n', ' ');
  return [header, header.map(() => '---'), ...rows]
    .map((row) => `| ${row.map(cell).join(' | ')} |`)
    .join('\n');
}

/** Outside code spans, Markdown would read `<` as HTML and `*` as emphasis. */
export function prose(text: string): string {
  return text.replace(/(`[^`]*`)|[<*]/g, (match, span?: string) => span ?? `\\${match}`);
}

/** As prose that ends with one full stop. */
export function sentence(text: string): string {
  return `${prose(text).replace(/(?<!\.)\.$/, '')}.`;
}

export function code(text: string): string {
  return `\`${text}\``;
}

export function codes(names: string[]): string {
  return names.map(code).join(', ');
}
