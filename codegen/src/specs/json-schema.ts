import { mapShape, type Shape } from './shape.ts';

/** Ajv takes `nullable` only beside a `type`, and wants null in the enum too. */
export function forAjv(root: Shape): Shape {
  const allowNull = (shape: Shape): Shape => ({ ...shape, nullable: true, enum: shape.enum?.concat(null) });
  return mapShape(root, ({ description: _, nullable, ...shape }) => {
    if (!nullable) return shape;
    return shape.type ? allowNull(shape) : { ...shape, anyOf: shape.anyOf?.map(allowNull) };
  });
}
