import './hud.css';
import type { Layer } from '@drift/play';
import { SEAT_COLORS } from '../art/colors.js';
import type { Dungeon } from './rules/dungeon.js';

function add(parent: HTMLElement, className: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className }));
}

function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function describeGoal({ isSealed, foes, doors, cart, knights }: Dungeon, seat: number): string {
  if (!isSealed) return 'The seal is broken: go north to the light';
  if (knights[seat]?.isRiding) return 'Ram them! Grab to get out';
  const left = `${foes.length} ${foes.length === 1 ? 'foe' : 'foes'} left`;
  if (doors.every(({ isBroken }) => isBroken)) return left;
  return `${left} · ${cart ? 'take the cart' : 'break the door'}`;
}

function describeBanner(world: Dungeon, seat: number): string[] {
  const { phase, progress, endedAt, time, level } = world;
  if (phase === 'won') {
    const seconds = Math.round(progress.seconds + endedAt);
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return ['The Bone King is dust', `You took ${clock}. Attack to play again.`];
  }
  if (phase === 'lost') return ['You have fallen', 'The dead will wait for you'];
  if (world.knights[seat]?.ragdoll) return ['', 'You will get up if a friend holds out'];
  return time > 0 && time < 2.5 ? [level.name, ''] : ['', ''];
}

/** Health, the goal and the banners. They are HTML, so they stay sharp and screen readers can read them. */
export function createHud(layer: HTMLElement): Layer<Dungeon> {
  const root = add(layer, 'emberdeep');
  const panel = add(root, 'panel');
  const bars = SEAT_COLORS.map((color, seat) => {
    const bar = Object.assign(add(panel, 'health'), {
      role: 'meter',
      ariaLabel: `Health of player ${seat + 1}`,
    });
    bar.style.color = `#${color.toString(16)}`;
    return bar;
  });
  const goal = add(panel, 'goal');
  const banner = Object.assign(add(root, 'banner'), { role: 'status' });
  const lines = [add(banner, 'heading'), add(banner, 'text')];

  return {
    draw(world, _alpha, _frameDt, seat = 0) {
      bars.forEach((bar, i) => {
        const health = String(world.knights[i]?.health ?? 0);
        bar.hidden = !world.knights[i];
        bar.classList.toggle('own', i === seat);
        if (bar.ariaValueNow === health) return;
        bar.ariaValueNow = health;
        bar.style.setProperty('--health', `${health}%`);
      });
      write(goal, world.phase === 'playing' ? describeGoal(world, seat) : '');
      for (const [i, line] of describeBanner(world, seat).entries()) write(lines[i], line);
      if (root.dataset.phase !== world.phase) root.dataset.phase = world.phase;
    },
  };
}
