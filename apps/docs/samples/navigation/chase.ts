// #region world
import { createAgent, steer } from '@drift/navigation';
import { CharacterController, PhysicsWorld } from '@drift/physics';
import type { Step } from '@drift/sim';
import { navMesh, solid } from './yard.js';

export class Chase {
  physics = new PhysicsWorld();
  player = new CharacterController();
  enemies = [-6, -4, -2].map((x) => {
    const character = new CharacterController();
    character.teleport(x, 0.91, -5);
    return { character, agent: createAgent(character, { goal: this.player, speed: 4, stopDistance: 1.2 }) };
  });
  // At speed 0 an agent is only someone to walk round.
  agents = [createAgent(this.player, { speed: 0 }), ...this.enemies.map(({ agent }) => agent)];
  isGateOpen = true;

  constructor() {
    this.physics.addBody({ type: 'static', shape: solid });
    this.player.teleport(-4, 0.91, 5);
  }

  update({ dt, input }: Step): void {
    steer(navMesh, this.agents, dt, { closed: this.isGateOpen ? [] : ['Gate'] });
    for (const { character, agent } of this.enemies) character.move(this.physics, dt, agent.move);
    this.player.move(this.physics, dt, { moveX: 5 * input.axis('moveX'), moveZ: 5 * input.axis('moveY') });
    this.physics.step(dt);
  }
}
// #endregion world
