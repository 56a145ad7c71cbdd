export { ActionMap, type ActionMapOptions } from './action-map.js';
export type { AxisBinding, Binding, ButtonBinding, StickBinding } from './bindings.js';
export { Controls, type ControlsData, type PointerPosition, sameControls } from './controls.js';
export type { PadButton, PadStick } from './devices/gamepads.js';
export type { MouseButton, TouchPoint } from './devices/pointers.js';
export { type Input, InputEdges, type PointerInput } from './input-edges.js';
export { InputSource, type InputSourceOptions } from './input-source.js';
export { LookAngles, type LookAnglesOptions } from './look-angles.js';
