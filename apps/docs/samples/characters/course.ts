import { cos, sin } from '@drift/math';
import {
  type Body,
  boxShape,
  CharacterController,
  hullShape,
  meshShape,
  PhysicsWorld,
  type Vec3,
} from '@drift/physics';
import type { Step } from '@drift/sim';

export const DECK_HEIGHT = 2;
const START: Vec3 = [-2.5, 1, 6];

/** The triangles of a ramp 2.4 m wide that rises to the deck's edge over `run` metres. */
function ramp(x: number, run: number): { positions: number[] } {
  const side = (across: number): Vec3[] => [
    [across, 0, run - 2],
    [across, DECK_HEIGHT, -2],
    [across, 0, -2],
  ];
  const [left, right] = [side(x - 1.2), side(x + 1.2)];
  const slope = [left[0], right[0], right[1], left[0], right[1], left[1]];
  return { positions: [...slope, ...left, right[0], right[2], right[1]].flat() };
}

/** Hills, 24 m square, whose near edge is level with the deck. */
function hills(): { positions: number[]; indices: number[] } {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= 48; row++) {
    for (let column = 0; column <= 48; column++) {
      const [x, z] = [column / 2 - 14.5, -14 - row / 2];
      const swell = Math.min(1, row / 12) * (1 + sin(0.55 * x) * cos(0.5 * z));
      positions.push(x, DECK_HEIGHT + 1.1 * swell, z);
      const at = row * 49 + column;
      if (row < 48 && column < 48) indices.push(at, at + 1, at + 49, at + 1, at + 50, at + 49);
    }
  }
  return { positions, indices };
}

export const GENTLE_RAMP = ramp(-2.5, 3.5);
export const STEEP_RAMP = ramp(0.5, 1.15);
export const HILLS = hills();

export class Course {
  readonly physics = new PhysicsWorld();
  readonly player = new CharacterController();
  readonly lift: Body;
  readonly ferry: Body;

  constructor() {
    const { physics } = this;
    const add = (type: Body['type'], position: Vec3, half: Vec3): Body =>
      physics.addBody({ type, position, shape: boxShape(...half) });
    add('static', [0, -0.5, 1.5], [10, 0.5, 7.5]);
    add('static', [-3, DECK_HEIGHT / 2, -4], [5, DECK_HEIGHT / 2, 2]);
    for (let step = 1; step < 8; step++) {
      add('static', [-5.5, step / 8, 1.375 - 0.45 * step], [1.2, step / 8, 0.225]);
    }
    for (const { positions } of [GENTLE_RAMP, STEEP_RAMP]) {
      physics.addBody({ type: 'static', shape: hullShape(positions) });
    }
    physics.addBody({ type: 'static', shape: meshShape(HILLS) });
    this.lift = add('kinematic', [3.3, 0, -4], [1.25, 0.1, 1.5]);
    this.ferry = add('kinematic', [-2.5, DECK_HEIGHT - 0.15, -7.3], [1.5, 0.15, 1.25]);
    add('kinematic', [6.5, 0.1, 2], [1.7, 0.1, 1.7]).setAngularVelocity(0, 1, 0);
    for (const x of [0.5, 2]) add('dynamic', [x, 0.5, 3.5], [0.5, 0.5, 0.5]);
    this.player.teleport(...START);
  }

  // #region update
  update({ dt, tick, input }: Step): void {
    const { physics, player } = this;
    // From 0 to 1 and back, with a pause at each end.
    const phase = Math.max(0, Math.min(1, 0.5 - 0.65 * cos(tick * dt)));
    this.lift.moveTo(3.3, phase * (DECK_HEIGHT - 0.1), -4);
    this.ferry.moveTo(-2.5, DECK_HEIGHT - 0.15, -7.3 - 5.4 * phase);

    player.move(physics, dt, {
      moveX: 6 * input.axis('moveX'),
      moveZ: 6 * input.axis('moveY'),
      jump: input.down('jump'),
    });
    physics.step(dt);

    if (player.y < -10) player.teleport(...START);
  }
  // #endregion update
}
