// Lets a client's user choose among the candidates of a doubtful place, so that the call goes on.
import type { Outcome } from '@mcp-2gis/client/call';
import type { Candidate } from '@mcp-2gis/client/types';
import type { ToolCallOptions } from '../service.ts';

/** The parameters of `elicitation/create`. */
type Form = { message: string; requestedSchema: object };

/** Resolves with the client's reply, whatever that is. `units` is what the call has spent so far. */
export type Ask = (form: Form, units: Outcome['units']) => Promise<unknown>;

/** An empty capability means forms, as it did before there were other modes. */
export function takesForms(capabilities: unknown): boolean {
  const { elicitation } = Object(capabilities);
  return Boolean(elicitation && (elicitation.form || !elicitation.url));
}

/** Choices are their own titles, since the revisions give titles in different ways. */
function titlesOf(candidates: Candidate[]): string[] {
  const titles = candidates.map(({ name, address, station, district, region }) => {
    const place = [name && !address?.includes(name) && name, address].filter(Boolean).join(', ');
    const kind = [station, district, region].filter(Boolean).join(', ');
    return kind ? `${place} (${kind})` : place;
  });
  const isRepeated = (title: string): boolean => titles.indexOf(title) !== titles.lastIndexOf(title);
  return candidates.map(({ coordinates }, index) => {
    const title = titles[index] ?? '';
    return isRepeated(title) ? `${title} at ${coordinates?.lat}, ${coordinates?.lon}` : title;
  });
}

/**
 * The call ends before the user is asked, so the wait holds no units and has no deadline. It then runs again, on the
 * replies that it has already paid for. Anything but a choice leaves the refusal as it was.
 */
export async function withUsersChoice(
  run: (options: ToolCallOptions) => Promise<Outcome>,
  ask: Ask,
): Promise<Outcome> {
  const replies = new Map<string, unknown>();
  const first = await run({ replies });
  if (first.kind !== 'failure' || !first.doubt) return first;
  const { input, candidates } = first.doubt;
  const titles = titlesOf(candidates);
  const problem =
    first.error.code === 'place_ambiguous' ? 'Several places match' : '2GIS has nothing exactly like';
  const { action, content } = Object(
    await ask(
      {
        message: `${problem} "${input}". Choose the place that you mean, or decline if it is not listed.`,
        requestedSchema: {
          type: 'object',
          properties: { place: { type: 'string', title: 'Place', enum: titles } },
          required: ['place'],
        },
      },
      first.units ?? {},
    ),
  );
  const candidate = action === 'accept' ? candidates[titles.indexOf(content?.place)] : undefined;
  if (!candidate) return first;

  const second = await run({ replies, choice: { input, candidate } });
  const units = { ...first.units };
  for (const [service, count] of Object.entries(second.units ?? {}))
    units[service] = (units[service] ?? 0) + count;
  return { ...second, units };
}
