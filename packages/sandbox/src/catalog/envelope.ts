import { json, Refusal, type Reply } from '../http/reply.ts';

const META = { api_version: '3.0.0', issue_date: '20260101' };

/** The search APIs refuse inside HTTP 200; the real status is `meta.code`. */
export class CatalogRefusal extends Refusal {
  constructor(code: number, type: string, message: string) {
    super(json(200, { meta: { ...META, code, error: { type, message } } }));
  }
}

/** There is no empty list: finding nothing is a 404. */
export function itemsReply(items: object[], total: number): Reply {
  if (items.length === 0) throw new CatalogRefusal(404, 'itemNotFound', 'Results not found');
  return json(200, { meta: { ...META, code: 200 }, result: { items, total } });
}

export function outOfRange(name: string, from: number, to: number): CatalogRefusal {
  return new CatalogRefusal(
    400,
    'paramIsOutsideSet',
    `Length of parameter '${name}' should be from ${from} to ${to}`,
  );
}
