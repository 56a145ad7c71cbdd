import { type Recording, RecordingWriter, startSession, type WriterSetup } from '@drift/replay';
import { type Game, Session, type World } from '@drift/sim';
import { packData, saveGame, unpackData, withRoundCarry } from '@drift/sim/save';
import type { History } from './history.js';

/** The ticks that an edit plays again: from the start of the present round, or from the save that play went on from. */
export interface Renewal<W extends World> {
  readonly start: number;
  readonly end: number;
  /**
   * With the timeline at `start`, gives a session on the edited rules that stands there too, and the inputs
   * as a recording that begins there. A later round has none if its carry cannot be saved.
   */
  begin(): { trial: Session<W>; recording: Recording | undefined };
}

export function planRenewal<W extends World>(history: History<W>, game: Game<W>): Renewal<W> {
  const { session, timeline, tick: present } = history;
  const { seed, tickRate, players, roundStart } = session;
  // A healed match's recording jumps from save to save, and an edit stays between two of them.
  const played = timeline.recording();
  const { jumps = [], carry, packedCarry } = played;
  const [, first = history.start, save = played.save] = jumps.findLast(([, tick]) => tick <= present) ?? [];
  const [end] = jumps.find(([, tick]) => tick > present) ?? [history.end];

  function inputsFrom(origin: Partial<WriterSetup>): Recording {
    const writer = new RecordingWriter({ game, revisions: {}, seed, tickRate, players, ...origin });
    for (let tick = writer.ticks; tick < end; tick++) writer.add(timeline.controlsAt(tick));
    return writer.recording();
  }

  function beginAtFirst(): ReturnType<Renewal<W>['begin']> {
    const recording = inputsFrom({ carry, packedCarry, save, start: first });
    return { trial: startSession(game, recording), recording };
  }

  function beginRound(): ReturnType<Renewal<W>['begin']> {
    const { tick, restarts, controls } = session;
    const build = (carry: unknown, registry = game.registry): Session<W> =>
      new Session({ ...game, registry, seed, tickRate, players, from: { tick, restarts, controls, carry } });
    try {
      // The carry may hold instances of the old code's classes, which the new registry knows only by name.
      const packed = withRoundCarry(session, (carry) => packData(carry, session.registry));
      // A new world holds only what its builder made, and so can be saved with an empty registry.
      const trial = build(unpackData(packed, game.registry), game.registry ?? {});
      return { trial, recording: inputsFrom({ save: saveGame(trial, game) }) };
    } catch (error) {
      if (game.registry && session.registry) throw error;
      return { trial: build(session.carry), recording: undefined };
    }
  }

  // An earlier edit leaves a save of the round's start, whose values would hide those of the new builder.
  const isBuiltAnew = save ? roundStart >= first : roundStart > first;
  return { start: Math.max(roundStart, first), end, begin: isBuiltAnew ? beginRound : beginAtFirst };
}
