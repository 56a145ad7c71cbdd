import { createMaterial, type Numbers, type Renderer } from '@drift/render';
import type { Frame } from './frame.js';
import { Part } from './part.js';
import { GEM } from './shapes.js';

const MOST_SPARKS = 240;
const BRIGHT = createMaterial({ unlit: true, castShadow: false });

export interface Burst {
  count: number;
  colors: readonly Numbers[];
  /** Metres a second, outwards and upwards. */
  speed: number;
  lift: number;
  gravity: number;
  size: number;
  seconds: number;
}

class Spark extends Part {
  readonly velocity = new Float32Array(3);
  burst: Burst | null = null;
  /** From 1 down to 0. */
  life = 0;
}

/** Dust, glitter and confetti from one fixed pool. They are no part of the world, so `Math.random` is fine. */
export class Sparks {
  private readonly pool: Spark[];
  private next = 0;

  constructor(private readonly renderer: Renderer) {
    const mesh = renderer.createMesh(GEM);
    this.pool = Array.from({ length: MOST_SPARKS }, () => new Spark(mesh, undefined, BRIGHT));
  }

  emit(burst: Burst, at: Numbers): void {
    for (let i = 0; i < burst.count; i++) {
      const spark = this.pool[this.next];
      this.next = (this.next + 1) % MOST_SPARKS;
      const angle = 2 * Math.PI * Math.random();
      const speed = burst.speed * (0.3 + 0.7 * Math.random());
      spark.velocity[0] = speed * Math.sin(angle);
      spark.velocity[1] = burst.lift * (0.2 + 0.8 * Math.random());
      spark.velocity[2] = speed * Math.cos(angle);
      for (let axis = 0; axis < 3; axis++) spark.position[axis] = at[axis];
      spark.tint = burst.colors[i % burst.colors.length];
      spark.burst = burst;
      spark.life = 1;
      spark.yaw = spark.pitch = angle;
    }
  }

  draw({ dt }: Frame): void {
    const drag = Math.exp(-2.5 * dt);
    for (let i = 0; i < MOST_SPARKS; i++) {
      const spark = this.pool[i];
      const { burst, velocity, position, scale } = spark;
      if (!burst) continue;
      spark.life -= dt / burst.seconds;
      if (spark.life <= 0) {
        spark.burst = null;
        continue;
      }
      velocity[1] -= burst.gravity * dt;
      for (let axis = 0; axis < 3; axis++) {
        velocity[axis] *= drag;
        position[axis] += velocity[axis] * dt;
        scale[axis] = burst.size * Math.min(2 * spark.life, 1);
      }
      spark.pitch += 7 * dt;
      spark.pose().draw(this.renderer);
    }
  }

  clear(): void {
    for (const spark of this.pool) spark.burst = null;
  }
}
