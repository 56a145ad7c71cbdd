// One model under a Radiance panorama, with every layer of its materials.
import { loadModel } from '@drift/gltf';
import { Camera, createEnvironment, createModel, loadPanorama, SceneNode, type Vec3 } from '@drift/render';
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { HDRLoader } from 'three/addons/loaders/HDRLoader.js';
import type { Contestant, Size } from './contest.js';
import { driftContestant, threeContestant } from './stages.js';

const PANORAMA = 'panorama.hdr';

export async function showroom(size: Size, url: string): Promise<[drift: Contestant, three: Contestant]> {
  const [source, gltf, sky] = await Promise.all([
    loadModel(url),
    new GLTFLoader().loadAsync(url),
    new HDRLoader().loadAsync(PANORAMA),
  ]);
  const { min, max } = source.bounds();
  const centre = min.map((low, axis) => (low + max[axis]) / 2) as Vec3;
  const distance = 1.2 * Math.max(max[1] - min[1], ((max[0] - min[0]) * size.height) / size.width);
  const eye: Vec3 = [centre[0] + 0.1 * distance, centre[1] + 0.1 * distance, centre[2] + distance];

  const drift = await driftContestant(size, async (renderer) => {
    const env = createEnvironment({
      panorama: await loadPanorama(renderer, PANORAMA),
      fogEnd: Infinity,
      glow: 0,
    });
    const model = createModel(renderer, source);
    const camera = new Camera().setPosition(...eye).lookAt(...centre);
    camera.updateMatrices(size.width / size.height);
    return () => {
      renderer.beginFrame();
      renderer.bindMeshPass(camera, env);
      renderer.drawModel(model, new SceneNode().worldMatrix);
      renderer.endFrame();
    };
  });
  const three = await threeContestant(size, true, (renderer, camera) => {
    sky.mapping = THREE.EquirectangularReflectionMapping;
    const scene = Object.assign(new THREE.Scene().add(gltf.scene), { background: sky, environment: sky });
    camera.position.fromArray(eye);
    camera.lookAt(...centre);
    return () => renderer.render(scene, camera);
  });
  return [drift, three];
}
