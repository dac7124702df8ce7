import { SAMPLES } from '@mcp-2gis/tools/samples';

/** All the text in a value. Keys and enums are left out: a field may share its name with a tool. */
function textIn(value) {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    key === 'enum' || key === 'required' ? [] : textIn(inner),
  );
}

/** The tools that `shown` names although they are not served. A name of one word cannot be told from prose. */
export function unservedMentions(shown, servedTools) {
  const words = new Set(
    textIn(shown)
      .join(' ')
      .match(/\w+_\w+/g),
  );
  return Object.keys(SAMPLES).filter(
    (name) => words.has(name) && !servedTools.some((tool) => tool.name === name),
  );
}
