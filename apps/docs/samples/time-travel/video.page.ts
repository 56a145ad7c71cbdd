import { Controls } from '@drift/input';
import { createFramePacer, exportVideo } from '@drift/inspector/video';
import { startLoop } from '@drift/loop';
import { record } from '@drift/replay';
import { hop } from '../start/hop.js';
import { createView } from './hop-view.js';

const recording = record(hop, new Array(90).fill(new Controls({ axes: { moveX: 1 } })));
const progress = document.createElement('progress');
const cancel = new AbortController();

// #region export
const video = await exportVideo({
  game: hop,
  recording,
  createView,
  fromTick: 30,
  toTick: 90,
  width: 640,
  height: 360,
  fps: 30,
  onProgress: (done, frames) => progress.setAttribute('value', `${done / frames}`),
  signal: cancel.signal,
});
// #endregion export
console.log(video.type);

function simulate(): void {}
function render(): void {}

// #region pacer
startLoop({ simulate, render, shouldRender: createFramePacer(30) });
// #endregion pacer
