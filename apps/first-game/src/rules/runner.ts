import { CharacterController, type PhysicsWorld, type Vec3 } from '@drift/physics';
import type { Step } from '@drift/sim';
import type { GameEvent } from './events.js';
import { RUNNER_LAYER } from './level.js';

// #region runner
const MAX_SPEED = 7;

/** One player's character. */
export class Runner {
  readonly character = new CharacterController({
    maxSpeed: MAX_SPEED,
    jumpSpeed: 7,
    pushStrength: 2,
    layer: RUNNER_LAYER,
  });
  readonly wish = { moveX: 0, moveZ: 0, jump: false };
  jumps = 0;

  constructor(readonly seat: number) {
    // Seats stand 2 m apart, to the right and left of the first in turn.
    this.character.teleport(seat % 2 === 1 ? seat + 1 : 0 - seat, 1.2, 7);
  }

  move(physics: PhysicsWorld, step: Step<GameEvent>, canSteer: boolean): void {
    const { character, wish, seat } = this;
    const input = step.inputs[seat];
    wish.moveX = canSteer ? MAX_SPEED * input.axis('moveX') : 0;
    wish.moveZ = canSteer ? MAX_SPEED * input.axis('moveY') : 0;
    wish.jump = canSteer && input.down('jump');
    character.move(physics, step.dt, wish);

    if (character.landingSpeed > 4) step.emit({ type: 'land', seat, at: this.feet() });
    if (character.jumped) {
      this.jumps++;
      step.emit({ type: 'jump', seat, at: this.feet() });
    }
  }

  feet(): Vec3 {
    const { x, y, z, halfHeight, radius } = this.character;
    return [x, y - halfHeight - radius, z];
  }
}
// #endregion runner
