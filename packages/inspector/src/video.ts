// Filming without the panel. Bundlers split code by module, so a game that imports the pacer from here
// still loads the inspector on demand.

export type { Point, View } from '@drift/sim';
export type { VideoFormat } from './video/encoder.js';
export { exportVideo, type VideoOptions } from './video/export-video.js';
export { createFramePacer } from './video/frame-pacer.js';
export type { CreateSound, FilmedSound } from './video/soundtrack.js';
