import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';

const ROOT = join(import.meta.dirname, '..');

const SECTIONS = {
  Start: ['install', 'cube', 'first-game', 'play', 'interface', 'first-test', 'dungeon'],
  Simulation: ['loop', 'input', 'sessions', 'saves', 'determinism', 'vectors'],
  Physics: [
    'physics',
    'shapes',
    'joints',
    'characters',
    'vehicles',
    'ragdolls',
    'follow-camera',
    'navigation',
  ],
  'Picture and sound': [
    'assets',
    'rendering',
    'lights',
    'materials',
    'particles',
    'sprites',
    'effects',
    'instancing',
    'models',
    'animation',
    'blender',
    'sound',
    'three',
  ],
  'Testing and debugging': ['replays', 'playtesting', 'time-travel'],
  Online: ['online', 'long-matches', 'relays', 'netsim'],
  Project: ['figures', 'comparison', 'releasing'],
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
