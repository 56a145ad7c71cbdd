// The same floor, camera and light in both engines: physically based materials, 4 samples a pixel, filtered sun
// shadows and neutral tone mapping. Drift keeps its three default cascades; three.js gets one map fitted by hand.
import {
  Camera,
  createEnvironment,
  createMaterial,
  createRenderer,
  MeshBuilder,
  type Renderer,
  SceneNode,
  type Vec3,
} from '@drift/render';
import * as THREE from 'three';
import type { Contestant, Size } from './contest.js';

/** The side of the square that the scenes stand on, all of which is in view. */
export const FIELD = 40;

const EYE: Vec3 = [0, 27, 44];
const BACKGROUND: Vec3 = [0.6, 0.75, 0.9];
const FLOOR: Vec3 = [0.7, 0.7, 0.66];

export function threeColor(color: ArrayLike<number>): THREE.Color {
  return new THREE.Color().setRGB(color[0], color[1], color[2], THREE.SRGBColorSpace);
}

type Frame = Contestant['frame'];

/** `build` makes a scene, and gives the function that draws it. */
export async function driftContestant(
  size: Size,
  build: (renderer: Renderer) => Frame | Promise<Frame>,
): Promise<Contestant> {
  const canvas = Object.assign(document.createElement('canvas'), { width: size.width, height: size.height });
  const renderer = createRenderer(canvas);
  return {
    gl: canvas.getContext('webgl2') as WebGL2RenderingContext,
    frame: await build(renderer),
    dispose: () => renderer.dispose(),
  };
}

/** The camera has the lens of Drift's default one. */
export async function threeContestant(
  { width, height }: Size,
  antialias: boolean,
  build: (renderer: THREE.WebGLRenderer, camera: THREE.PerspectiveCamera) => Frame,
): Promise<Contestant> {
  const renderer = new THREE.WebGLRenderer({ antialias, powerPreference: 'high-performance' });
  renderer.setSize(width, height, false);
  renderer.shadowMap.enabled = true;
  renderer.toneMapping = THREE.NeutralToneMapping;
  return {
    gl: renderer.getContext() as WebGL2RenderingContext,
    frame: build(renderer, new THREE.PerspectiveCamera(55, width / height, 0.1, 1000)),
    dispose() {
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}

export function driftStage(size: Size, populate: (renderer: Renderer) => Frame): Promise<Contestant> {
  return driftContestant(size, (renderer) => {
    const env = createEnvironment({ fogEnd: Infinity, shadowDistance: 80 });
    const camera = new Camera().setPosition(...EYE).lookAt(0, 0, 0);
    const floor = renderer.createMesh(
      new MeshBuilder().addBox([0, -0.5, 0], [FIELD, 0.5, FIELD], FLOOR).build(),
    );
    // As in three.js, the floor only receives shadows.
    const floorMaterial = createMaterial({ castShadow: false });
    const origin = new SceneNode().worldMatrix;
    const draw = populate(renderer);
    camera.updateMatrices(size.width / size.height);
    return (time) => {
      renderer.beginFrame(BACKGROUND);
      renderer.bindMeshPass(camera, env);
      renderer.drawMesh(floor, origin, floorMaterial);
      draw(time);
      renderer.endFrame();
    };
  });
}

export function threeStage(size: Size, populate: (scene: THREE.Scene) => Frame): Promise<Contestant> {
  return threeContestant(size, true, (renderer, camera) => {
    camera.position.set(...EYE);
    camera.lookAt(0, 0, 0);

    const env = createEnvironment();
    const sun = new THREE.DirectionalLight(threeColor(env.sunColor), env.sunIntensity);
    const reach = 0.75 * FIELD;
    sun.position.fromArray(env.sunDirection).setLength(FIELD);
    sun.castShadow = true;
    sun.shadow.mapSize.set(2048, 2048);
    sun.shadow.radius = 2;
    sun.shadow.normalBias = 0.03;
    Object.assign(sun.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: 2 * FIELD,
    });
    const above = threeColor(env.horizonColor).lerp(threeColor(env.skyColor), 0.5);
    const sky = new THREE.HemisphereLight(above, threeColor(env.groundColor), Math.PI * env.skyIntensity);
    const floor = new THREE.Mesh(
      new THREE.BoxGeometry(2 * FIELD, 1, 2 * FIELD).translate(0, -0.5, 0),
      new THREE.MeshStandardMaterial({ color: threeColor(FLOOR), roughness: 0.7 }),
    );
    floor.receiveShadow = true;
    const scene = new THREE.Scene().add(sun, sky, floor);
    scene.background = threeColor(BACKGROUND);
    const update = populate(scene);
    return (time) => {
      update(time);
      renderer.render(scene, camera);
    };
  });
}
