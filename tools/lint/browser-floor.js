// Features go by their ids in web-features, which is built from MDN's compatibility data.

/** The oldest browsers that Drift runs in. The manual's Install page states them. */
export const OLDEST_BROWSERS = { chrome: 111, edge: 111, firefox: 125, safari: 16.4, safari_ios: 16.4 };

/** All of them have whatever was in every browser by the end of this year. */
export const BASELINE_YEAR = 2022;

/** Later features that they all have too. These, with WebAssembly's SIMD, are what set the versions. */
export const LATER_FEATURES = [
  'aria-attribute-reflection',
  'color-mix',
  'compression-streams',
  'constructed-stylesheets',
  'container-queries',
  'has',
  'intl-segmenter',
  'offscreen-canvas',
  'user-activation',
  'wasm-simd',
];

/** Features that some of them lack, in whole or in part, and why Drift may use each all the same. */
export const PARTIAL_FEATURES = {
  'audiolistener-setposition-setorientation': 'Deprecated, but in all of them; Firefox has no other way.',
  'input-file-webkitdirectory': 'Where a folder cannot be chosen, a file goes by its name.',
  'keyboard-events':
    'Android gives no key codes, and has touch controls. A repeat of a held key changes nothing.',
  'khr-parallel-shader-compile': 'An extension that is used if it is there.',
  'mouse-events': 'movementX is read only under pointer lock.',
  'offline-audio-context': 'Video export asks whether suspend is there.',
  'pointer-lock': 'Missing on phones, where a finger turns the camera.',
  'web-audio': 'Some jump where a ramp is asked for, so a fade is made of many short ramps.',
  webgl2: 'Only Firefox on Android falls short, in textures from a video.',
};

/** The same for CSS, whose rule goes by names. */
export const ALLOWED_CSS = {
  allowAtRules: ['container'],
  allowFunctions: ['color-mix'],
  allowSelectors: ['has'],
  allowUnits: ['cqh', 'cqw'],
  allowProperties: [
    'container-type',
    // These only polish: where one is missing or partial, the page still works.
    'accent-color',
    'outline',
    'overscroll-behavior',
    'scrollbar-color',
    'scrollbar-width',
    'text-wrap',
    'user-select',
  ],
};
