/** The values at a path such as `routes[0].steps[].text`, where `[]` is every item. An empty list has no item. */
function valuesAt(result, path) {
  return path.match(/\w+|\[\]/g).reduce(
    (values, step) =>
      values.flatMap((value) => {
        if (step !== '[]') return [value?.[step]];
        return Array.isArray(value) && value.length > 0 ? value : [undefined];
      }),
    [result],
  );
}

function fits(value, expected) {
  if (typeof expected !== 'object') return value === expected;
  const { min = -Infinity, max = Infinity, pattern } = expected;
  if (pattern !== undefined) return typeof value === 'string' && new RegExp(pattern, 'u').test(value);
  return typeof value === 'number' && value >= min && value <= max;
}

/** A sentence for each way in which a result differs from the `gives` of a tool's sample. */
export function differences(result, gives) {
  return Object.entries(gives).flatMap(([path, expected]) =>
    valuesAt(result, path)
      .filter((value) => !fits(value, expected))
      .map((value) => `${path} is ${JSON.stringify(value) ?? 'absent'}, not ${JSON.stringify(expected)}`),
  );
}
