import type { OrbRun } from '../rules/index.js';
import { seatColor } from '../view/palette.js';
import { element } from './element.js';
import { nameOf } from './result.js';

const HURRY_SECONDS = 10;

/** The round, the orbs, the clock and, in company, everyone's score. It touches the page only on a change. */
export class Scoreboard {
  private readonly round: HTMLElement;
  private readonly orbs: HTMLElement;
  private readonly clock: HTMLElement;
  private readonly players: HTMLElement;
  private readonly shown = { round: 0, gathered: -1, seconds: -1, seat: -1, scores: [] as number[] };

  constructor(parent: HTMLElement) {
    const pill = element('div', 'pill progress', parent);
    this.round = element('span', 'round', pill);
    this.orbs = element('span', 'orbs', pill);
    this.orbs.role = 'status';
    this.clock = element('div', 'pill clock', parent);
    this.clock.role = 'timer';
    this.players = element('div', 'players', parent);
  }

  /** Returns whether the round or anyone's score has changed. */
  update(world: OrbRun, seat: number): boolean {
    const { shown } = this;
    const seconds = Math.ceil(world.timeLeft);
    if (world.round !== shown.round) this.round.textContent = `Round ${world.round}`;
    if (world.gathered !== shown.gathered) this.showOrbs(world.gathered, world.orbs.length);
    if (seconds !== shown.seconds) this.showClock(seconds, world.timeLimit);

    let scoresChanged =
      world.round !== shown.round || seat !== shown.seat || world.scores.length !== shown.scores.length;
    shown.scores.length = world.scores.length;
    for (let other = 0; other < world.scores.length; other++) {
      const score = world.runners[other] ? world.scores[other] : -1;
      scoresChanged ||= score !== shown.scores[other];
      shown.scores[other] = score;
    }
    shown.round = world.round;
    shown.gathered = world.gathered;
    shown.seconds = seconds;
    shown.seat = seat;
    if (scoresChanged) this.showPlayers();
    return scoresChanged;
  }

  private showOrbs(gathered: number, total: number): void {
    while (this.orbs.childElementCount < total) element('span', '', this.orbs);
    for (const [index, pip] of [...this.orbs.children].entries())
      pip.classList.toggle('lit', index < gathered);
    this.orbs.ariaLabel = `${gathered} of ${total} orbs`;
  }

  private showClock(seconds: number, limit: number): void {
    this.clock.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
    this.clock.classList.toggle('hurry', seconds <= HURRY_SECONDS);
    this.clock.style.setProperty('--left', `${(100 * seconds) / limit}%`);
  }

  private showPlayers(): void {
    const { scores, seat } = this.shown;
    this.players.replaceChildren();
    if (scores.length === 1) return;
    for (const [other, score] of scores.entries()) {
      if (score < 0) continue;
      const chip = element('span', 'pill', this.players, `${nameOf(other, seat)}: ${score}`);
      chip.style.setProperty('--seat', `color(srgb ${seatColor(other).join(' ')})`);
    }
  }
}
