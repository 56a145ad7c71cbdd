import { restart } from '@drift/sim';

/** Players on a line. `boom` throws, and `again` starts a round that carries its number. */
export class Walk {
  constructor({ players, carry }) {
    this.round = carry ?? 0;
    this.places = new Array(players).fill(null);
    this.yaw = 0;
    this.jumps = 0;
  }

  update({ inputs, input, emit }) {
    inputs.forEach((held, seat) => {
      this.places[seat] = held.present ? (this.places[seat] ?? 0) + held.axis('moveX') : null;
      if (held.pressed('boom')) throw new Error('<b>planted</b>');
      if (!held.pressed('jump')) return;
      this.jumps++;
      emit({ seat });
    });
    this.yaw = input.axis('yaw');
    if (input.pressed('again')) restart(this.round + 1);
  }
}

export const walk = {
  name: 'walk',
  version: '1',
  players: 3,
  world: (setup) => new Walk(setup),
  registry: { Walk },
};
