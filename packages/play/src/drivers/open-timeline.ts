import type { FilmedSound } from '@drift/inspector/video';
import type { View, World } from '@drift/sim';
import type { Directing } from '../directing.js';
import { randomId } from '../random-id.js';
import { Solo } from './solo.js';
import { TimelineDriver } from './timeline.js';

/** Opens the inspector on what `solo` has played. When it closes, solo play goes on from where it stands. */
export function openTimeline<W extends World>(director: Directing<W>, solo: Solo<W>): TimelineDriver<W> {
  const { page, player } = director;
  const { inspector } = director.options;
  return new TimelineDriver(page, solo.run, {
    game: solo.rules,
    recording: solo.recording(),
    createView: (canvas) => director.options.view(canvas, player),
    createSound: director.options.sound && ((context, view) => createSound(director, context, view)),
    trail: inspector ? inspector.trail : undefined,
    onClose(recorder, rules) {
      const { tick } = recorder.session;
      // Play from any other tick is a branch, which must not replace the autosave of what it left.
      const run = tick >= solo.tick ? solo.run : randomId();
      const next = new Solo(page, recorder.session, rules, tick > 0 ? 'playing' : director.firstPhase, run);
      next.recorder = recorder;
      director.playSolo(next);
    },
  });
}

/** The game's sound for a video, for which `player.view` is the view that is being filmed. */
async function createSound<W extends World>(
  director: Directing<W>,
  context: OfflineAudioContext,
  view: View<W>,
): Promise<FilmedSound<W>> {
  const { options, player } = director;
  const { createAudio, musicDecoded } = await import('../page/audio.js');
  const audio = createAudio(context);
  const layer = await options.sound?.(audio, Object.create(player, { view: { value: view } }));
  return {
    draw: layer?.draw?.bind(layer),
    onEvent: layer?.onEvent?.bind(layer),
    reset: layer?.reset?.bind(layer),
    settled: () => musicDecoded(context),
    dispose() {
      layer?.dispose?.();
      audio.dispose();
    },
  };
}
