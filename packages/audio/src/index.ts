export { createAudio, type GameAudio } from './create-audio.js';
export { type LoadSoundOptions, loadSound } from './load-sound.js';
export type { Sound } from './sound.js';
export { synthesize, type Tone, type Wave } from './synthesize.js';
export type { PlayOptions, Voice } from './voice.js';
