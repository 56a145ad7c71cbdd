import type { StateCodec } from './codec.js';

/** The codecs of this package's classes. Each adds its own, so that saves bring no unused class into a bundle. */
export const ownCodecs: StateCodec[] = [];
