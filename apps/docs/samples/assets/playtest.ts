// #region module
import { game, LEVEL_COUNT, loadLevel, type Trail } from './trail.js';

for (let index = 0; index < LEVEL_COUNT; index++) await loadLevel(index);

export default {
  ...game,
  inputs: { axes: { moveX: [-1, 1] } },
  cell: ({ index, x }: Trail) => `${index} ${Math.floor(x)}`,
  sometimes: { 'the second level is reached': ({ index }: Trail) => index === 1 },
};
// #endregion module
