/** One way of drawing a scene, on a canvas of its own. */
export interface Contestant {
  gl: WebGL2RenderingContext;
  /** Moves everything to `time` and draws. */
  frame(time: number): void;
  dispose(): void;
}

export interface Size {
  width: number;
  height: number;
}

export interface Settings extends Size {
  warmUp: number;
  rounds: number;
  /** Frames in a turn, of which the first half is not timed: a GPU that has idled takes a while to speed up. */
  turnFrames: number;
  /** False leaves the GPU's share out of every frame, when only the main thread is of interest. */
  draws: boolean;
}

/** Median milliseconds. */
export interface Timing {
  mainThread: number;
  finished: number;
}

const DRAWING = [
  'drawArrays',
  'drawArraysInstanced',
  'drawElements',
  'drawElementsInstanced',
  'clear',
  'clearBufferfv',
  'blitFramebuffer',
];

const pixel = new Uint8Array(4);

function finish({ gl }: Contestant): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function stopDrawing(gl: WebGL2RenderingContext): void {
  for (const name of DRAWING) Reflect.set(gl, name, () => {});
}

/** Runs `work` with the GPU's share left out, which lets the JIT warm up even on a software renderer. */
function withoutDrawing(gl: WebGL2RenderingContext, work: () => void): void {
  stopDrawing(gl);
  work();
  for (const name of DRAWING) Reflect.deleteProperty(gl, name);
}

/** The contestants take turns in a rotating order, and each frame is finished before the next starts. */
export async function race(
  contestants: Contestant[],
  { warmUp, rounds, turnFrames, draws }: Settings,
): Promise<Timing[]> {
  for (const contestant of contestants) {
    withoutDrawing(contestant.gl, () => {
      for (let frame = 0; frame < warmUp; frame++) contestant.frame(frame / 60);
    });
    if (draws) contestant.frame(0);
    finish(contestant);
  }
  const times = contestants.map(() => ({ mainThread: [] as number[], finished: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contestants.length; turn++) {
      const index = (round + turn) % contestants.length;
      await new Promise((resolve) => setTimeout(resolve));
      for (let frame = 0; frame < turnFrames; frame++) {
        const start = performance.now();
        const play = () => contestants[index].frame((round * turnFrames + frame) / 60);
        if (draws) play();
        else withoutDrawing(contestants[index].gl, play);
        const submitted = performance.now();
        finish(contestants[index]);
        if (frame < turnFrames >> 1) continue;
        times[index].finished.push(performance.now() - start);
        times[index].mainThread.push(submitted - start);
      }
    }
  }
  return times.map(({ mainThread, finished }) => ({
    mainThread: median(mainThread),
    finished: median(finished),
  }));
}

/** The mean difference between two contestants' pictures of one moment, out of 255. */
export function pictureDifference(a: Contestant, b: Contestant): number {
  const [first, second] = [a, b].map(({ gl, frame }) => {
    const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    frame(1);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  });
  let total = 0;
  for (let i = 0; i < first.length; i++) total += Math.abs(first[i] - second[i]);
  return total / (0.75 * first.length);
}
