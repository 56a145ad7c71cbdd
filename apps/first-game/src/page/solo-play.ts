import { startLoop } from '@drift/loop';
import type { Session } from '@drift/sim';
import type { OrbRun } from '../rules/index.js';
import { tap } from './bindings.js';
import type { Stage } from './stage.js';

/** Plays `session` live on the stage, until the function that it returns is called. */
export function playSolo(stage: Stage, session: Session<OrbRun>): () => void {
  const { actions, hud, view } = stage;
  let paused = false;
  hud.showTitle(session.tick === 0);

  // #region loop
  function simulate(): void {
    const controls = actions.sample();
    if (session.tick === 0) {
      // The clock starts with the player's first move.
      if (!controls.down('jump') && !controls.axis('moveX') && !controls.axis('moveY')) return;
      hud.showTitle(false);
    }
    const { world } = session;
    const events = session.advance(controls);
    if (session.world !== world) view.reset();
    for (let i = 0; i < events.length; i++) view.onEvent(events[i].event);
  }

  function render(alpha: number, frameDt: number): void {
    // Pause is read here, since no step runs while the game is paused.
    if (actions.consumePress('pause')) setPaused(!paused);
    view.draw(session.world, alpha, frameDt);
  }

  const stop = startLoop({
    simulate: stage.guard(simulate),
    render: stage.guard(render),
    shouldSimulate: () => !paused && stage.isOnScreen,
    shouldRender: () => stage.isOnScreen,
    fixedDt: 1 / session.tickRate,
    startTick: session.tick,
  });
  // #endregion loop

  function setPaused(isPaused: boolean): void {
    paused = isPaused;
    const resume = { label: 'Resume', onClick: () => tap(actions, 'pause') };
    const save = { label: 'Save replay', onClick: () => stage.saveReplay() };
    hud.showPause(
      paused ? { title: 'Paused', text: 'The clock has stopped.', buttons: [resume, save] } : null,
    );
  }

  return () => {
    stop();
    setPaused(false);
    hud.showTitle(false);
  };
}
