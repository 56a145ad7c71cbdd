// `pnpm check:layers`: no file is in a circle of imports, and no layer imports from one above it. Types count.

/** Each list runs upward. Folders in one entry are side by side. */
const LAYERS = {
  'packages/physics/src': [
    'storage',
    'shapes',
    'geometry',
    'dynamics',
    'world',
    'character|vehicle|ragdoll|camera|debug',
  ],
  'packages/physics/kernel': [
    'storage',
    'shapes',
    'geometry',
    'broad-phase',
    'narrow-phase',
    'queries|dynamics',
  ],
  'packages/render/src': ['scene', 'frame', 'passes|gl'],
};

const upward = Object.entries(LAYERS).flatMap(([root, layers]) =>
  layers.slice(0, -1).map((layer, index) => ({
    name: 'no-upward-import',
    severity: 'error',
    from: { path: `^${root}/(${layer})/` },
    to: { path: `^${root}/(${layers.slice(index + 1).join('|')})/` },
  })),
);

module.exports = {
  forbidden: [{ name: 'no-circle', severity: 'error', from: {}, to: { circular: true } }, ...upward],
  options: {
    includeOnly: '^(packages|apps)/[^/]+/(src|kernel)/',
    exclude: '\\.generated\\.',
    tsPreCompilationDeps: true,
  },
};
