import { resolve } from 'node:path';
import ts from 'typescript';

/**
 * The names that only inner members have: those of classes that the package does not export or of interfaces tagged
 * `@inner`, and those that are tagged as internal. Users never see those and no file stores them, so the build may
 * shorten them. A name that is also used in any other way, even as text, is left out.
 */
export function innerNames(program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const index = checker.getSymbolAtLocation(program.getSourceFile(resolve('src/index.ts')) as ts.SourceFile);
  // An exported type may inherit from a class that is not exported itself.
  const shown = checker
    .getExportsOfModule(index as ts.Symbol)
    .map((symbol) => checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol)))
    .flatMap((type) => type.getProperties())
    .filter(({ declarations }) => !declarations?.some((member) => hasTag(member, 'internal')))
    .map(({ name }) => name);
  const exported = new Set(checker.getExportsOfModule(index as ts.Symbol).map(({ name }) => name));
  const roots = new Set(program.getRootFileNames());
  const isInner = (member: ts.Declaration): boolean => {
    const owner = ts.isParameter(member) ? member.parent.parent : member.parent;
    if (hasTag(member, 'internal') || ts.findAncestor(owner, (node) => hasTag(node, 'inner')))
      return roots.has(owner.getSourceFile().fileName);
    return (
      ts.isClassDeclaration(owner) &&
      roots.has(owner.getSourceFile().fileName) &&
      !exported.has(owner.name?.text ?? '')
    );
  };

  const inner = new Set<string>();
  const others = new Set(shown);
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) others.add(node.text);
    const member = memberNamedBy(checker, node);
    if (member) (member.declarations?.every(isInner) ? inner : others).add((node as ts.Identifier).text);
    ts.forEachChild(node, visit);
  };
  for (const file of roots) visit(program.getSourceFile(file) as ts.SourceFile);
  return [...inner].filter((name) => !others.has(name));
}

function hasTag(node: ts.Node, tag: string): boolean {
  return ts.getJSDocTags(node).some(({ tagName }) => tagName.text === tag);
}

/** What declares the property that an identifier names, if it names one. */
function memberNamedBy(checker: ts.TypeChecker, node: ts.Node): Pick<ts.Symbol, 'declarations'> | undefined {
  if (!ts.isIdentifier(node)) return undefined;
  const { parent } = node;
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    if ((parent.propertyName ?? parent.name) !== node) return undefined;
    return checker.getTypeAtLocation(parent.parent).getProperty(node.text) ?? {};
  }
  if ((parent as ts.NamedDeclaration).name !== node) return undefined;
  if (ts.isPropertyAccessExpression(parent)) return checker.getSymbolAtLocation(node) ?? {};
  if (ts.isObjectLiteralExpression(parent.parent))
    return checker.getContextualType(parent.parent)?.getNonNullableType().getProperty(node.text) ?? {};
  const isMember =
    ts.isClassElement(parent) ||
    ts.isTypeElement(parent) ||
    ts.isParameterPropertyDeclaration(parent, parent.parent);
  return isMember ? { declarations: [parent as ts.Declaration] } : undefined;
}
