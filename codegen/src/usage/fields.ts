import ts from 'typescript';
import { group } from '../json.ts';
import { API_FOLDER } from '../layout.ts';

export interface FieldUse {
  /** Such as `GET /3.0/items`. */
  address: string;
  side: 'request' | 'reply';
  /** Names joined by dots, with no step for a list. */
  field: string;
  /** What is sent, where the types say. */
  values?: unknown[];
  /** The fields that the same expression reads, where its value may come from several replies. */
  readWith?: Field[];
}

type Field = Omit<FieldUse, 'values' | 'readWith'>;

const MAX_DEPTH = 8;
/** How many names lie between an operation and its fields in the generated types. */
const FIELD_DEPTH: Record<string, number> = { parameters: 2, requestBody: 3, responses: 4 };

/** The spec fields that a property stands for: none for our own, several for an intersection of replies. */
function fieldsOf(property: ts.Symbol | undefined): Field[] {
  return (property?.declarations ?? []).flatMap((declaration) => {
    if (!declaration.getSourceFile().fileName.includes(`${API_FOLDER}/types/`)) return [];
    const names: string[] = [];
    for (let node: ts.Node = declaration; node.parent; node = node.parent) {
      if (ts.isPropertySignature(node) && 'text' in node.name) names.unshift(node.name.text);
    }
    const [path, method = '', part = '', ...rest] = names;
    const field = rest.slice((FIELD_DEPTH[part] ?? 1) - 1).join('.');
    return field
      ? [
          {
            address: `${method.toUpperCase()} ${path}`,
            side: part === 'responses' ? 'reply' : 'request',
            field,
          },
        ]
      : [];
  });
}

/** A part of one operation's request that is put into another's is sent there too. */
const isSameMessage = (a: Field | undefined, b: Field | undefined): boolean =>
  a !== undefined && a.side === b?.side && (a.side === 'reply' || a.address === b.address);

/** Finds the spec fields that one file reads from replies and puts into requests. */
export function fieldsUsedIn(file: ts.SourceFile, checker: ts.TypeChecker): FieldUse[] {
  const uses: FieldUse[] = [];

  /** The types that a value may hold, through unions, lists and promises. */
  const held = (type: ts.Type, depth = 0): ts.Type[] =>
    (type.isUnion() ? type.types : [type]).flatMap((member) => {
      const isWrapper = checker.isArrayLikeType(member) || member.symbol?.name === 'Promise';
      const inner =
        isWrapper && depth < MAX_DEPTH && (member.getNumberIndexType() ?? checker.getAwaitedType(member));
      return inner ? held(inner, depth + 1) : member.flags & ts.TypeFlags.Undefined ? [] : [member];
    });
  const propertiesNamed = (type: ts.Type, name: string): ts.Symbol[] =>
    held(type).flatMap((member) => member.getProperty(name) ?? []);

  function read(properties: ts.Symbol[]): void {
    const readWith = properties.flatMap(fieldsOf).filter(({ side }) => side === 'reply');
    uses.push(...readWith.map((field) => ({ ...field, readWith })));
  }

  function literalsOf(property: ts.Symbol): unknown[] | undefined {
    const written = property.valueDeclaration;
    const value = written && ts.isPropertyAssignment(written) ? written.initializer : undefined;
    // The type of a written list is widened, and that of each of its items is not.
    const parts = value && ts.isArrayLiteralExpression(value) ? value.elements : value && [value];
    const types = parts?.map((part) => checker.getTypeAtLocation(part)) ?? [
      checker.getTypeOfSymbol(property),
    ];
    const members = types.flatMap((type) => held(type));
    return members.every((member) => member.isLiteral()) ? members.map(({ value }) => value) : undefined;
  }

  /** A value meets the type expected of it: ours going into a request is sent, and a reply's going into ours is read. */
  function flow(source: ts.Type, target: ts.Type, depth: number): void {
    if (depth > MAX_DEPTH) return;
    for (const expected of held(target)) {
      if (!(expected.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) continue;
      for (const wanted of expected.getProperties()) {
        for (const given of propertiesNamed(source, wanted.name)) {
          const [from, to] = [fieldsOf(given), fieldsOf(wanted)];
          const sent = to.filter(({ side }) => side === 'request');
          // One generated type meeting itself says nothing: its fields count where they are written or read.
          if (given === wanted || isSameMessage(from[0], to[0])) continue;
          read([given]);
          uses.push(...sent.map((field) => ({ ...field, values: literalsOf(given) })));
          flow(checker.getTypeOfSymbol(given), checker.getTypeOfSymbol(wanted), depth + 1);
        }
      }
    }
  }

  function visit(node: ts.Node): void {
    if (ts.isPropertyAccessExpression(node)) {
      read(propertiesNamed(checker.getTypeAtLocation(node.expression), node.name.text));
    } else if (ts.isElementAccessExpression(node)) {
      const keys = held(checker.getTypeAtLocation(node.argumentExpression)).filter((key) =>
        key.isStringLiteral(),
      );
      for (const { value } of keys) read(propertiesNamed(checker.getTypeAtLocation(node.expression), value));
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      read(
        propertiesNamed(checker.getTypeAtLocation(node.parent), (node.propertyName ?? node.name).getText()),
      );
    }
    const { parent } = node;
    const isHandedOver =
      parent &&
      ((ts.isCallExpression(parent) && parent.expression !== node) ||
        ts.isReturnStatement(parent) ||
        (ts.isArrowFunction(parent) && parent.body === node) ||
        (ts.isVariableDeclaration(parent) && parent.type && parent.initializer === node));
    if (isHandedOver && ts.isExpression(node)) {
      const target = checker.getContextualType(node);
      if (target) flow(checker.getTypeAtLocation(node), target, 0);
    }
    ts.forEachChild(node, visit);
  }

  visit(file);
  return uses;
}

/**
 * The compiler folds two types of one shape into one, as in `item.routes ?? []`, and forgets the other reply. So what is
 * read inside a field counts as read inside each field that was read with it.
 */
export function withFoldedReads(uses: FieldUse[]): FieldUse[] {
  const keyOf = ({ address, field }: Field): string => `${address} ${field}`;
  const reads = uses.filter(({ side }) => side === 'reply');
  const partners = group(reads.flatMap((use) => (use.readWith ?? []).map((other) => [keyOf(use), other])));
  const folded = reads.flatMap(({ address, field }) =>
    [...field.matchAll(/\./g)].flatMap(({ index }) =>
      (partners.get(`${address} ${field.slice(0, index)}`) ?? []).map((other) => ({
        ...other,
        field: other.field + field.slice(index),
      })),
    ),
  );
  return [...uses, ...new Map(folded.map((each) => [keyOf(each), each])).values()];
}
