import { type FrameSource, lerp, startLoop } from '@drift/loop';
import { computed, createApp, h, reactive, ref, type VNode, watchEffect } from 'vue';
import './figure.css';

const SPEED = 260;
const TRACK = 560;
const HISTORY = 2000;

/** A display of any rate, laid over the real one: it delivers each of its frames that has come due. */
function simulatedDisplay(rate: () => number, stalledUntil: () => number): FrameSource {
  let waiting: ((stamp: number) => void) | undefined;
  let request = 0;
  let due = performance.now();
  function deliver(now: number): void {
    due = Math.max(due, stalledUntil(), now - 250);
    for (; waiting && due <= now; due += 1000 / rate()) waiting(due);
    if (waiting) request = requestAnimationFrame(deliver);
  }
  return {
    requestAnimationFrame(callback) {
      if (!waiting) request = requestAnimationFrame(deliver);
      waiting = callback;
      return request;
    },
    cancelAnimationFrame() {
      waiting = undefined;
      cancelAnimationFrame(request);
    },
  };
}

/** The ball runs to and fro along the track. */
const place = (distance: number): number => 20 + Math.abs(((distance + TRACK) % (2 * TRACK)) - TRACK);

function setup(): () => VNode {
  const settings = reactive({ displayRate: 60, stepRate: 8, interpolate: true, pause: false });
  const frames = ref<{ time: number; steps: number; alpha: number; drawn: number; stepped: number }[]>([]);
  const last = computed(() => frames.value.at(-1) ?? { time: 0, steps: 0, alpha: 0, drawn: 0, stepped: 0 });
  let stalledUntil = 0;
  let previous = 0;
  let distance = 0;
  let steps = 0;
  let time = 0;

  watchEffect((onCleanup) => {
    const stop = startLoop({
      fixedDt: 1 / settings.stepRate,
      frameSource: simulatedDisplay(
        () => settings.displayRate,
        () => stalledUntil,
      ),
      shouldSimulate: () => !settings.pause,
      simulate(dt) {
        previous = distance;
        distance += SPEED * dt;
        steps++;
      },
      render(alpha, _frameDt, wallDt) {
        time += wallDt * 1000;
        const drawn = settings.interpolate ? lerp(previous, distance, alpha) : distance;
        const recent = frames.value.filter((frame) => frame.time > time - HISTORY);
        frames.value = [...recent, { time, steps, alpha, drawn, stepped: distance }];
        steps = 0;
      },
    });
    onCleanup(stop);
  });

  const slider = (text: string, key: 'displayRate' | 'stepRate', min: number, max: number): VNode =>
    h('label', [
      `${text}: ${settings[key]} Hz`,
      h('input', {
        type: 'range',
        min,
        max,
        value: settings[key],
        onInput: (event: Event) => {
          settings[key] = (event.target as HTMLInputElement).valueAsNumber;
        },
      }),
    ]);
  const toggle = (text: string, key: 'interpolate' | 'pause'): VNode =>
    h('label', { class: 'switch' }, [
      h('input', {
        type: 'checkbox',
        role: 'switch',
        checked: settings[key],
        onChange: () => {
          settings[key] = !settings[key];
        },
      }),
      text,
    ]);
  const bars = (heightOf: (steps: number) => number): string =>
    frames.value
      .map(
        (frame) =>
          `M${(20 + TRACK * (1 - (time - frame.time) / HISTORY)).toFixed(1)} 150v-${heightOf(frame.steps)}`,
      )
      .join('');
  const stall = (): void => {
    stalledUntil = performance.now() + 1000;
  };

  return () =>
    h('div', { class: 'loop-figure' }, [
      h('svg', { viewBox: '0 0 600 176', role: 'img', 'aria-label': 'A ball drawn between its steps' }, [
        h('path', { class: 'track', d: `M20 36h${TRACK}` }),
        h('circle', { class: 'stepped', cx: place(last.value.stepped), cy: 36, r: 16 }),
        h('circle', { class: 'drawn', cx: place(last.value.drawn), cy: 36, r: 13 }),
        h('path', { class: 'frames', d: bars(() => 6) }),
        h('path', { class: 'steps', d: bars((count) => Math.min(count * 18, 80)) }),
        h('text', { x: 20, y: 170 }, 'Frames of the last 2 s, and the steps each ran'),
        h('text', { x: 500, y: 170 }, `alpha ${last.value.alpha.toFixed(2)}`),
      ]),
      h('div', { class: 'controls' }, [
        slider('Display', 'displayRate', 5, 144),
        slider('Steps', 'stepRate', 4, 120),
        toggle('Interpolate', 'interpolate'),
        toggle('Pause', 'pause'),
        h('button', { type: 'button', onClick: stall }, 'Stall for 1 s'),
      ]),
    ]);
}

export default function mount(host: HTMLElement): () => void {
  const app = createApp({ setup });
  app.mount(host);
  return () => app.unmount();
}
