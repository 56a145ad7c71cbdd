import { type Vec3, vec3 } from '@drift/math/vectors';
import type { Tick } from './actions.js';
import type { Arena } from './arena.js';
import type { Cart } from './cart.js';
import { Fighter, nearest, toward } from './fighter.js';
import { TILE, tileAt } from './maps.js';
import type { Prop } from './prop.js';
import type { Stage } from './stage.js';

const COMBO = ['Slash', 'Backslash', 'Chop'] as const;
const GRAB_REACH = 1.9;
/** Seconds on the floor before a knight gets up, if a friend still stands. */
const REVIVAL = 5;

type World = Arena & { props: Prop[] };

/** A player. */
export class Knight extends Fighter {
  held: Prop | null = null;
  swings = 0;
  swungAt = 0;
  /** A press made during an action waits for its end. */
  next: 'attack' | 'roll' | null = null;

  /** `foothold` is the last firm ground that it stood on. */
  constructor(
    public foothold: Vec3,
    readonly cart: Cart | null,
  ) {
    super('knight', foothold);
  }

  get stance(): string | null {
    return this.held ? 'Carry' : null;
  }

  get isRiding(): boolean {
    return !!this.cart?.berthOf(this);
  }

  /** What the grab button would take now. */
  withinGrasp({ props }: World): Prop | Cart | null {
    const { cart } = this;
    if (this.held || this.isRiding || this.ragdoll) return null;
    if (cart && vec3.distance(cart.place, this.place) < GRAB_REACH + 0.7) return cart;
    const loose = props.filter(({ body }) => body.alive && body.type === 'dynamic');
    return nearest(loose, this.place, GRAB_REACH);
  }

  update(world: World, input: Tick['input'], dt: number): void {
    if (this.ragdoll) {
      if (world.time > this.hurtAt + REVIVAL && world.standing.length > 0) this.getUp(world);
      return;
    }
    const stick = vec3.truncate([input.axis('moveX'), 0, input.axis('moveY')], 1);
    if (input.pressed('roll') && !this.isRiding) this.next = 'roll';
    else if (input.pressed('attack') || (input.down('attack') && !this.action)) this.next ??= 'attack';
    if (input.pressed('grab')) this.grab(world, stick);
    if (!this.action) this.beginNext(world, stick);

    const from = this.actionTime;
    const landed = this.act(world, dt);
    if (landed === 'Throw') this.release(world);
    else if (landed === 'Roll') world.mark('roll', this.place);
    else if (landed) this.strike(world, landed === 'Chop');

    if (this.isRiding) this.cart?.steer(this, stick, input.down('roll'));
    else this.run(world, stick, from, dt);
  }

  /** `from` is the time of its action before this step. */
  private run(world: World, stick: Vec3, from: number, dt: number): void {
    if (!this.action) this.turn(stick, dt);
    let move = vec3.scale(stick, this.traits.speed * (this.action ? 0.55 : this.held ? 0.8 : 1));
    if (this.action === 'Roll') {
      const options = { loop: false, heading: this.heading };
      move = vec3.divScalar(
        world.figures.knight.roll.between(from, this.actionTime, options).translation,
        dt,
      );
    }
    this.walk(world, dt, { moveX: move[0], moveZ: move[2] });
    this.held?.body.moveTo(vec3.add(this.place, [0, 1.35, 0]));
    this.mindTheChasm(world);
  }

  override hurt(world: Stage, damage: number, push: Vec3): void {
    const isSafe = this.action === 'Roll' || world.time < this.hurtAt + 0.5 || world.phase !== 'playing';
    if (!isSafe) super.hurt(world, damage, push);
  }

  protected override fall(world: Stage, push: Vec3): void {
    this.letGo(world);
    super.fall(world, push);
  }

  /** Drops what it holds, and leaves the cart. */
  letGo(world: Stage): void {
    this.held?.drop();
    this.held = null;
    if (this.isRiding) this.cart?.alight(world, this);
  }

  private beginNext(world: World, stick: Vec3): void {
    if (this.next === 'roll') {
      this.letGo(world);
      this.turn(stick);
      this.begin('Roll');
    } else if (this.next === 'attack' && this.held) this.beginThrow(world, stick);
    else if (this.next === 'attack') {
      if (world.time > this.swungAt + 0.8) this.swings = 0;
      this.swungAt = world.time;
      this.aim(world, stick, 4);
      this.begin(COMBO[this.swings++ % COMBO.length]);
      world.mark('swing', this.place);
    }
    this.next = null;
  }

  /** Faces the nearest foe on the side that the stick points to, so that a thumb need not be exact. */
  private aim(world: World, stick: Vec3, range: number): void {
    const { place } = this;
    const ahead = world.foes.filter((foe) => vec3.dot(toward(place, foe.place), stick) >= 0);
    const foe = nearest(ahead, place, range);
    this.turn(foe ? toward(place, foe.place) : stick);
  }

  // #region sword
  private strike(world: World, isChop: boolean): void {
    const { place, facing, traits } = this;
    const isHit = (target: Vec3, radius: number): boolean =>
      vec3.distance(place, target) < traits.reach + radius && vec3.dot(toward(place, target), facing) > 0.1;
    for (const foe of world.foes) {
      if (!isHit(foe.place, foe.walker.radius) || !world.isOpenBetween(place, foe.place)) continue;
      const damage = traits.damage * (isChop ? 2 : 1) + world.random.int(-2, 3);
      foe.hurt(world, damage, vec3.scale(toward(place, foe.place), isChop ? 4.5 : 1.5));
    }
    world.batter(place, (target) => isHit(target, 0), 1);
  }
  // #endregion sword

  private grab(world: World, stick: Vec3): void {
    const thing = this.withinGrasp(world);
    if (this.isRiding) this.cart?.alight(world, this, stick);
    else if (this.action === 'Roll' || this.action === 'Throw') return;
    else if (this.held) this.beginThrow(world, stick);
    else if (thing) {
      this.action = null;
      if ('board' in thing) thing.board(this);
      else {
        this.held = thing;
        thing.lift();
      }
      world.mark('lift', this.place);
    }
  }

  private beginThrow(world: World, stick: Vec3): void {
    this.aim(world, stick, 10);
    this.begin('Throw');
  }

  private release(world: World): void {
    const { place, facing } = this;
    const inLine = world.foes.filter((foe) => vec3.dot(toward(place, foe.place), facing) > 0.9);
    const foe = nearest(inLine, place, 10);
    this.held?.launch(world, foe?.place ?? vec3.addScaled(place, facing, 6));
    this.held = null;
  }

  private mindTheChasm(world: World): void {
    const { x, y, z, grounded } = this.walker;
    if (grounded && tileAt(world.level.map, x, z) === '.') {
      this.foothold = [TILE * Math.round(x / TILE), 0, TILE * Math.round(z / TILE)];
    }
    if (y > -4) return;
    this.letGo(world);
    this.returnToFoothold();
    this.hurt(world, 15, [0, 0, 0]);
  }

  private getUp(world: World): void {
    this.ragdoll?.remove();
    this.ragdoll = null;
    this.health = this.traits.health / 2;
    this.returnToFoothold();
    world.mark('heal', this.place, this.health);
  }

  private returnToFoothold(): void {
    this.walker.teleport(vec3.add(this.foothold, [0, 1, 0]));
  }
}
