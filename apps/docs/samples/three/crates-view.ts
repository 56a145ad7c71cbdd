// #region view
import type { View } from '@drift/sim';
import * as THREE from 'three';
import { CRATE_COUNT, type Crates } from './crates.js';

export function createView(canvas: HTMLCanvasElement): View<Crates> {
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  renderer.shadowMap.enabled = true;

  const camera = new THREE.PerspectiveCamera(45);
  camera.position.set(9, 7, 12);
  camera.lookAt(0, 1.5, 0);
  const sun = new THREE.DirectionalLight(0xffffff, 2.5);
  sun.position.set(-4, 12, 6);
  const box = new THREE.BoxGeometry();
  const floor = new THREE.Mesh(box, new THREE.MeshStandardMaterial({ color: 0x7fa8a8 }));
  floor.scale.set(24, 1, 24);
  floor.position.y = -0.5;
  const wood = new THREE.MeshStandardMaterial({ color: 0xf0a040 });
  const crates = new THREE.InstancedMesh(box, wood, CRATE_COUNT);
  crates.frustumCulled = false;
  sun.castShadow = crates.castShadow = crates.receiveShadow = floor.receiveShadow = true;
  const scene = new THREE.Scene().add(sun, new THREE.AmbientLight(0xffffff, 0.8), floor, crates);
  scene.background = new THREE.Color(0xbfdcf0);

  const matrix = new THREE.Matrix4();
  return {
    draw(world, alpha) {
      for (const [index, crate] of world.crates.entries()) {
        crate.interpolate(alpha, matrix.elements);
        crates.setMatrixAt(index, matrix);
      }
      crates.instanceMatrix.needsUpdate = true;
      // `play` keeps the canvas's pixels in step with its box.
      renderer.setViewport(0, 0, canvas.width, canvas.height);
      camera.aspect = canvas.width / canvas.height;
      camera.updateProjectionMatrix();
      renderer.render(scene, camera);
    },
    dispose() {
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
// #endregion view
