/** Sections that only name a class which users cannot import. */
const DROPPED = ['Inherited from', 'Overrides', 'Implementation of'];
/** Headings that say nothing. What is under them stays. */
const SILENT = ['Constructors', 'Call Signature', 'Get Signature', 'Set Signature', 'Param'];
/** Parts of one entry. As headings they would fill the search results. */
const LABELS = ['Type Parameters', 'Parameters', 'Returns', 'Throws', 'Example', 'Extends', 'Extended by'];

/** Cuts a page of TypeDoc's Markdown down to what its signatures do not already say. */
export function tidyPage(markdown: string): string {
  return (
    markdown
      // Left to itself, VitePress gives `restart()` the id that TypeDoc's links use for `Restart`.
      .replace(/^<a id="([^"]+)"><\/a>\n\n(#+ .+)$/gm, '$2 {#$1}')
      .replace(/^\*\*\*\n/gm, '')
      .split(/^(?=#+ )/m)
      .map(tidySection)
      .join('')
  );
}

function tidySection(section: string): string {
  const [, title, body] = /^#+ (.+)\n+([\s\S]*)/.exec(section) ?? [];
  if (DROPPED.includes(title) || repeatsSignature(title, body)) return '';
  if (SILENT.includes(title)) return body;
  return LABELS.includes(title) ? `**${title}**\n\n${body}` : section;
}

function repeatsSignature(title: string, body: string): boolean {
  if (title === 'Returns') return !body.trim().includes('\n');
  return title?.endsWith('Parameters') && !/^\|.*\| (Description|Default value) \|/.test(body);
}
