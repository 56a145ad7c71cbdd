import { build } from 'esbuild';
import { expect, test } from 'vitest';

/** Text that only each feature's own code holds. */
const MARKS = {
  CharacterController: 'coyoteTime',
  Vehicle: 'suspensionTravel',
  Ragdoll: 'inverseBindMatrices',
  FollowCamera: 'returnRate',
  hullShape: 'must enclose a volume',
};

test.each(['boxShape', ...Object.keys(MARKS)])(
  'a game that uses %s bundles no other feature',
  async (name) => {
    const { outputFiles } = await build({
      stdin: {
        contents: `export { PhysicsWorld, ${name} } from '@drift/physics'`,
        resolveDir: import.meta.dirname,
      },
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    });
    const bundled = Object.keys(MARKS).filter((feature) => outputFiles[0].text.includes(MARKS[feature]));
    expect(bundled).toEqual(name in MARKS ? [name] : []);
  },
);
