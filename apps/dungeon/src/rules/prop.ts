import { type Vec3, vec3 } from '@drift/math/vectors';
import { type Body, cylinderShape, type PhysicsWorld } from '@drift/physics';
import type { Arena } from './arena.js';
import { toward } from './fighter.js';
import { MOVING } from './layers.js';

const PROPS = {
  pot: { shape: cylinderShape(0.33, 0.35), mass: 6, damage: 25 },
  barrel: { shape: cylinderShape(0.42, 0.5), mass: 30, damage: 45 },
  keg: { shape: cylinderShape(0.38, 0.42), mass: 15, damage: 10 },
};
export type PropKind = keyof typeof PROPS;

const THROW_SPEED = 13;
const BLAST_RADIUS = 4.5;

/** Something to throw. A pot shatters, a barrel bowls on, and a keg of powder explodes. */
export class Prop {
  readonly body: Body;
  isFlying = false;
  explodesAt = Infinity;

  constructor(
    physics: PhysicsWorld,
    readonly kind: PropKind,
    [x, , z]: Vec3,
  ) {
    const { shape, mass } = PROPS[kind];
    const options = { shape, mass, layer: MOVING, rollingResistance: 0.15, contactEvents: true };
    this.body = physics.addBody({ type: 'dynamic', position: [x, 0.5, z], ...options });
  }

  get place(): Vec3 {
    return this.body.getPosition();
  }

  // #region throw
  lift(): void {
    this.isFlying = false;
    this.body.setType('kinematic');
    this.body.setAngularVelocity(0, 0, 0);
    this.body.mask = 0;
  }

  drop(): void {
    this.body.setType('dynamic');
    this.body.mask = -1;
  }

  launch(world: Arena, target: Vec3): void {
    const way = vec3.subtract(target, this.place);
    const seconds = vec3.length(way) / THROW_SPEED;
    this.drop();
    this.body.setVelocity(vec3.add(vec3.divScalar(way, seconds), [0, (9.81 * seconds) / 2, 0]));
    this.body.setAngularVelocity(vec3.cross([0, 7, 0], vec3.normalize(way)));
    this.isFlying = true;
    world.mark('swing', this.place);
  }
  // #endregion throw

  /** It has run into another body. */
  touch(world: Arena, other: Body): void {
    if (!this.isFlying || world.standing.some(({ walker }) => walker.body === other)) return;
    const foe = world.foes.find(({ walker }) => walker.body === other);
    foe?.hurt(world, PROPS[this.kind].damage, vec3.scale(toward(this.place, foe.place), 5));
    if (this.kind === 'pot') this.shatter(world);
    else if (this.kind === 'keg') this.explodesAt = world.time;
    else world.mark('knock', this.place);
  }

  /** A sword or a blast has struck it. */
  strike(world: Arena, direction: Vec3, strength: number): void {
    if (this.kind === 'keg') this.explodesAt = Math.min(this.explodesAt, world.time + 1.5 / strength);
    if (this.body.type !== 'dynamic') return;
    if (this.kind === 'pot') this.shatter(world);
    else {
      this.body.setVelocity(vec3.addScaled([0, 2, 0], direction, 6));
      world.mark('knock', this.place);
    }
  }

  update(world: Arena): void {
    if (this.isFlying && vec3.length(this.body.getVelocity()) < 2) this.isFlying = false;
    if (world.time >= this.explodesAt) this.explode(world);
    else if (this.body.y < -8) world.physics.removeBody(this.body);
  }

  private shatter(world: Arena): void {
    const { place } = this;
    world.mark('shatter', place);
    if (world.random() < 0.5) world.dropHeart(place);
    world.physics.removeBody(this.body);
  }

  private explode(world: Arena): void {
    const { place } = this;
    const isHit = (target: Vec3): boolean => vec3.distance(place, target) < BLAST_RADIUS;
    world.physics.removeBody(this.body);
    world.mark('blast', place);
    for (const fighter of [...world.foes, ...world.standing]) {
      if (!isHit(fighter.place) || !world.isOpenBetween(place, fighter.place)) continue;
      fighter.hurt(world, fighter.kind === 'knight' ? 15 : 70, vec3.scale(toward(place, fighter.place), 6));
    }
    world.batter(place, isHit, 6);
  }
}
