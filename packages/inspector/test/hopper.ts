import { Controls } from '@drift/input';
import { restart } from '@drift/sim';

/** A small game whose rules can be "edited" by building it with other numbers. */
export function hopperGame({ jumpSpeed = 5, breaksAt = -1, carry = undefined } = {}) {
  const world = ({ restarts }) => ({
    round: restarts,
    age: 0,
    position: [0, 0, 0],
    rise: 0,
    lamp: false,
    '<b>key</b>': '<img src=x onerror="window.injected=1">',
    update({ input, dt, emit }) {
      if (this.age++ === breaksAt) throw new Error('a bad edit');
      if (input.pressed('crash')) throw new Error('<i>crashed</i>');
      if (input.pressed('again')) restart(carry);
      if (input.pressed('jump') && this.position[1] === 0) {
        this.rise = jumpSpeed;
        emit({ type: '<u>jump</u>' });
      }
      this.lamp = input.down('lamp');
      this.position[0] += 3 * input.axis('moveX') * dt;
      this.position[1] = Math.max(0, this.position[1] + this.rise * dt);
      this.rise = this.position[1] > 0 ? this.rise - 10 * dt : 0;
    },
  });
  return { name: 'hopper', version: '1', world };
}

export const hopper = hopperGame();

/** `steps` steps of walking right with `keys` held. */
export const walk = (steps, ...keys) => new Array(steps).fill(new Controls({ keys, axes: { moveX: 1 } }));
