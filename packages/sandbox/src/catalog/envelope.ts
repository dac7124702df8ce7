import { json, Rejection, type Reply } from '../http/reply.ts';

const META = { api_version: '3.0.0', issue_date: '20260101' };

/** The search APIs refuse inside HTTP 200; the real status is `meta.code`. */
export class CatalogRejection extends Rejection {
  constructor(code: number, type: string, message: string) {
    super(json(200, { meta: { ...META, code, error: { type, message } } }));
  }
}

/** There is no empty list: finding nothing is a 404. */
export function itemsReply(items: object[], total: number, filters?: object): Reply {
  if (items.length === 0) throw new CatalogRejection(404, 'itemNotFound', 'Results not found');
  return json(200, { meta: { ...META, code: 200 }, result: { filters, items, total } });
}

export function outOfRange(name: string, from: number, to: number): CatalogRejection {
  return new CatalogRejection(
    400,
    'paramIsOutsideSet',
    `Length of parameter '${name}' should be from ${from} to ${to}`,
  );
}
