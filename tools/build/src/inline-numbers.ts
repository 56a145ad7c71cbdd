import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import ts from 'typescript';
import { ownFiles, visitAll } from './program.js';

/**
 * Writes the value of each numeric `const` where it is used, which esbuild does only for those from files
 * with no imports. A value is padded to the length of its name, so that source maps stay exact.
 */
export function inlineNumbers(program: ts.Program): Plugin {
  const checker = program.getTypeChecker();
  const files = new Map(ownFiles(program).map((file) => [resolve(file.fileName), file]));

  function literalFor(name: ts.Identifier): string | undefined {
    const { parent } = name;
    const isRead =
      ts.isBinaryExpression(parent) ||
      ts.isCallExpression(parent) ||
      ts.isNewExpression(parent) ||
      ts.isConditionalExpression(parent) ||
      ts.isPrefixUnaryExpression(parent) ||
      ts.isTemplateSpan(parent) ||
      (ts.isElementAccessExpression(parent) && parent.argumentExpression === name);
    let symbol = isRead ? checker.getSymbolAtLocation(name) : undefined;
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    const declaration = symbol?.valueDeclaration;
    if (!declaration || !ts.isVariableDeclaration(declaration)) return;
    if (!(declaration.parent.flags & ts.NodeFlags.Const) || declaration.getSourceFile().isDeclarationFile)
      return;
    const text = declaration.initializer?.getText() ?? '';
    if (!Number.isFinite(Number(text.replace(/(?<=\d)_/g, '') || Number.NaN))) return;
    return text.startsWith('-') ? `(${text})` : text;
  }

  function inline(file: ts.SourceFile): string {
    let { text } = file;
    visitAll(file, (node) => {
      const literal = ts.isIdentifier(node) && literalFor(node);
      if (!literal || literal.length > node.getWidth()) return;
      text = text.slice(0, node.getStart()) + literal.padEnd(node.getWidth()) + text.slice(node.end);
    });
    return text;
  }

  return {
    name: 'inline-numbers',
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const file = files.get(path);
        return file && { contents: inline(file), loader: 'ts' };
      });
      // Debuggers show the source as it was written.
      build.onEnd(({ metafile }) => {
        for (const path of Object.keys(metafile?.outputs ?? {}).filter((name) => name.endsWith('.map'))) {
          const map: { sources: string[]; sourcesContent: string[] } = JSON.parse(readFileSync(path, 'utf8'));
          map.sourcesContent = map.sources.map(
            (source, index) => files.get(resolve(dirname(path), source))?.text ?? map.sourcesContent[index],
          );
          writeFileSync(path, JSON.stringify(map));
        }
      });
    },
  };
}
