import { type Vec3, vec3 } from '@drift/math/vectors';
import { type Agent, createAgent } from '@drift/navigation';
import type { Arena } from './arena.js';
import { Fighter, type Kind, nearest, toward } from './fighter.js';
import type { Stage } from './stage.js';

/** How far away it hears a knight, through walls too. */
const HEARING = 8.5;
/** The last few hear everything, so that nobody has to search the level for them. */
const STRAGGLERS = 2;
/** The share of its health that it gains for each knight after the first. */
const TOUGHNESS = 0.5;
const STILL = { moveX: 0, moveZ: 0 };

/** A foe. It sleeps until it hears a knight, finds its way to the nearest, and strikes after a wind-up. */
export class Skeleton extends Fighter {
  readonly agent: Agent;
  isAwake = false;
  restsUntil = 0;
  fullHealth = this.health;

  constructor(
    readonly id: number,
    kind: Kind,
    place: Vec3,
  ) {
    super(kind, place);
    this.agent = createAgent(this.walker, { speed: 0, stopDistance: 0.75 * this.traits.reach });
  }

  get stance(): string | null {
    return this.isAwake ? null : 'Sleep';
  }

  /** The circle that its blow covers. The view shows it during the wind-up. */
  get blow(): { centre: Vec3; radius: number } {
    const { reach } = this.traits;
    return { centre: vec3.addScaled(this.place, this.facing, 0.5 * reach), radius: 0.6 * reach };
  }

  // #region chase
  update(world: Arena, dt: number): void {
    const hearsAll = this.isAwake || world.foes.length <= STRAGGLERS;
    const prey = nearest(world.standing, this.place, hearsAll ? Infinity : HEARING);
    if (prey && !this.isAwake) this.wake(world);
    if (!this.isAwake && this.walker.body) return;
    this.agent.goal = prey?.walker ?? null;

    if (this.act(world, dt)) this.strike(world);
    const isClose = prey && vec3.distance(prey.place, this.place) < 0.9 * this.traits.reach;
    const isReady = !this.action && world.time > this.restsUntil;
    if (isClose && isReady && world.isOpenBetween(this.place, prey.place)) {
      this.turn(toward(this.place, prey.place));
      this.begin('Smash');
    }
    const move = this.action ? STILL : this.agent.move;
    this.turn([move.moveX, 0, move.moveZ], dt / 2);
    this.walk(world, dt, move);
    if (this.walker.y < -1.5) this.hurt(world, this.health, [0, 0, 0]);
  }
  // #endregion chase

  override hurt(world: Stage, damage: number, push: Vec3): void {
    if (!this.isAwake) this.wake(world);
    // Only the small ones can be put off their stroke, and only early in it.
    if (this.kind === 'skeleton' && this.actionTime < 0.4) this.action = null;
    super.hurt(world, damage, push);
  }

  private wake(world: Stage): void {
    this.isAwake = true;
    this.health = this.fullHealth = Math.round(this.health * (1 + TOUGHNESS * (world.partySize - 1)));
    this.agent.speed = this.traits.speed * world.random.range(0.9, 1.1);
    world.mark('wake', this.place);
  }

  private strike(world: Arena): void {
    const { centre, radius } = this.blow;
    this.restsUntil = world.time + world.random.range(0.6, 1.2);
    world.mark(this.kind === 'skeleton' ? 'swing' : 'slam', centre);
    for (const knight of world.standing) {
      if (vec3.distance(knight.place, centre) > radius + knight.walker.radius) continue;
      if (!world.isOpenBetween(this.place, knight.place)) continue;
      knight.hurt(world, this.traits.damage, vec3.scale(this.facing, 3 * this.traits.size));
    }
  }
}
