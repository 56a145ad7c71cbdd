import { boxShape, CharacterController, PhysicsWorld } from '@drift/physics';
import { mulberry32, restart } from '@drift/sim';

/** A small yard where characters shove crates, any player may drop a new one, and any may restart. */
class CrateYard {
  physics = new PhysicsWorld();
  crates = [];
  /** Which seats have pushed the first crate. */
  pushers = [];

  constructor({ seed, restarts, players, carry = 0 }) {
    this.random = mulberry32(seed + restarts);
    this.jumps = carry;
    this.characters = Array(players).fill(null);
    this.physics.addBody({ type: 'static', shape: boxShape(5, 0.5, 5), position: [0, -0.5, 0] });
    for (const side of [-4.5, 4.5]) {
      this.physics.addBody({ type: 'static', shape: boxShape(0.5, 9, 5), position: [side, 9, 0] });
      this.physics.addBody({ type: 'static', shape: boxShape(5, 9, 0.5), position: [0, 9, side] });
    }
    this.addCrate([0, 0.5, 0]);
    this.addCrate([0.1, 1.5, 0]);
  }

  addCrate(position) {
    this.crates.push(
      this.physics.addBody({
        type: 'dynamic',
        shape: boxShape(0.5, 0.5, 0.5),
        position,
        mass: 10,
        contactEvents: true,
      }),
    );
    if (this.crates.length > 4) this.physics.removeBody(this.crates.splice(2, 1)[0]);
  }

  update(step) {
    step.inputs.forEach((input, seat) => {
      if (!input.present) {
        this.characters[seat]?.remove();
        this.characters[seat] = null;
        return;
      }
      if (!this.characters[seat]) {
        this.characters[seat] = new CharacterController({ maxSpeed: 5, jumpSpeed: 6 });
        this.characters[seat].teleport([-2, 2, 0, 0][seat], 0.91, [0, 0, -2, 2][seat]);
      }
      const wish = { moveX: 5 * input.axis('x'), moveZ: 5 * input.axis('z'), jump: input.down('jump') };
      this.characters[seat].move(this.physics, step.dt, wish);
      if (input.pressed('jump')) step.emit({ type: 'jump', seat, count: ++this.jumps });
      if (input.pressed('crate')) this.addCrate([this.random.range(-3, 3), 4, this.random.range(-3, 3)]);
    });
    this.physics.step(step.dt);
    for (const { type, a, b, point } of this.physics.events) {
      if (type !== 'begin') continue;
      step.emit({ type: 'touch', at: [...point] });
      const other = a === this.crates[0] ? b : b === this.crates[0] ? a : null;
      const seat = this.characters.findIndex((character) => character?.body === other);
      if (seat >= 0 && !this.pushers.includes(seat)) this.pushers.push(seat);
    }
    if (step.inputs.some((input) => input.pressed('restart'))) restart(this.jumps);
  }
}

export const crateYard = {
  name: 'crate-yard',
  version: '1',
  registry: { CrateYard },
  world: (setup) => new CrateYard(setup),
};
