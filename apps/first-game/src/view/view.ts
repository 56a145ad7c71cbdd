import { createEnvironment, createRenderer, type Numbers, type Renderer } from '@drift/render';
import type { View } from '@drift/sim';
import type { GameEvent, OrbRun } from '../rules/index.js';
import { FollowCamera } from './follow-camera.js';
import { Frame } from './frame.js';
import { Orbs } from './orbs.js';
import { HAZE, HORIZON, SKY, SUNLIGHT, seatColor } from './palette.js';
import { FERRY_KEY, poses, runnerKey, SEESAW_KEY } from './poses.js';
import { createProps } from './props.js';
import { createRobotMeshes, Robot } from './robot.js';
import { Scenery } from './scenery.js';
import type { Sparks } from './sparks.js';

const STEPS_A_SECOND = 60;

const AFTERNOON = createEnvironment({
  sunDirection: [-0.56, 0.66, 0.5],
  sunColor: SUNLIGHT,
  sunIntensity: 2.9,
  skyColor: SKY,
  horizonColor: HORIZON,
  groundColor: HAZE,
  skyIntensity: 0.8,
  fogStart: 35,
  fogEnd: 260,
  shadowDistance: 38,
  shadowCascades: 1,
  shadowMapSize: 2048,
});

/** Draws an `OrbRun`. It changes nothing in the world and keeps nothing from it, so any tick can follow any other. */
export class GameView implements View<OrbRun> {
  smoothing: View['smoothing'] = null;
  readonly poses = poses;
  readonly camera = new FollowCamera({ near: 0.5, far: 300 });

  private readonly renderer: Renderer;
  private readonly scenery: Scenery;
  private readonly orbs: Orbs;
  private sparks: Sparks | undefined;
  private readonly props: ReturnType<typeof createProps>;
  private readonly robotMeshes: ReturnType<typeof createRobotMeshes>;
  private readonly robots: Robot[] = [];
  private readonly frame = new Frame();
  private readonly matrix = new Float32Array(16);
  private readonly followed = new Float32Array(16);
  /** Keeps the scene alive while the first step is awaited. */
  private secondsBeforeStart = 0;

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas) {
    const renderer = createRenderer(canvas, { maxPixelRatio: 2 });
    this.renderer = renderer;
    this.scenery = new Scenery(renderer);
    this.orbs = new Orbs(renderer);
    this.props = createProps(renderer);
    this.robotMeshes = createRobotMeshes(renderer);
    // The first picture has no particles in it, so it does not wait for their code.
    import('./sparks.js').then(({ Sparks }) => {
      this.sparks = new Sparks(renderer);
    });
  }

  /** GL draws in the last frame. */
  get drawCalls(): number {
    return this.renderer.stats.drawCalls;
  }

  // #region draw
  draw(world: OrbRun, alpha: number, frameDt: number, seat = 0): void {
    const { renderer, camera, frame, props, matrix, followed } = this;
    if (world.ticks === 0) this.secondsBeforeStart += frameDt;
    frame.dt = frameDt;
    frame.time = this.secondsBeforeStart + (world.ticks && world.ticks + alpha) / STEPS_A_SECOND;

    const me = world.runners[seat];
    if (me) {
      this.place(me.character, runnerKey(me.seat), alpha, followed);
      for (let axis = 0; axis < 3; axis++) camera.target[axis] = followed[12 + axis];
    }
    camera.follow(frame, renderer.cssWidth, renderer.cssHeight);

    renderer.beginFrame();
    renderer.bindMeshPass(camera, AFTERNOON);
    this.scenery.draw(frame);
    renderer.drawMesh(props.ferry, this.place(world.ferry, FERRY_KEY, alpha, matrix));
    renderer.drawMesh(props.seesaw, this.place(world.seesaw, SEESAW_KEY, alpha, matrix));
    for (let i = 0; i < world.crates.length; i++) {
      renderer.drawMesh(props.crate, this.place(world.crates[i], i, alpha, matrix));
    }
    for (let i = 0; i < world.runners.length; i++) {
      const runner = world.runners[i];
      if (!runner) continue;
      this.place(runner.character, runnerKey(i), alpha, matrix);
      this.robot(i).draw(world, runner, frame, matrix);
    }
    this.orbs.draw(world, frame, me ? followed : null);
    this.sparks?.draw(frame);
    renderer.endFrame();
  }
  // #endregion draw

  onEvent(event: GameEvent): void {
    if (event.type === 'jump') this.robot(event.seat).stretch = 0.25;
    if (event.type === 'land') this.robot(event.seat).stretch = -0.3;
    this.sparks?.onEvent(event, this.camera.target, this.frame);
  }

  /** Forgets what it was easing, after a restart, a seek or a reload. */
  reset(): void {
    this.camera.shouldSnap = true;
    this.secondsBeforeStart = 0;
    this.sparks?.clear();
    for (const robot of this.robots) robot?.reset();
  }

  /** Where a point was last drawn, from 0 to 1 from the top left; `null` if it is behind the camera. */
  project(point: Numbers): [number, number] | null {
    const [x, y, distance] = this.camera.worldToScreen(point);
    return distance > 0 ? [x, y] : null;
  }

  dispose(): void {
    this.renderer.dispose();
  }

  private place(thing: Interpolated, key: number, alpha: number, out: Float32Array): Float32Array {
    thing.interpolate(alpha, out);
    this.smoothing?.apply(key, out);
    return out;
  }

  private robot(seat: number): Robot {
    this.robots[seat] ??= new Robot(this.renderer, this.robotMeshes, seatColor(seat));
    return this.robots[seat];
  }
}

interface Interpolated {
  interpolate(alpha: number, out: Float32Array): unknown;
}

export function createView(canvas: HTMLCanvasElement | OffscreenCanvas): GameView {
  return new GameView(canvas);
}
