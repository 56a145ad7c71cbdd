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
   * as a recording that begins there. In a later round, only a game that can be saved has such a recording.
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

  function beginLaterRound(): ReturnType<Renewal<W>['begin']> {
    const { tick, restarts, controls } = session;
    const canSave = game.registry !== undefined && session.registry !== undefined;
    // The carry may hold instances of the old code's classes, which the new registry knows only by name.
    const carry = canSave
      ? unpackData(
          withRoundCarry(session, (carry) => packData(carry, session.registry)),
          game.registry,
        )
      : session.carry;
    const trial = new Session({
      ...game,
      seed,
      tickRate,
      players,
      from: { tick, restarts, controls, carry },
    });
    return { trial, recording: canSave ? inputsFrom({ save: saveGame(trial, game) }) : undefined };
  }

  return {
    start: Math.max(roundStart, first),
    end,
    begin: roundStart > first ? beginLaterRound : beginAtFirst,
  };
}
