import { testFrameRates } from './frame-rate.js';

testFrameRates([
  [0.1, 200, 0, 0],
  [1, 100, 0, 0],
  [4, 30, 0, 2],
  [12, 200, 0, 15],
  [15, 100, 0, 9],
]);
