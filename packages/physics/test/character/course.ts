import { boxShape, CharacterController, hullShape, meshShape, PhysicsWorld } from '@drift/physics';
import { boxCorners, boxTriangles, radians, rotate, triples, turn } from '../geometry/figures.js';

export const MATERIALS = ['boxes', 'hulls', 'meshes'];

/**
 * A world of blocks and one character. All that a test gives and reads is in the course's own frame, in which the way
 * ahead is +x; the world itself is turned by `yaw`, so that no test leans on the axes.
 */
export class Course {
  physics = new PhysicsWorld();
  player;
  material;
  dt;
  heading;

  constructor(material, { yaw = 0, rate = 60, floor = 50, ...options } = {}) {
    this.material = material;
    this.dt = 1 / rate;
    this.heading = turn([0, 1, 0], yaw);
    this.player = new CharacterController(options);
    if (floor > 0) this.block([0, -0.5, 0], [floor, 0.5, floor]);
    this.standAt(0, 0, 0);
  }

  toWorld(point) {
    return rotate(this.heading, point);
  }

  /** Where a body or character is. */
  locate({ x, y, z } = this.player) {
    return rotate([0, -this.heading[1], 0, this.heading[3]], [x, y, z]);
  }

  get x() {
    return this.locate()[0];
  }

  get z() {
    return this.locate()[2];
  }

  /** The height of the character's feet, less the gap that it keeps. */
  get feet() {
    return this.player.y - this.player.halfHeight - this.player.radius - 0.001;
  }

  standAt(x, y, z, player = this.player) {
    player.teleport(...this.toWorld([x, y + player.halfHeight + player.radius + 0.001, z]));
  }

  /** Adds a block, tipped up towards +x by `pitch` degrees. Hulls and meshes have their rotation baked in, in float32. */
  block(centre, half, { pitch = 0, yaw = 0, ...options } = {}) {
    const place = (point) =>
      this.toWorld(rotate(turn([0, 1, 0], yaw), rotate(turn([0, 0, 1], pitch), point)));
    const bake = (points) => Float32Array.from(triples(points).flatMap(place));
    const body = { type: 'static', position: this.toWorld(centre), ...options };
    if (this.material === 'meshes' && body.type !== 'dynamic') {
      return this.physics.addBody({ ...body, shape: meshShape(bake(boxTriangles(half, 3))) });
    }
    if (this.material !== 'boxes')
      return this.physics.addBody({ ...body, shape: hullShape(bake(boxCorners(...half))) });
    const [, sinYaw, , cosYaw] = turn(
      [0, 1, 0],
      yaw + (360 / Math.PI) * Math.atan2(this.heading[1], this.heading[3]),
    );
    const [, , sinPitch, cosPitch] = turn([0, 0, 1], pitch);
    const rotation = [sinYaw * sinPitch, sinYaw * cosPitch, cosYaw * sinPitch, cosYaw * cosPitch];
    return this.physics.addBody({ ...body, shape: boxShape(...half), rotation });
  }

  /** A platform from `x` onward, whose top is at `height`. */
  ledge(x, height, length = 40) {
    return this.block([x + length / 2, height / 2 - 0.5, 0], [length / 2, height / 2 + 0.5, 40]);
  }

  /** A ramp whose surface starts at (x, y) and runs on for `length`. */
  ramp(x, y, pitch, length = 40) {
    const [sin, cos] = [Math.sin(radians(pitch)), Math.cos(radians(pitch))];
    const centre = [x + (cos * length) / 2 + sin * 0.5, y + (sin * length) / 2 - cos * 0.5, 0];
    return this.block(centre, [length / 2, 0.5, 40], { pitch });
  }

  stairs(x, count, riser, tread) {
    for (let i = 0; i < count; i++) this.ledge(x + i * tread, (i + 1) * riser, 20 - i * tread);
  }

  crate(x, mass, options = {}) {
    return this.block([x, 0.5, 0], [0.5, 0.5, 0.5], { type: 'dynamic', mass, ...options });
  }

  move({ x = 0, z = 0, jump = false } = {}, player = this.player) {
    const [moveX, , moveZ] = this.toWorld([x, 0, z]);
    player.move(this.physics, this.dt, { moveX, moveZ, jump });
  }

  tick(input = {}) {
    this.move(input);
    this.physics.step(this.dt);
  }

  /** Holds an input, and returns what `read` gave after each tick. */
  run(seconds, input = {}, read = () => undefined) {
    return Array.from({ length: Math.round(seconds / this.dt) }, () => {
      this.tick(input);
      return read();
    });
  }

  /** Holds an input until `done`, and returns the ticks that took, or Infinity after 30 s. */
  until(input, done) {
    for (let ticks = 1; ticks * this.dt < 30; ticks++) {
      this.tick(input);
      if (done()) return ticks;
    }
    return Infinity;
  }
}

/** Every combination of the values, as objects. */
function combinations(choices) {
  return Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((chosen) => values.map((value) => ({ ...chosen, [name]: value }))),
    [{}],
  );
}

/** Tries at most this many combinations. every-combination.ci.test.ts lifts the limit. */
export const sweepLimit = { cases: 9 };

/** Runs `check` on combinations of the values, and names the one that fails. */
export function sweep(choices, check) {
  const all = combinations(choices);
  // A prime stride visits no combination twice, and varies every value.
  const some = all.slice(0, sweepLimit.cases).map((_, i) => all[(i * 101) % all.length]);
  for (const chosen of some) {
    try {
      check(chosen);
    } catch (error) {
      error.message = `${JSON.stringify(chosen)}: ${error.message}`;
      throw error;
    }
  }
}

export const spread = (values) => Math.max(...values) - Math.min(...values);
export const differences = (values) => values.slice(1).map((value, i) => value - values[i]);

/** A walk at `speed` that is `angle` degrees off the way ahead. */
export const heading = (speed, angle) => ({
  x: speed * Math.cos(radians(angle)),
  z: speed * Math.sin(radians(angle)),
});
