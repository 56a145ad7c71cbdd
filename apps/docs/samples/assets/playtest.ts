// #region module
import { game, load, type Trail } from './trail.js';

await load(0, true);

export default {
  ...game,
  inputs: { axes: { moveX: [-1, 1] } },
  cell: ({ index, x }: Trail) => `${index} ${Math.floor(x)}`,
  sometimes: { 'the second level is reached': ({ index }: Trail) => index === 1 },
};
// #endregion module
