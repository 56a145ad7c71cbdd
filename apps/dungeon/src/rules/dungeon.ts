import type { Vec3 } from '@drift/math/vectors';
import { steer } from '@drift/navigation';
import { type Body, boxShape } from '@drift/physics';
import { restart } from '@drift/sim';
import type { Tick } from './actions.js';
import type { Arena } from './arena.js';
import { type Figures, LEVELS, type Level } from './assets.js';
import { addBridge } from './bridge.js';
import { Cart } from './cart.js';
import { Door } from './door.js';
import { nearest, toward } from './fighter.js';
import { Knight } from './knight.js';
import { SOLID } from './layers.js';
import { blocksOf, placesOf, stoneOf } from './maps.js';
import { Prop } from './prop.js';
import { Skeleton } from './skeleton.js';
import { type Ending, Stage } from './stage.js';

/** What one level hands to the next. */
export interface Progress {
  depth: number;
  seconds: number;
}

const FOES = { s: 'skeleton', S: 'brute', K: 'king' } as const;
const PROPS = { p: 'pot', b: 'barrel', k: 'keg' } as const;
/** Seconds for which marks and the bones of the fallen last. */
const MARK_LIFE = 1.5;
export const BONE_LIFE = 4;
const HEART = 25;

/** One level of the game. */
export class Dungeon extends Stage implements Arena {
  /** By seat. */
  readonly knights: (Knight | undefined)[] = [];
  skeletons: Skeleton[] = [];
  props: Prop[] = [];
  hearts: Vec3[] = [];
  readonly doors: Door[];
  readonly bridges: Body[][];
  readonly cart: Cart | null;
  readonly exit: Vec3;
  isSealed = true;
  endedAt = 0;

  constructor(
    figures: Figures,
    readonly progress: Progress,
    seed: number,
  ) {
    super(figures, seed);
    const { physics } = this;
    const { map } = this.level;
    for (const { centre, half } of stoneOf(map)) {
      physics.addBody({ type: 'static', shape: boxShape(...half), position: centre, layer: SOLID });
    }
    this.doors = blocksOf(map, /D+/g, 0, 3).map((block, i) => new Door(physics, `door ${i}`, block));
    this.bridges = blocksOf(map, /=/g, 0, 0).map((block) => addBridge(physics, block));
    this.cart = placesOf(map, 'C').map((place) => new Cart(physics, place))[0] ?? null;
    [this.exit] = placesOf(map, '>');
    for (const [tile, kind] of Object.entries(PROPS)) {
      for (const place of placesOf(map, tile)) this.props.push(new Prop(physics, kind, place));
    }
    for (const [tile, kind] of Object.entries(FOES)) {
      for (const place of placesOf(map, tile))
        this.skeletons.push(new Skeleton(this.skeletons.length, kind, place));
    }
    this.join(0);
  }

  get level(): Level {
    return LEVELS[this.progress.depth];
  }

  get partySize(): number {
    return Math.max(1, this.knights.filter(Boolean).length);
  }

  get standing(): Knight[] {
    return this.knights.filter((knight): knight is Knight => !!knight && !knight.ragdoll);
  }

  get foes(): Skeleton[] {
    return this.skeletons.filter(({ ragdoll }) => !ragdoll);
  }

  // #region update
  update({ dt, inputs, emit }: Tick): void {
    const { physics, cart } = this;
    this.time += dt;
    inputs.forEach((input, seat) => {
      if (input.present) (this.knights[seat] ?? this.join(seat)).update(this, input, dt);
      else this.leave(seat);
    });

    const { foes } = this;
    const agents = [...foes, ...(cart ? [cart] : [])].map(({ agent }) => agent);
    const closed = this.doors.filter((door) => !door.isBroken).map(({ area }) => area);
    steer(this.level.paths, agents, dt, { closed });
    for (const foe of foes) foe.update(this, dt);
    cart?.drive(this, dt);
    physics.step(dt);
    cart?.carry(this);

    for (const { type, a, b } of physics.events) {
      if (type !== 'begin' || !b) continue;
      for (const prop of this.props) {
        if (prop.body.alive && (prop.body === a || prop.body === b))
          prop.touch(this, prop.body === a ? b : a);
      }
    }
    for (const prop of this.props) if (prop.body.alive) prop.update(this);
    for (const door of this.doors) door.update(this);
    this.hearts = this.hearts.filter((heart) => !this.offer(heart));
    this.sweepUp();
    this.judge(inputs.some((input) => input.pressed('attack')));
    for (const mark of this.marks) if (mark.time === this.time) emit(mark);
  }
  // #endregion update

  batter(from: Vec3, isHit: (place: Vec3) => boolean, strength: number): void {
    for (const prop of this.props) {
      if (prop.body.alive && isHit(prop.place)) prop.strike(this, toward(from, prop.place), strength);
    }
    for (const door of this.doors) door.strike(this, isHit, toward(from, door.place), strength);
  }

  dropHeart(place: Vec3): void {
    const floor = this.level.paths.closestPoint(place);
    if (floor) this.hearts.push([floor[0], 0.6, floor[2]]);
  }

  /** A latecomer appears where the party is. */
  private join(seat: number): Knight {
    const [x, , z] = this.standing[0]?.foothold ?? placesOf(this.level.map, '@')[0];
    const knight = new Knight([x + (seat % 2 ? 0.45 : -0.45), 0, z + (seat < 2 ? -0.45 : 0.45)], this.cart);
    this.knights[seat] = knight;
    return knight;
  }

  private leave(seat: number): void {
    const knight = this.knights[seat];
    if (!knight) return;
    knight.letGo(this);
    knight.walker.remove();
    knight.ragdoll?.remove();
    this.knights[seat] = undefined;
  }

  /** Gives a heart to a wounded knight who is at it, and says whether one was. */
  private offer(heart: Vec3): boolean {
    const wounded = this.standing.filter(({ health, traits }) => health < traits.health);
    const knight = nearest(wounded, heart, 1.1);
    if (!knight) return false;
    const gain = Math.min(HEART, knight.traits.health - knight.health);
    knight.health += gain;
    this.mark('heal', knight.place, gain);
    return true;
  }

  private sweepUp(): void {
    this.props = this.props.filter(({ body }) => body.alive);
    for (const knight of this.standing) if (!knight.held?.body.alive) knight.held = null;
    this.marks = this.marks.filter(({ time }) => this.time < time + MARK_LIFE);
    for (const { ragdoll, hurtAt } of this.skeletons) if (this.time > hurtAt + BONE_LIFE) ragdoll?.remove();
    this.skeletons = this.skeletons.filter(({ ragdoll }) => ragdoll?.alive ?? true);
  }

  private judge(isAttackPressed: boolean): void {
    const { phase, standing, exit } = this;
    const { depth, seconds } = this.progress;
    if (phase !== 'playing') {
      if (this.time < this.endedAt + (phase === 'cleared' ? 1 : 3)) return;
      const spent = seconds + this.endedAt;
      if (phase !== 'won') restart({ depth: phase === 'lost' ? depth : depth + 1, seconds: spent });
      if (isAttackPressed) restart({ depth: 0, seconds: 0 });
    } else if (standing.length === 0 && this.knights.some(Boolean)) this.end('lost');
    else if (this.isSealed && this.foes.length === 0) {
      this.isSealed = false;
      this.mark('unsealed', exit);
    } else if (!this.isSealed && nearest(standing, exit, 1.6)) {
      this.end(depth + 1 < LEVELS.length ? 'cleared' : 'won');
    }
  }

  private end(phase: Ending): void {
    this.phase = phase;
    this.endedAt = this.time;
    this.mark(phase, this.exit);
  }
}
