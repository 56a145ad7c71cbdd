// #region main
import { spinCube } from './cube.js';

const canvas = document.querySelector('canvas');
if (canvas) spinCube(canvas);
// #endregion main
