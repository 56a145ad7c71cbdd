import { expect, test } from 'vitest';
import { tidyPage } from '../scripts/tidy-page.js';

const table = (...columns) => `| ${columns.join(' | ')} |\n|${' --- |'.repeat(columns.length)}\n\n`;

test("a heading takes the id that TypeDoc's links use", () => {
  expect(tidyPage('<a id="restart-1"></a>\n\n### restart()\n\nThrows.\n')).toBe(
    '### restart() {#restart-1}\n\nThrows.\n',
  );
});

test.each([
  '#### Returns\n\n`void`\n\n',
  `#### Parameters\n\n${table('Parameter', 'Type')}`,
  '###### Inherited from\n\n`Hidden.tick`\n\n',
])('what the signature says is cut: %j', (section) => {
  expect(tidyPage(`### f()\n\nText.\n\n${section}`)).toBe('### f()\n\nText.\n\n');
});

test.each([
  ['Returns', '`number`\n\nMetres.\n\n'],
  ['Parameters', table('Parameter', 'Type', 'Description')],
])('%s that say more are kept, under a label', (title, body) => {
  expect(tidyPage(`#### ${title}\n\n${body}`)).toBe(`**${title}**\n\n${body}`);
});
