import { type Body, type CharacterController, PhysicsWorld } from '@drift/physics';
import { restart, type Step, type World, type WorldSetup } from '@drift/sim';
import { groundAt, ORB_COUNT } from './arena.js';
import type { GameEvent } from './events.js';
import { layOutRound } from './layout.js';
import { addCrate, addFerry, addFloorAndWalls, addOrbSensor, addSeesaw, steerFerry } from './level.js';
import { Runner } from './runner.js';

/** So that a player who is still hammering jump does not skip the result. */
const RESULT_SECONDS = 1;
const COUNTDOWN_SECONDS = 10;

export interface Orb {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** The height of the ground beneath it. */
  readonly ground: number;
  readonly sensor: Body;
  taken: boolean;
}

/** What one round hands to the next. */
interface Carry {
  round?: number;
  /** Who is playing. */
  seats?: boolean[];
}

/** One round: gather every orb before the clock runs out. With several players, most orbs wins. */
export class OrbRun implements World<GameEvent> {
  readonly physics = new PhysicsWorld();
  readonly round: number;
  /** One for each seat; `null` while it is empty. */
  readonly runners: (Runner | null)[];
  readonly scores: number[];
  readonly orbs: Orb[];
  readonly crates: Body[];
  readonly ferry: Body;
  readonly seesaw: Body;
  readonly timeLimit: number;
  timeLeft = 0;
  phase: 'playing' | 'won' | 'lost' = 'playing';
  gathered = 0;
  ticks = 0;
  ticksSinceResult = 0;
  /** Whether the result has been up long enough for a jump to start the next round. */
  mayContinue = false;

  constructor({ seed = 0, players = 1, carry }: Partial<WorldSetup> = {}) {
    const { round = 1, seats = [true] } = (carry ?? {}) as Carry;
    if (!Number.isInteger(round) || round < 1) {
      throw new RangeError(`OrbRun: round must be a whole number from 1, got ${round}`);
    }
    const { physics } = this;
    const layout = layOutRound(round, seed);
    addFloorAndWalls(physics);
    this.round = round;
    this.timeLeft = this.timeLimit = layout.seconds;
    this.ferry = addFerry(physics);
    this.seesaw = addSeesaw(physics);
    this.crates = layout.crates.map((place) => addCrate(physics, place));
    this.orbs = layout.orbs.map(([x, y, z]) => ({
      x,
      y,
      z,
      ground: groundAt(x, z),
      sensor: addOrbSensor(physics, [x, y, z]),
      taken: false,
    }));
    this.runners = Array.from({ length: players }, (_, seat) => (seats[seat] ? new Runner(seat) : null));
    this.scores = this.runners.map(() => 0);
  }

  // #region update
  update(step: Step<GameEvent>): void {
    this.ticks++;
    this.seatPlayers(step);
    steerFerry(this.ferry, this.ticks, step.dt);
    for (const runner of this.runners) runner?.move(this.physics, step, this.phase === 'playing');
    this.physics.step(step.dt);
    this.readTouches(step);
    if (this.phase === 'playing') this.runClock(step);
    else this.awaitNextRound(step);
  }
  // #endregion update

  /** The first seat's character. */
  get player(): CharacterController | undefined {
    return this.runners[0]?.character;
  }

  /** How often the first seat has jumped in this round. */
  get jumps(): number {
    return this.runners[0]?.jumps ?? 0;
  }

  /** The seats with the most orbs, among those who are here. */
  get leaders(): number[] {
    const seats = this.runners.flatMap((runner) => runner?.seat ?? []);
    const best = Math.max(...seats.map((seat) => this.scores[seat]));
    return seats.filter((seat) => this.scores[seat] === best);
  }

  /** The seat with the most orbs, or `null` in a tie. */
  get winner(): number | null {
    const { leaders } = this;
    return leaders.length === 1 ? leaders[0] : null;
  }

  private seatPlayers(step: Step<GameEvent>): void {
    for (let seat = 0; seat < this.runners.length; seat++) {
      const runner = this.runners[seat];
      if (step.inputs[seat].present === (runner !== null)) continue;
      runner?.character.remove();
      const joiner = runner ? null : new Runner(seat);
      this.runners[seat] = joiner;
      this.scores[seat] = 0;
      if (joiner) step.emit({ type: 'join', seat, at: joiner.feet() });
    }
  }

  private readTouches(step: Step<GameEvent>): void {
    const { events } = this.physics;
    for (let i = 0; i < events.count; i++) {
      const touch = events.at(i);
      if (touch.sensor && touch.type === 'begin') this.gather(step, touch.a, touch.b);
      if (touch.type === 'impulse')
        step.emit({ type: 'bump', at: [...touch.point], strength: touch.impulse });
    }
  }

  // #region gather
  private gather(step: Step<GameEvent>, sensor: Body, visitor: Body): void {
    const orb = this.orbs.find((it) => it.sensor === sensor);
    const seat = this.runners.findIndex((runner) => runner?.character.body === visitor);
    if (!orb || orb.taken || seat < 0 || this.phase !== 'playing') return;
    orb.taken = true;
    this.physics.removeBody(sensor);
    this.scores[seat]++;
    step.emit({ type: 'orb', seat, at: [orb.x, orb.y, orb.z], gathered: ++this.gathered });
  }
  // #endregion gather

  // #region clock
  private runClock(step: Step<GameEvent>): void {
    const secondsShown = Math.ceil(this.timeLeft);
    this.timeLeft = Math.max(this.timeLimit - this.ticks * step.dt, 0);
    if (this.gathered === ORB_COUNT || this.timeLeft === 0) {
      this.phase = this.gathered === ORB_COUNT ? 'won' : 'lost';
      step.emit({ type: this.phase });
    } else if (this.timeLeft <= COUNTDOWN_SECONDS && Math.ceil(this.timeLeft) < secondsShown) {
      step.emit({ type: 'countdown' });
    }
  }

  private awaitNextRound(step: Step<GameEvent>): void {
    this.mayContinue = ++this.ticksSinceResult * step.dt >= RESULT_SECONDS;
    if (!this.mayContinue || !step.inputs.some(pressedJump)) return;
    restart({
      round: this.phase === 'won' ? this.round + 1 : this.round,
      seats: step.inputs.map((input) => input.present),
    } satisfies Carry);
  }
  // #endregion clock
}

function pressedJump(input: Step['input']): boolean {
  return input.pressed('jump');
}
