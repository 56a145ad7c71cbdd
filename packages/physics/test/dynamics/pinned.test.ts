import { PHYSICS_REVISION } from '@drift/physics';
import { expect, test } from 'vitest';
import pinnedHash from './pinned-scene.js';

// If a change moves this hash, raise PHYSICS_REVISION before `pnpm pin`, so that old recordings say why they differ.
test('the pinned scene has its hash', async () => {
  await expect(`revision ${PHYSICS_REVISION}: ${pinnedHash()}\n`).toMatchFileSnapshot('./pinned-hash.txt');
});
