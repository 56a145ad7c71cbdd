export { Controls, type ControlsData, type PointerPosition, sameControls } from './controls.js';
export { type Input, InputEdges, type PointerInput } from './input-edges.js';
