export { MAX_SAVE_BYTES, MAX_SAVE_MEMORY } from './save/allowance.js';
export { describeSave, type SaveDescription } from './save/header.js';
export { type LoadOptions, loadGame } from './save/load-game.js';
export { packData } from './save/pack-data.js';
export { SaveError, type SaveErrorReason } from './save/save-error.js';
export { type SaveOptions, saveGame } from './save/save-game.js';
export { unpackData } from './save/unpack-data.js';
export { withRoundCarry } from './save/with-round-carry.js';
