import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';

/** A row of the page of terms: a link, and then what other engines call the thing. */
const TERM_ROW = /^\| \[(.+?)\]\(\.\/([\w-]+)(?:#([\w-]+))?\)(.*)$/gm;

const terms = readFileSync(join(import.meta.dirname, '../guide/terms.md'), 'utf8');
const rows = [...terms.matchAll(TERM_ROW)].map(([, task, page, anchor, names]) => ({
  page: `/guide/${page}.html#`,
  anchor,
  words: `${task} ${names.replace(/[`|]/g, ' ')}`,
}));

interface Section {
  id: string;
  /** The headings above it. A page's first section has none. */
  titles: string[];
}

function otherNames({ id, titles }: Section): string {
  return rows
    .filter(({ page, anchor }) => (anchor ? id.endsWith(page + anchor) : id.includes(page) && !titles.length))
    .map(({ words }) => words)
    .join(' ');
}

const indexOptions = {
  fields: ['title', 'titles', 'text', 'otherNames'],
  extractField: (section: Section & Record<string, string>, field: string): string =>
    field === 'otherNames' ? otherNames(section) : section[field],
  // So that "raycasting" finds "raycasts", and "detection" finds "detect".
  processTerm: (term: string): string => term.toLowerCase().replace(/^(.{4,}?)(ings?|ions?|s)$/, '$1'),
};

/** Finds a section by its own words, or by those that the page of terms links to it. */
export const search: DefaultTheme.Config['search'] = {
  provider: 'local',
  options: {
    // Highlighting the code again would take much of the build, and adds nothing to its words.
    _render(source, env, md) {
      if (env.relativePath === 'guide/terms.md') return md.render(source.replace(TERM_ROW, ''), env);
      return md.renderer.render(md.parse(source, env), { ...md.options, highlight: null }, env);
    },
    // These functions are sent to the browser as text. It never calls `extractField`.
    miniSearch: {
      options: indexOptions,
      searchOptions: {
        combineWith: 'AND',
        fuzzy: (term) => (term.length > 5 ? 1 : false),
        boost: { otherNames: 12, title: 4, text: 2, titles: 1 },
        boostDocument: (id) => (id.includes('/api/') ? 0.01 : 1),
      },
    },
  },
};
