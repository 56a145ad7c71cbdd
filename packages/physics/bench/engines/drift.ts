import {
  type Body,
  boxShape,
  CharacterController,
  capsuleShape,
  compoundShape,
  hullShape,
  meshShape,
  PhysicsWorld,
  type Shape,
  sphereShape,
} from '@drift/physics';
import { CRATE_MASS, DT, type Form, FRICTION, PLAYER, type Scene, sharing, steer } from '../scenes.js';

const heading = new Float64Array(2);
const transform = new Float64Array(4);
const input = { moveX: 0.5, moveZ: 0.5, jump: false };

function shapeOf(form: Form): Shape {
  if (form.kind === 'box') return boxShape(...form.half);
  if (form.kind === 'sphere') return sphereShape(form.radius);
  if (form.kind === 'capsule') return capsuleShape(form.radius, form.halfHeight);
  if (form.kind === 'hull') return hullShape(form.points);
  if (form.kind === 'mesh') return meshShape(form);
  return compoundShape(form.parts.map(({ form, position }) => ({ shape: shapeOf(form), position })));
}

/** A scene in Drift. It is also a world, for a Session. */
export class DriftScene {
  readonly physics = new PhysicsWorld();
  readonly crates: Body[];
  private readonly players: CharacterController[];
  private tick = 0;

  constructor({ statics, crates, links = [], canSleep, players }: Scene) {
    const { physics } = this;
    const shared = sharing(shapeOf);
    for (const body of statics) {
      const { position, rotation } = body;
      physics.addBody({ type: 'static', shape: shared(body), position, rotation, friction: FRICTION });
    }
    this.crates = crates.map((body) => {
      const { position, rotation, mass = CRATE_MASS } = body;
      return physics.addBody({
        type: 'dynamic',
        shape: shared(body),
        position,
        rotation,
        mass,
        friction: FRICTION,
        canSleep,
      });
    });
    for (const { a, b, anchor, axis = [0, 1, 0], limits, swing } of links) {
      const joint = { a: this.crates[a], b: this.crates[b], anchor, axis };
      physics.addJoint(
        limits ? { type: 'hinge', ...joint, limits } : { type: 'ball', ...joint, swingLimit: swing },
      );
    }
    this.players = players.map((position) => {
      const player = new CharacterController({ maxSpeed: PLAYER.speed });
      player.teleport(...position);
      return player;
    });
  }

  update(): void {
    const { physics, players, crates } = this;
    for (let i = 0; i < players.length; i++) {
      heading[0] = players[i].x;
      heading[1] = players[i].z;
      steer(this.tick, i, heading);
      input.moveX = heading[0];
      input.moveZ = heading[1];
      players[i].move(physics, DT, input);
    }
    physics.step(DT);
    for (let i = 0; players.length > 0 && i < crates.length; i++) {
      crates[i].getPosition(transform);
      crates[i].getRotation(transform);
    }
    this.tick++;
  }
}
