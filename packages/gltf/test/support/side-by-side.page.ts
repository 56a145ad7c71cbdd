// Loads one file with Drift and with three.js, and draws it in both with the same camera and light.
import { loadModel, Pose } from '@drift/gltf';
import * as THREE from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
// By path, as the renderer depends on this package for its benchmark, and the build allows no cycle.
import { Camera, createEnvironment, createModel, createRenderer } from '../../../render/dist/index.js';
import { MATERIAL_LAYERS } from '../../src/json/material-layers.js';
import { convertSpecularGlossiness, EMISSIVE_STRENGTH, UNLIT } from '../../src/json/tidy-gltf.js';
import { compareWithThree, poseThree } from './three-peer.js';

THREE.Texture.DEFAULT_ANISOTROPY = 8;

const SIZE = 192;
const BACKGROUND = [0.25, 0.3, 0.4];
const SUN = { direction: [0.5, 0.7, 0.6], intensity: 2 };
const SKY_INTENSITY = 0.3;
const WHITE = [1, 1, 1];

const ours = new OffscreenCanvas(SIZE, SIZE);
const renderer = createRenderer(ours, { antialias: false });
const environment = createEnvironment({
  sunDirection: SUN.direction,
  sunColor: WHITE,
  sunIntensity: SUN.intensity,
  skyColor: WHITE,
  horizonColor: WHITE,
  groundColor: WHITE,
  skyIntensity: SKY_INTENSITY,
  fogEnd: Infinity,
  shadows: false,
  toneMapping: 'none',
  glow: 0,
});

const theirs = new OffscreenCanvas(SIZE, SIZE);
const three = new THREE.WebGLRenderer({ canvas: theirs });
const scene = new THREE.Scene();
scene.background = new THREE.Color().setRGB(...BACKGROUND, THREE.SRGBColorSpace);
scene.environment = new THREE.DataTexture(new Uint8Array(64 * 32 * 4).fill(255), 64, 32);
Object.assign(scene.environment, { mapping: THREE.EquirectangularReflectionMapping, needsUpdate: true });
scene.environmentIntensity = SKY_INTENSITY;
const sun = new THREE.DirectionalLight(0xffffff, SUN.intensity);
sun.position.set(...SUN.direction);
scene.add(sun);
// Through a composer, three.js too blends in linear light.
const composer = new EffectComposer(three);
const scenePass = new RenderPass(scene, new THREE.PerspectiveCamera());
composer.addPass(scenePass);
composer.addPass(new OutputPass());
const loader = new GLTFLoader()
  .setMeshoptDecoder(MeshoptDecoder)
  .setDRACOLoader(new DRACOLoader().setDecoderPath('./'))
  .setKTX2Loader(new KTX2Loader().setTranscoderPath('./').detectSupport(three))
  .register((parser) => ({
    name: 'what Drift reads',
    beforeRoot: () => parser.json.materials?.forEach(alignMaterial),
  }));

const READ = [UNLIT, EMISSIVE_STRENGTH, ...Object.keys(MATERIAL_LAYERS)];

/** Gives both engines the same material, so that every picture can be compared. */
function alignMaterial(material) {
  // three.js does not read this older workflow at all.
  convertSpecularGlossiness(material);
  for (const name in material.extensions) if (!READ.includes(name)) delete material.extensions[name];
}

function drawBoth(model, gltf) {
  const clipIndex = model.clips.length > 0 ? model.clips.length >> 1 : undefined;
  const time = 0.37 * (model.clips[clipIndex]?.duration ?? 0);
  const pose = new Pose(model);
  if (clipIndex !== undefined) pose.set(model.clips[clipIndex], time);
  poseThree(gltf, clipIndex, time);

  const { min, max } = model.bounds(undefined, pose);
  const centre = min.map((low, axis) => (low + max[axis]) / 2);
  const size = Math.hypot(...max.map((high, axis) => high - min[axis])) || 1;
  const eye = [0.45, 0.55, 1.25].map((offset, axis) => centre[axis] + offset * size);
  const lens = { fovYDeg: 40, near: size / 10, far: size * 4 };

  const camera = new Camera(lens);
  camera.setPosition(...eye);
  camera.lookAt(...centre);
  camera.updateMatrices(1);
  const gpuModel = createModel(renderer, model);
  renderer.beginFrame(BACKGROUND);
  renderer.bindMeshPass(camera, environment);
  renderer.drawModel(gpuModel, new THREE.Matrix4().elements, pose);
  renderer.endFrame();
  gpuModel.dispose();

  const threeCamera = new THREE.PerspectiveCamera(lens.fovYDeg, 1, lens.near, lens.far);
  threeCamera.position.set(...eye);
  threeCamera.lookAt(...centre);
  scenePass.camera = threeCamera;
  scene.add(gltf.scene);
  composer.render();
  scene.remove(gltf.scene);
}

/** Drift, three.js and four times their difference, from left to right. */
function comparePictures() {
  const sheet = Object.assign(document.createElement('canvas'), { width: 3 * SIZE, height: SIZE });
  const context = sheet.getContext('2d', { willReadFrequently: true });
  const [a, b] = [ours, theirs].map((canvas, i) => {
    context.drawImage(canvas, i * SIZE, 0);
    return context.getImageData(i * SIZE, 0, SIZE, SIZE).data;
  });
  const difference = context.createImageData(SIZE, SIZE);
  const shows = (pixels, at) => BACKGROUND.some((level, i) => Math.abs(pixels[at + i] - level * 255) > 1.5);
  let drawn = 0;
  let covered = 0;
  let sum = 0;
  for (let at = 0; at < a.length; at += 4) {
    const gaps = [0, 1, 2].map((i) => Math.abs(a[at + i] - b[at + i]));
    difference.data.set([...gaps.map((gap) => gap * 4), 255], at);
    if (shows(a, at)) drawn++;
    if (!shows(a, at) && !shows(b, at)) continue;
    covered++;
    sum += Math.max(...gaps);
  }
  context.putImageData(difference, 2 * SIZE, 0);
  return { coverage: drawn / SIZE ** 2, meanDifference: sum / (covered || 1), picture: sheet.toDataURL() };
}

export async function compare(url) {
  const [model, gltf] = await Promise.all([loadModel(url), loader.loadAsync(url)]);
  const numbers = compareWithThree(model, gltf);
  drawBoth(model, gltf);
  return { ...numbers, ...comparePictures() };
}
