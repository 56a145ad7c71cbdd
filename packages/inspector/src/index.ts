export type { Point, View } from '@drift/sim';
export { type Inspector, type InspectorOptions, openInspector } from './open-inspector.js';
export type { InspectorLoop } from './play-loop.js';
export type { VideoFormat } from './video/encoder.js';
export { exportVideo, type VideoOptions } from './video/export-video.js';
export { createFramePacer } from './video/frame-pacer.js';
export type { CreateSound } from './video/soundtrack.js';
