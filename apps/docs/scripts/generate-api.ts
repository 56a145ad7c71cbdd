// Writes api/, one page for each module a user can import. A name without a doc comment fails it.
import { resolve } from 'node:path';
import { Application, Converter, ReflectionKind } from 'typedoc';
import { ENTRY_POINTS } from './entry-points.js';

const app = await Application.bootstrapWithPlugins({ entryPoints: ENTRY_POINTS.map(({ source }) => source) });

app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.kindOf(ReflectionKind.Module)) return;
  const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile().fileName ?? '';
  reflection.name = ENTRY_POINTS.find(({ source }) => source === resolve(file))?.specifier ?? reflection.name;
});

const project = await app.convert();
if (project) {
  app.validate(project);
  await app.generateOutputs(project);
}
if (!project || app.logger.hasWarnings() || app.logger.hasErrors()) process.exitCode = 1;
