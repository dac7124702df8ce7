import { CatalogRejection, outOfRange } from '../catalog/envelope.ts';
import type { KeyProblem } from './keys.ts';
import { NavigationRejection, type Rejection } from './reply.ts';
import type { Violation } from './validation.ts';

/** How a family of APIs words its rejections. */
export interface Dialect {
  badKey(problem: KeyProblem): Rejection;
  badRequest(violation: Violation): Rejection;
}

export const catalogDialect: Dialect = {
  badKey: (problem) =>
    problem === 'blocked'
      ? new CatalogRejection(
          403,
          'apiKeyIsBlocked',
          'Authorization error, key is blocked, please contact api@2gis.ru',
        )
      : new CatalogRejection(403, 'forbidden', 'Authorization error, incorrect key.'),

  badRequest({ name: path, error: { keyword, data, params, parentSchema = {}, message } }) {
    const [name = path] = path.split('.');
    if (['required', 'minLength', 'minItems'].includes(keyword)) {
      return new CatalogRejection(400, 'paramIsEmpty', `Param '${name}' mustn\`t be empty`);
    }
    if (keyword === 'minimum' || keyword === 'maximum') {
      return outOfRange(name, parentSchema.minimum, parentSchema.maximum);
    }
    const reason =
      keyword === 'enum'
        ? `Value '${data}' is outside of allowed values: '${params.allowedValues.join("','")}'`
        : `Value ${message}`;
    return new CatalogRejection(400, 'paramIsOutsideSet', `Param '${name}' is invalid. ${reason}`);
  },
};

export const navigationDialect: Dialect = {
  badKey: (problem) => new NavigationRejection(403, problem === 'missing' ? 'empty_key' : 'invalid_key'),
  badRequest: ({ name, error: { keyword, message } }) =>
    new NavigationRejection(
      keyword === 'required' || keyword === 'type' ? 400 : 422,
      `${name || 'body'} ${message}`,
    ),
};

export const staticDialect: Dialect = {
  badKey: navigationDialect.badKey,
  badRequest: ({ name, error }) => new NavigationRejection(400, `${name} ${error.message}`),
};
