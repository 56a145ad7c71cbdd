// An entry of its own, so that a game can load it on touch screens alone.
export { type TouchButton, TouchControls, type TouchControlsOptions } from './touch-controls.js';
