import { SUBSTEP, SUBSTEP_RATE } from './solver-layout.js';

/**
 * A constraint as an implicit spring and damper, whatever the masses:
 * impulse = −massScale · mass · (velocity + biasRate · error) − impulseScale · impulse so far.
 */
export class Softness {
  biasRate = 0.5;
  massScale = 0.5;
  impulseScale = 0.5;

  /** `frequency` is in cycles for each substep of full length, so the spring is the same at any `dt`. */
  constructor(
    private readonly frequency: number,
    private readonly dampingRatio: number,
  ) {}

  tune(memory: Float32Array, tier: number): void {
    const omega = 2 * Math.PI * this.frequency * (SUBSTEP_RATE << tier);
    const damping = 2 * this.dampingRatio + memory[SUBSTEP] * omega;
    this.biasRate = omega / damping;
    this.impulseScale = 1 / (1 + memory[SUBSTEP] * omega * damping);
    this.massScale = 1 - this.impulseScale;
  }
}
