import ts from 'typescript';
import { ownFiles, visitAll } from './program.js';

/** The language and the DOM look these up on any object. */
const IMPLICIT = ['then', 'toJSON', 'length', 'next', 'done', 'value', 'handleEvent'];

/**
 * The property names that nothing outside the package can meet, and that its bundle may therefore shorten.
 * One doubtful use of a name keeps it everywhere.
 */
export function internalNames(program: ts.Program, entries: readonly string[]): string[] {
  const checker = program.getTypeChecker();
  const files = new Set(ownFiles(program));
  const declared = new Set<string>();
  const kept = new Set([...IMPLICIT, ...Object.getOwnPropertyNames(Object.prototype)]);
  const seen = { api: new Set<ts.Type>(), state: new Set<ts.Type>() };

  // The members of a `Record` have no declarations, and are neither.
  const isForeign = (symbol: ts.Symbol): boolean =>
    !!symbol.declarations?.some((node) => !files.has(node.getSourceFile()));
  const isOwn = (symbol: ts.Symbol | undefined): boolean =>
    !!symbol?.declarations?.length && !isForeign(symbol);
  const isClass = (type: ts.Type): boolean => !!((type.getSymbol()?.flags ?? 0) & ts.SymbolFlags.Class);

  /** Keeps what a user reaches through `type`, or what a snapshot finds in it, where keys are hashed. */
  function keepReachable(type: ts.Type, by: 'api' | 'state'): void {
    if (seen[by].has(type)) return;
    seen[by].add(type);
    const reach = (next: ts.Type) => keepReachable(next, by);
    if (type.isUnionOrIntersection()) type.types.forEach(reach);
    if (type.isTypeParameter()) reach(type.getConstraint() ?? type);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if ((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference) {
      checker.getTypeArguments(type as ts.TypeReference).forEach(reach);
    }
    for (const index of checker.getIndexInfosOfType(type)) reach(index.type);

    const members = type.getProperties().filter(({ name }) => !name.startsWith('#'));
    if (by === 'state') {
      if (members.some(isStateProtocol)) return;
      for (const member of members) {
        if (isForeign(member) || (isClass(type) && !(member.flags & ts.SymbolFlags.Property))) continue;
        kept.add(member.name);
        reach(checker.getTypeOfSymbol(member));
      }
      return;
    }

    keepReachable(type, 'state');
    for (const member of members) {
      // Even a hidden member keeps its name, or a user's subclass could clash with the short one.
      kept.add(member.name);
      if (!isForeign(member) && (!isHidden(member) || isStateProtocol(member)))
        reach(checker.getTypeOfSymbol(member));
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      reach(signature.getReturnType());
      if (signature.declaration && isMarkedHidden(signature.declaration)) continue;
      for (const parameter of signature.parameters) reach(checker.getTypeOfSymbol(parameter));
    }
  }

  /** For plain data that is read by computed keys, or that goes where its type is forgotten. */
  function keepKeys(type: ts.Type): void {
    if (type.isUnion()) type.types.forEach(keepKeys);
    else if (!checker.isArrayLikeType(type) && !isClass(type)) keepReachable(type, 'state');
  }

  function checkHandOver(node: ts.Expression): void {
    const expected = checker.getContextualType(node)?.getNonNullableType();
    if (isOwn(expected?.getSymbol()) || ts.isFunctionLike(node)) return;
    const type = checker.getTypeAtLocation(node);
    keepKeys(type.getNumberIndexType() ?? type);
  }

  /** Members of enums and namespace imports are inlined, but only under their own names. */
  function note(name: string, symbol: ts.Symbol | undefined): void {
    (symbol && symbol.flags & ts.SymbolFlags.ClassMember && isOwn(symbol) ? declared : kept).add(name);
  }

  function inspect(node: ts.Node): void {
    handedOver(node).forEach(checkHandOver);
    if (ts.isStringLiteralLike(node)) kept.add(node.text);
    else if (ts.isPropertyAccessExpression(node)) {
      note(node.name.text, checker.getSymbolAtLocation(node.name));
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const name = (node.propertyName ?? node.name).getText();
      note(name, checker.getTypeAtLocation(node.parent).getProperty(name));
    } else if (ts.isElementAccessExpression(node) || ts.isForInStatement(node)) {
      keepKeys(checker.getTypeAtLocation(node.expression));
    } else if (ts.isCallExpression(node) && checker.getResolvedSignature(node)?.declaration?.typeParameters) {
      // A type parameter takes on the argument's own type, whatever is then done with it.
      for (const argument of node.arguments) keepKeys(checker.getTypeAtLocation(argument));
    } else if (ts.isAsExpression(node)) {
      keepKeys(checker.getTypeAtLocation(node));
      keepKeys(checker.getTypeAtLocation(node.expression));
    } else if (ts.isIntersectionTypeNode(node)) {
      // This is how source declares a platform's member that TypeScript's library lacks.
      for (const member of checker.getTypeAtLocation(node).getProperties()) kept.add(member.name);
    } else if (ts.isExpressionWithTypeArguments(node)) {
      const inherited = checker.getTypeAtLocation(node).getProperties();
      for (const member of inherited) if (!isOwn(member)) kept.add(member.name);
    }
  }

  for (const file of files) visitAll(file, inspect);
  for (const entry of entries) {
    const file = program.getSourceFile(entry);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${entry} is not a module of this package`);
    for (const name of checker.getExportsOfModule(module)) {
      const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
      keepReachable(checker.getTypeOfSymbol(symbol), 'api');
      keepReachable(checker.getDeclaredTypeOfSymbol(symbol), 'api');
    }
  }
  return [...declared].filter((name) => /^\w+$/.test(name) && !kept.has(name));
}

/** The values that `node` passes on, each of which may take another type as it goes. */
function handedOver(node: ts.Node): readonly ts.Expression[] {
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return node.arguments ?? [];
  if (ts.isArrayLiteralExpression(node)) return node.elements;
  if (ts.isReturnStatement(node) && node.expression) return [node.expression];
  if (ts.isArrowFunction(node) && !ts.isBlock(node.body)) return [node.body];
  if (ts.isPropertyAssignment(node)) return [node.initializer];
  if (ts.isShorthandPropertyAssignment(node)) return [node.name];
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken)
    return [node.right];
  const isDeclaration = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node);
  return isDeclaration && node.type && node.initializer ? [node.initializer] : [];
}

function isStateProtocol(member: ts.Symbol): boolean {
  return ts.getNameOfDeclaration(member.valueDeclaration)?.getText() === '[STATE]';
}

function isHidden(member: ts.Symbol): boolean {
  return member.declarations?.every(isMarkedHidden) ?? false;
}

function isMarkedHidden(declaration: ts.Declaration): boolean {
  const isPrivate = ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private;
  return !!isPrivate || ts.getJSDocTags(declaration).some(({ tagName }) => tagName.text === 'internal');
}
