import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';

const ROOT = join(import.meta.dirname, '..');

const SECTIONS = {
  'Get started': ['install', 'cube', 'first-game', 'first-test', 'terms', 'comparison'],
  'Write the rules': ['sessions', 'input', 'determinism', 'vectors', 'saves'],
  'Put it on a page': ['play', 'interface', 'assets', 'sound', 'loop'],
  'Add physics and AI': [
    'physics',
    'shapes',
    'characters',
    'follow-camera',
    'joints',
    'vehicles',
    'ragdolls',
    'navigation',
  ],
  'Draw the world': [
    'rendering',
    'lights',
    'materials',
    'particles',
    'sprites',
    'effects',
    'instancing',
    'three',
  ],
  'Use models': ['models', 'animation', 'blender'],
  'Test and debug': ['replays', 'time-travel', 'playtesting'],
  'Play online': ['online', 'long-matches', 'netsim', 'relays'],
  'See a whole game': ['dungeon'],
  'The project': ['figures', 'releasing'],
};

const unlisted = readdirSync(join(ROOT, 'guide')).filter(
  (file) => !Object.values(SECTIONS).flat().includes(file.replace(/\.md$/, '')),
);
if (unlisted.length > 0) throw new Error(`Add these pages to the sidebar: ${unlisted.join(', ')}`);

function guideItem(page: string): DefaultTheme.SidebarItem {
  const title = /^# (.+)$/m.exec(readFileSync(join(ROOT, `guide/${page}.md`), 'utf8'));
  return { text: title?.[1], link: `/guide/${page}` };
}

const modules = readFileSync(join(ROOT, 'api/index.md'), 'utf8').matchAll(/^- \[(.+)\]\((.+)\.md\)$/gm);

export const sidebar: DefaultTheme.Sidebar = {
  '/guide/': Object.entries(SECTIONS).map(([text, pages]) => ({ text, items: pages.map(guideItem) })),
  '/api/': [
    {
      text: 'Packages',
      items: [...modules].map(([, text, page]) => ({ text, link: `/api/${page}` })),
    },
  ],
};
