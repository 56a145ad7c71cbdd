export { type Inspector, type InspectorOptions, openInspector } from './open-inspector.js';
export { exportVideo, type VideoFormat, type VideoOptions } from './video/export-video.js';
export { createFramePacer } from './video/frame-pacer.js';
export type { Point, View } from './view.js';
