import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme';
import { h } from 'vue';
import { Demo } from './demo.js';
import './style.css';

export default {
  extends: DefaultTheme,
  Layout: () => h(DefaultTheme.Layout, null, { 'home-hero-after': () => h(HomeGame) }),
  enhanceApp: ({ app }) => void app.component('Demo', Demo),
} satisfies Theme;

function HomeGame() {
  return h('div', { class: 'home-game' }, h(Demo, { name: 'start/first-game', game: true }));
}
