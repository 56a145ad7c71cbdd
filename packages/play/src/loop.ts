import { startLoop } from '@drift/loop';
import type { World } from '@drift/sim';
import type { Directing } from './directing.js';
import type { TimeTravel } from './time-travel.js';

/** The one loop. An error in it is a crash of the game, which the loop outlives so that the menus still work. */
export function runLoop<W extends World>(
  director: Directing<W>,
  timeTravel: TimeTravel<W>,
  updateInterface: () => void,
): void {
  const { tickRate = 60 } = director.game;
  const { stage, devices, store, signal } = director.page;
  const { actions } = devices;
  const { onFrame } = director.options;
  const systemButtons = ['pause', 'mute', 'inspect'] as const;
  const onPress = {
    pause: () => director.setMenuOpen(!store.state.menuOpen),
    mute: () => director.setMuted(!store.state.muted),
    inspect: () => timeTravel.toggle(),
  };
  const isRunning = (): boolean => store.state.error === null && store.state.loading === null;

  const stop = startLoop({
    fixedDt: 1 / tickRate,
    timeScale: () => (director.driver?.stepsASecond() ?? tickRate) / tickRate,
    shouldSimulate: () => isRunning() && (director.driver?.shouldSimulate() ?? false),
    shouldRender: () => stage.isOnScreen,
    simulate() {
      try {
        if (isRunning()) director.driver?.simulate();
      } catch (error) {
        director.crash(error);
      }
    },
    render(alpha, frameDt, wallDt) {
      try {
        for (let i = 0; i < systemButtons.length; i++) {
          if (actions.consumePress(systemButtons[i])) onPress[systemButtons[i]]();
        }
        updateInterface();
        if (!isRunning()) return;
        devices.updateLook(frameDt);
        onFrame?.(director.player, frameDt);
        director.driver?.render(alpha, frameDt, wallDt);
      } catch (error) {
        director.crash(error);
      }
    },
  });
  signal.addEventListener('abort', stop);
}
