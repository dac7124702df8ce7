import { CatalogRefusal, outOfRange } from '../catalog/envelope.ts';
import type { KeyFault } from './keys.ts';
import { HttpRefusal, type Refusal } from './reply.ts';
import type { Violation } from './validation.ts';

/** How a family of APIs words its refusals. */
export interface Dialect {
  badKey(fault: KeyFault): Refusal;
  badRequest(violation: Violation): Refusal;
}

export const catalogDialect: Dialect = {
  badKey: (fault) =>
    fault === 'blocked'
      ? new CatalogRefusal(
          403,
          'apiKeyIsBlocked',
          'Authorization error, key is blocked, please contact api@2gis.ru',
        )
      : new CatalogRefusal(403, 'forbidden', 'Authorization error, incorrect key.'),

  badRequest({ name: path, error: { keyword, data, params, parentSchema = {}, message } }) {
    const [name = path] = path.split('.');
    if (['required', 'minLength', 'minItems'].includes(keyword)) {
      return new CatalogRefusal(400, 'paramIsEmpty', `Param '${name}' mustn\`t be empty`);
    }
    if (keyword === 'minimum' || keyword === 'maximum') {
      return outOfRange(name, parentSchema.minimum, parentSchema.maximum);
    }
    const reason =
      keyword === 'enum'
        ? `Value '${data}' is outside of allowed values: '${params.allowedValues.join("','")}'`
        : `Value ${message}`;
    return new CatalogRefusal(400, 'paramIsOutsideSet', `Param '${name}' is invalid. ${reason}`);
  },
};

export const navigationDialect: Dialect = {
  badKey: (fault) => new HttpRefusal(403, fault === 'missing' ? 'empty_key' : 'invalid_key'),
  badRequest: ({ name, error: { keyword, message } }) =>
    new HttpRefusal(keyword === 'required' || keyword === 'type' ? 400 : 422, `${name || 'body'} ${message}`),
};

export const staticDialect: Dialect = {
  badKey: navigationDialect.badKey,
  badRequest: ({ name, error }) => new HttpRefusal(400, `${name} ${error.message}`),
};
