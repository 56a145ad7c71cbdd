// A dungeon by torchlight, with shadows from point lights, animated knights and bloom.
import { loadModel, Pose } from '@drift/gltf';
import {
  Camera,
  createEnvironment,
  createLight,
  createMaterial,
  createModel,
  MeshBuilder,
  SceneNode,
} from '@drift/render';
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import type { Contestant, Size } from './contest.js';
import {
  AMBIENT,
  type DungeonPlan,
  FLAME,
  KNIGHT_CLIPS,
  LAMP,
  PIECES,
  type Placement,
  placeKnight,
} from './dungeon-plan.js';
import { cloneKnight } from './knights.js';
import { driftContestant, threeColor, threeContestant } from './stages.js';

const BLACK = [0, 0, 0];
const pieceUrl = (piece: string): string => `${piece}.glb`;

export async function driftDungeon(size: Size, plan: DungeonPlan): Promise<Contestant> {
  const [source, ...kit] = await Promise.all(['Knight', ...PIECES].map((name) => loadModel(pieceUrl(name))));
  return driftContestant(size, (renderer) => {
    const node = new SceneNode();
    const matrixOf = ({ position, yaw, scale }: Placement): Float32Array =>
      node
        .setPosition(...position)
        .setRotationAxisAngle(0, 1, 0, yaw)
        .setScale(scale, scale, scale)
        .updateWorld().worldMatrix;
    const scenery = PIECES.flatMap((piece, i) => {
      const model = createModel(renderer, kit[i]);
      return plan.pieces[piece].map((placement) => ({ model, matrix: matrixOf(placement).slice() }));
    });
    const ball = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], FLAME.radius, [1, 1, 1]).build());
    const flame = createMaterial({
      color: BLACK,
      emissive: LAMP.color,
      emissiveIntensity: FLAME.brightness,
      castShadow: false,
    });
    const lamps = plan.lamps.map((lamp) => ({
      light: createLight({ ...LAMP, ...lamp }),
      matrix: matrixOf({ position: lamp.position, yaw: 0, scale: 1 }).slice(),
    }));
    const knight = createModel(renderer, source);
    const pose = new Pose(source);
    const place: Placement = { position: [0, 0, 0], yaw: 0, scale: 1 };
    const env = createEnvironment({
      sunIntensity: 0,
      skyColor: AMBIENT.color,
      horizonColor: AMBIENT.color,
      groundColor: AMBIENT.color,
      skyIntensity: AMBIENT.intensity,
      fogEnd: Infinity,
      glowThreshold: 2,
    });
    const camera = new Camera().setPosition(...plan.eye).lookAt(...plan.target);
    camera.updateMatrices(size.width / size.height);

    return (time) => {
      renderer.beginFrame(BLACK);
      renderer.bindMeshPass(camera, env);
      for (const { model, matrix } of scenery) renderer.drawModel(model, matrix);
      for (const { light, matrix } of lamps) {
        renderer.drawLight(light);
        renderer.drawMesh(ball, matrix, flame);
      }
      for (let i = 0; i < plan.knightCount; i++) {
        pose.set(KNIGHT_CLIPS[i % KNIGHT_CLIPS.length], time + i);
        renderer.drawModel(knight, matrixOf(placeKnight(plan, i, time, place)), pose);
      }
      renderer.endFrame();
    };
  });
}

function put<T extends THREE.Object3D>(object: T, { position, yaw, scale }: Placement): T {
  object.position.fromArray(position);
  object.rotation.y = yaw;
  object.scale.setScalar(scale);
  object.updateMatrix();
  return object;
}

/** Clones are culled one by one, for the view and for each shadow. Instances are a few calls that are never culled. */
function addScenery(
  scene: THREE.Scene,
  piece: THREE.Group,
  placements: Placement[],
  isInstanced: boolean,
): void {
  if (!isInstanced) {
    for (const placement of placements)
      scene.add(Object.assign(put(piece.clone(), placement), { matrixAutoUpdate: false }));
    return;
  }
  piece.updateMatrixWorld();
  piece.traverse((part) => {
    if (!(part instanceof THREE.Mesh)) return;
    const instances = new THREE.InstancedMesh(part.geometry, part.material, placements.length);
    for (const [i, placement] of placements.entries()) {
      instances.setMatrixAt(i, put(new THREE.Object3D(), placement).matrix.multiply(part.matrixWorld));
    }
    scene.add(instances);
  });
}

export async function threeDungeon(size: Size, plan: DungeonPlan, isInstanced: boolean): Promise<Contestant> {
  const loader = new GLTFLoader();
  const [source, ...kit] = await Promise.all(
    ['Knight', ...PIECES].map((name) => loader.loadAsync(pieceUrl(name))),
  );
  // The composer's target has the samples, so the canvas needs none.
  return threeContestant(size, false, (renderer, camera) => {
    const scene = new THREE.Scene();
    for (const [i, piece] of PIECES.entries())
      addScenery(scene, kit[i].scene, plan.pieces[piece], isInstanced);
    const knights = Array.from({ length: plan.knightCount }, (_, i) => {
      const mixer = cloneKnight(source, KNIGHT_CLIPS[i % KNIGHT_CLIPS.length]);
      scene.add(mixer.getRoot() as THREE.Object3D);
      return mixer;
    });
    scene.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));

    const ball = new THREE.SphereGeometry(FLAME.radius, 16, 8);
    const flame = new THREE.MeshBasicMaterial({
      color: threeColor(LAMP.color).multiplyScalar(FLAME.brightness),
    });
    for (const { position, castShadow } of plan.lamps) {
      const light = new THREE.PointLight(threeColor(LAMP.color), LAMP.intensity, LAMP.range);
      light.position.fromArray(position);
      light.castShadow = castShadow;
      Object.assign(light.shadow, { radius: 2, normalBias: 0.04 });
      light.shadow.camera.near = 0.1;
      scene.add(light.add(new THREE.Mesh(ball, flame)));
    }
    scene.add(new THREE.AmbientLight(threeColor(AMBIENT.color), Math.PI * AMBIENT.intensity));
    camera.position.fromArray(plan.eye);
    camera.lookAt(...plan.target);

    const target = new THREE.WebGLRenderTarget(size.width, size.height, {
      type: THREE.HalfFloatType,
      samples: 4,
    });
    const composer = new EffectComposer(renderer, target);
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(new UnrealBloomPass(new THREE.Vector2(size.width, size.height), 0.03, 0, 2));
    composer.addPass(new OutputPass());
    const place: Placement = { position: [0, 0, 0], yaw: 0, scale: 1 };
    return (time) => {
      knights.forEach((mixer, i) => {
        put(mixer.setTime(time + i).getRoot() as THREE.Object3D, placeKnight(plan, i, time, place));
      });
      composer.render();
    };
  });
}
