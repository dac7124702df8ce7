import type { Prompt } from '@mcp-2gis/runtime/guidance';

export const prompts: Prompt[] = [
  {
    name: 'open_nearby',
    title: 'Nearest place that is open when I arrive',
    description: 'Find places of a kind within a 15-minute walk that will still be open on arrival.',
    needs: ['search_places'],
    arguments: [
      { name: 'what', description: 'A kind of place, such as pharmacy', required: true },
      { name: 'from', description: 'An address with its city', required: true },
      { name: 'leaving', description: 'A local time; default now', required: false },
    ],
    task:
      'Call search_places once: query is `what`, near is `from`, departure_time is `leaving`, with open_at "arrival", ' +
      'transport "walking" and within_minutes 15. Give the first results with arrival_time and any open_until. ' +
      'Where a place has hours_unknown, say that its hours are unknown, not that it is open or closed.',
  },
  {
    name: 'check_places',
    title: 'Check a list of places',
    description: 'Find out which names and addresses in a list are real.',
    needs: ['verify_places'],
    arguments: [{ name: 'list', description: 'Names or addresses, one to a line', required: true }],
    task:
      'Make each line of `list` a claim, exactly as written, and call verify_places with up to 50 at a time. Report ' +
      'every line in order with its verdict, and the true_value where it is contradicted. not_found means only that ' +
      '2GIS lacks the place. Give no coordinates for a line that was not found.',
  },
  {
    name: 'when_to_leave',
    title: 'When to leave',
    description: 'Find the departure that arrives in time, by the traffic expected then.',
    needs: ['build_route'],
    arguments: [
      { name: 'from', description: 'An address with its city', required: true },
      { name: 'to', description: 'An address or a name', required: true },
      { name: 'arrive_by', description: 'A local time, such as Monday 03:40', required: true },
      { name: 'transport', description: 'Default driving', required: false },
    ],
    task:
      'Call build_route once, with points [`from`, `to`], and arrive_by and transport as given. Do not work out times ' +
      "yourself: report the route's departure_time and arrival_time, what both places resolved to, and any warnings.",
  },
];
