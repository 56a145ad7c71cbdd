// Writes api/, one page for each module a user can import. A name without a doc comment fails it.
import { resolve } from 'node:path';
import { Application, Converter, OptionDefaults, PageEvent, ReflectionKind } from 'typedoc';
import { ENTRY_POINTS } from './entry-points.js';
import { tidyPage } from './tidy-page.js';

const app = await Application.bootstrapWithPlugins({
  entryPoints: ENTRY_POINTS.map(({ source }) => source),
  modifierTags: [...OptionDefaults.modifierTags, '@inner'],
});

app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.kindOf(ReflectionKind.Module)) return;
  const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile().fileName ?? '';
  reflection.name = ENTRY_POINTS.find(({ source }) => source === resolve(file))?.specifier ?? reflection.name;
});

// A parameter that is destructured has no name, so it takes its type's.
app.converter.on(Converter.EVENT_RESOLVE, (_context, reflection) => {
  if (!reflection.isParameter() || reflection.name !== '__namedParameters') return;
  const type = reflection.type?.type === 'reference' ? reflection.type.name : 'options';
  reflection.name = type[0].toLowerCase() + type.slice(1);
});

app.renderer.on(PageEvent.END, (page) => {
  page.contents &&= tidyPage(page.contents);
});

const project = await app.convert();
if (project) {
  app.validate(project);
  await app.generateOutputs(project);
}
if (!project || app.logger.hasWarnings() || app.logger.hasErrors()) process.exitCode = 1;
