export { createAudio, type GameAudio } from './create-audio.js';
export { type LoadSoundOptions, loadSound } from './load-sound.js';
export { createMusic, type Music, type MusicOptions } from './music.js';
export { musicDecoded } from './offline-music.js';
export type { Sound } from './sound.js';
export { synthesize, type Tone, type Wave } from './synthesize.js';
export type { MusicSource } from './track-source.js';
export type { PlayOptions, Voice } from './voice.js';
