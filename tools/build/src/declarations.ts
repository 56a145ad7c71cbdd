import { resolve } from 'node:path';
import ts from 'typescript';

const formatHost: ts.FormatDiagnosticsHost = {
  getCanonicalFileName: (name) => name,
  getCurrentDirectory: ts.sys.getCurrentDirectory,
  getNewLine: () => '\n',
};

/** Type-checks the package in the current folder and writes its declarations. Errors fail the build. */
export function compileDeclarations(): ts.Program {
  const emit: ts.CompilerOptions = {
    noEmit: false,
    declaration: true,
    declarationMap: true,
    emitDeclarationOnly: true,
    rootDir: resolve('src'),
    outDir: resolve('dist'),
  };
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => {} };
  const config = ts.getParsedCommandLineOfConfigFile(resolve('tsconfig.json'), emit, host);
  if (!config) throw new Error(`${resolve('tsconfig.json')} cannot be read`);
  const program = ts.createProgram(config.fileNames, config.options);
  const errors = [...config.errors, ...ts.getPreEmitDiagnostics(program), ...program.emit().diagnostics];
  if (errors.length > 0) {
    console.error(ts.formatDiagnostics(errors, formatHost));
    process.exitCode = 1;
  }
  return program;
}
