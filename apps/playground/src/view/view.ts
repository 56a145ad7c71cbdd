import type { Model, Vec3 } from '@drift/gltf';
import { DebugLines, FollowCamera } from '@drift/physics';
import {
  Camera,
  createEnvironment,
  createModel,
  createRenderer,
  type GpuModel,
  type Renderer,
  SceneNode,
} from '@drift/render';
import { isSwitchedOff, type Level } from '../world/level.js';
import type { Walkabout } from '../world/walkabout.js';
import type { Avatar } from './avatar.js';

export const START_PITCH = -0.25;
const STEP = 1 / 60;
const MIN_DISTANCE = 1.5;
const MAX_DISTANCE = 20;
/** Any closer, and the camera would be inside the character's head. */
const HIDE_AVATAR_WITHIN = 0.7;
const LUMENS_PER_WATT = 683;
/** No light this bright is meant for a scene whose sun is 3. */
const PHYSICAL_INTENSITY = 200;

/** By default Blender exports lights in physical units, 683 times as bright as it shows them. */
function lightScaleOf({ nodes }: Model): number {
  return nodes.some(({ light }) => light && light.intensity > PHYSICAL_INTENSITY) ? 1 / LUMENS_PER_WATT : 1;
}

export class View {
  private showsColliders = false;
  private readonly renderer: Renderer;
  private readonly environment = createEnvironment({
    sunDirection: [0.55, 0.7, 0.45],
    groundColor: [0.5, 0.58, 0.7],
    skyIntensity: 0.7,
    fogStart: 35,
    fogEnd: 260,
    shadowDistance: 60,
  });
  private readonly camera = new Camera({ fovYDeg: 55, near: 0.08, far: 2000 });
  private readonly follow = new FollowCamera({ distance: 6 });
  private readonly lines = new DebugLines();
  private readonly centre: Vec3 = [0, 0, 0];
  private pieces: { model: GpuModel; matrix: ArrayLike<number> }[] = [];
  private character?: { avatar: Avatar; model: GpuModel };

  constructor(
    canvas: HTMLCanvasElement,
    private readonly look: { yaw: number; pitch: number } = { yaw: 0, pitch: START_PITCH },
  ) {
    this.renderer = createRenderer(canvas, { maxPixelRatio: 2 });
  }

  /** If the GPU refuses a model, the old level stays. */
  setLevel({ pieces }: Level): void {
    const uploaded: typeof this.pieces = [];
    try {
      for (const { model, offset } of pieces) {
        const place = new SceneNode().setPosition(...offset);
        place.updateWorld();
        uploaded.push({ model: this.upload(model), matrix: place.worldMatrix });
      }
    } catch (error) {
      for (const { model } of uploaded) model.dispose();
      throw error;
    }
    for (const { model } of this.pieces) model.dispose();
    this.pieces = uploaded;
  }

  setAvatar(avatar: Avatar): void {
    const model = this.upload(avatar.pose.model);
    this.character?.model.dispose();
    this.character = { avatar, model };
  }

  showPart(name: string, isShown: boolean): void {
    this.character?.model.setVisible(name, isShown);
  }

  showColliders(isShown: boolean): void {
    this.showsColliders = isShown;
  }

  zoom(factor: number): void {
    this.follow.distance = Math.min(Math.max(this.follow.distance * factor, MIN_DISTANCE), MAX_DISTANCE);
  }

  draw(world: Walkabout, alpha: number, frameDt: number): void {
    const { renderer, camera, follow, character, centre, look } = this;
    world.player.interpolate(alpha, centre);
    follow.update(world.physics, world.player, alpha, frameDt, look).aim(camera);
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);

    renderer.beginFrame();
    renderer.bindMeshPass(camera, this.environment);
    for (const { model, matrix } of this.pieces) renderer.drawModel(model, matrix);
    if (character && follow.reach > HIDE_AVATAR_WITHIN) {
      const { avatar, model } = character;
      avatar.follow(world, centre, alpha, STEP);
      renderer.drawModel(model, avatar.fit.worldMatrix, avatar.pose);
    }
    if (this.showsColliders) {
      this.lines.update(world.physics);
      renderer.drawLines(this.lines);
    }
    renderer.endFrame();
  }

  dispose(): void {
    this.renderer.dispose();
  }

  private upload(model: Model): GpuModel {
    const uploaded = createModel(this.renderer, model, { lightScale: lightScaleOf(model) });
    for (const node of model.nodes) if (isSwitchedOff(node, 'visible')) uploaded.setVisible(node.name, false);
    return uploaded;
  }
}
