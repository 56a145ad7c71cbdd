import { Playback, type Recording } from '@drift/replay';
import type { Game, View, World } from '@drift/sim';
import { refuseNearMisses } from '@tools/options';
import { check, checkWhole } from '../check.js';
import { playableTicks } from '../history/playable-ticks.js';
import { nextTask } from '../next-task.js';
import type { VideoFormat } from './encoder.js';
import { type CreateSound, type FilmedSound, Soundtrack } from './soundtrack.js';

/** Options of {@link exportVideo}. */
export interface VideoOptions<W extends World = World> {
  /** The game that was recorded. */
  game: Game<W>;
  /** What to film. */
  recording: Recording;
  /** Makes a view on a canvas of the video's size, which is not in the page. */
  createView(canvas: HTMLCanvasElement): View<W> | Promise<View<W>>;
  /** Makes the sound, which hears the events and frames that the view does. Without it the video is silent. */
  createSound?: CreateSound<W>;
  /** The tick of the first frame; by default the recording's first. */
  fromTick?: number;
  /** The tick at which the clip ends; by default the recording's last. */
  toTick?: number;
  /** In pixels, up to 8,192; 1280 by default. */
  width?: number;
  /** In pixels, up to 8,192; 720 by default. */
  height?: number;
  /** Frames a second, from 1 to 240; 60 by default. It need not be the tick rate. */
  fps?: number;
  /** `'webm'` by default. */
  format?: VideoFormat;
  /** Called after each frame. */
  onProgress?(framesDone: number, frames: number): void;
  /** Cancels the export, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

const OPTIONS = [
  'game',
  'recording',
  'createView',
  'createSound',
  'fromTick',
  'toTick',
  'width',
  'height',
  'fps',
  'format',
  'onProgress',
  'signal',
] satisfies (keyof VideoOptions)[];
const MAX_SIZE = 8192;
/** How long to work before the page may paint and hear a cancel. */
const SLICE_MS = 30;

/**
 * Films a range of a recording. Time is counted in frames and never read from a clock, so the clip
 * has exactly `round(seconds × fps)` of them however slow the machine is.
 *
 * It rejects if the replay differs from the recording, since that would film something else.
 */
export async function exportVideo<W extends World>(options: VideoOptions<W>): Promise<Blob> {
  refuseNearMisses('exportVideo', options, OPTIONS);
  const { game, recording, createView, createSound, onProgress, signal } = options;
  const playback = new Playback(game, recording);
  const { session } = playback;
  const start = session.tick;
  const end = playableTicks(recording);
  const { fromTick = start, toTick = end, width = 1280, height = 720, fps = 60, format = 'webm' } = options;
  check(typeof createView === 'function', 'exportVideo: createView', 'a function', createView);
  check(end > start, 'exportVideo: recording.ticks', `at least ${start + 1}`, end);
  checkWhole('exportVideo: fromTick', fromTick, start, end - 1);
  checkWhole('exportVideo: toTick', toTick, fromTick + 1, end);
  check(typeof fps === 'number' && fps >= 1 && fps <= 240, 'exportVideo: fps', 'from 1 to 240', fps);
  check(format === 'webm' || format === 'mp4', 'exportVideo: format', "'webm' or 'mp4'", format);
  for (const [name, size] of Object.entries({ width, height })) {
    checkWhole(`exportVideo: ${name}`, size, 2, MAX_SIZE);
    check(format !== 'mp4' || size % 2 === 0, `exportVideo: ${name}`, 'even for MP4', size);
  }
  const frames = Math.max(1, Math.round(((toTick - fromTick) * fps) / session.tickRate));

  let sliceStart = performance.now();
  const breathe = async (): Promise<void> => {
    if (performance.now() - sliceStart > SLICE_MS) {
      await nextTask();
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
    if (playback.mismatch) throw new Error(`exportVideo: ${playback.mismatch.message}`);
  };

  signal?.throwIfAborted();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const { startEncoder } = await import('./encoder.js');
  const soundtrack = createSound && Soundtrack.isPossible ? new Soundtrack(frames / fps) : undefined;
  const encoder = await startEncoder(canvas, format, fps, soundtrack !== undefined);
  const layers: FilmedSound<W>[] = [];
  let sound: AudioBuffer | undefined;
  try {
    while (session.tick < fromTick) {
      playback.advance();
      await breathe();
    }
    const view = await createView(canvas);
    layers.push(view);
    if (soundtrack && createSound) layers.push(await createSound(soundtrack.context, view));
    for (const layer of layers) layer.reset?.();
    for (let frame = 0; frame < frames; frame++) {
      if (frame > 0) await soundtrack?.runTo(frame / fps);
      const position = Math.min(toTick, fromTick + (frame * session.tickRate) / fps);
      while (session.tick < position) {
        const { restarts } = session;
        const events = playback.advance();
        for (const layer of layers) {
          if (session.restarts !== restarts) layer.reset?.();
          for (const { event } of events) layer.onEvent?.(event, 0);
        }
      }
      for (const layer of layers) layer.draw?.(session.world, 1 - (session.tick - position), 1 / fps, 0);
      // WebGL keeps a picture only until the task ends, so nothing may be awaited before this.
      await encoder.add(frame);
      for (const layer of layers) await layer.settled?.();
      onProgress?.(frame + 1, frames);
      await breathe();
    }
    sound = await soundtrack?.finish();
  } catch (error) {
    await encoder.cancel();
    throw error;
  } finally {
    for (const layer of layers) layer.dispose?.();
  }
  return encoder.finish(frames, sound);
}
