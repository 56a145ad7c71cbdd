export { damp, lerp } from './easing.js';
export { type FrameSource, type LoopOptions, startLoop } from './start-loop.js';
