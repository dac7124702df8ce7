import { HOSTS } from '../config.ts';

const line = (variable: string, meaning: string): string => `  ${variable.padEnd(26)} ${meaning}`;

/** The lines of `--help` for the variables that depend on which hosts there are. */
export function hostVariables(): string {
  const hosts = Object.entries(HOSTS);
  const budgets = hosts.map(([name, { unitsPerMinute }]) => `${name} ${unitsPerMinute}`);
  return [
    ...hosts.flatMap(
      ([
        name,
        {
          keyVariables: [variable],
        },
      ]) => (variable ? line(variable, `A separate key for ${name}`) : []),
    ),
    ...hosts.map(([, { urlVariable, url }]) => line(urlVariable, `Base address; default ${url}`)),
    line('DGIS_UNITS_PER_MINUTE', 'Budget per key and service; 0 is off'),
    line('', `Default by host: ${budgets.join(', ')}`),
  ].join('\n');
}
