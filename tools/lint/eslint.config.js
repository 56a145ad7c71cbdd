// `pnpm check:browsers`: nothing is used that the oldest supported browsers lack. JavaScript's own built-ins
// and Node's modules need no rule, since TypeScript knows only ES2023 and Node 20.19.
import css from '@eslint/css';
import parser from '@typescript-eslint/parser';
import baseline from 'eslint-plugin-baseline-js';
import { ALLOWED_CSS, BASELINE_YEAR, LATER_FEATURES, PARTIAL_FEATURES } from './browser-floor.js';

/** Lints the templates that are marked as CSS too, on the lines where they stand. */
const cssTemplates = {
  preprocess: (text) => [
    text,
    ...[...text.matchAll(/(?<=\/\* css \*\/ `)[^`]*/g)].map(({ 0: styles, index }) => ({
      filename: 'template.css',
      text: text.slice(0, index).replace(/[^\n]/g, ' ') + styles,
    })),
  ],
  postprocess: (messages) => messages.flat(),
};

export default [
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.generated.ts'],
    processor: cssTemplates,
    // Types tell whose member a name is.
    languageOptions: { parser, parserOptions: { project: `${import.meta.dirname}/tsconfig.json` } },
    plugins: { baseline },
    rules: {
      'baseline/use-baseline': [
        'error',
        {
          available: BASELINE_YEAR,
          includeWebApis: { preset: 'type-aware' },
          // Top-level await is only in modules that run in Node.
          ignoreFeatures: [...LATER_FEATURES, ...Object.keys(PARTIAL_FEATURES), 'top-level-await'],
        },
      ],
    },
  },
  {
    files: ['**/*.css'],
    language: 'css/css',
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: { 'css/use-baseline': ['error', { available: BASELINE_YEAR, ...ALLOWED_CSS }] },
  },
  {
    // Vite flattens nested rules in an app's own style sheets.
    files: ['apps/**/*.css'],
    ignores: ['**/*.ts/*'],
    rules: {
      'css/use-baseline': [
        'error',
        {
          available: BASELINE_YEAR,
          ...ALLOWED_CSS,
          allowSelectors: [...ALLOWED_CSS.allowSelectors, 'nesting'],
        },
      ],
    },
  },
];
