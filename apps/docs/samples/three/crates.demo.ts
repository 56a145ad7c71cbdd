// #region view
import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { Session } from '@drift/sim';
import * as THREE from 'three';
import { Crates } from './crates.js';

export default function mount(host: HTMLElement): () => void {
  const session = new Session({ world: (setup) => new Crates(setup) });

  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setPixelRatio(devicePixelRatio);
  renderer.shadowMap.enabled = true;
  renderer.domElement.style.cssText = 'position: absolute; width: 100%; height: 100%';
  renderer.setSize(host.clientWidth, host.clientHeight, false);
  host.append(renderer.domElement);

  const camera = new THREE.PerspectiveCamera(45, host.clientWidth / host.clientHeight);
  camera.position.set(9, 7, 12);
  camera.lookAt(0, 1.5, 0);
  const sun = new THREE.DirectionalLight(0xffffff, 2.5);
  sun.position.set(-4, 12, 6);
  const box = new THREE.BoxGeometry();
  const floor = new THREE.Mesh(box, new THREE.MeshStandardMaterial({ color: 0x7fa8a8 }));
  floor.scale.set(24, 1, 24);
  floor.position.y = -0.5;
  const wood = new THREE.MeshStandardMaterial({ color: 0xf0a040 });
  const crates = new THREE.InstancedMesh(box, wood, session.world.crates.length);
  crates.frustumCulled = false;
  sun.castShadow = crates.castShadow = crates.receiveShadow = floor.receiveShadow = true;
  const scene = new THREE.Scene().add(sun, new THREE.AmbientLight(0xffffff, 0.8), floor, crates);
  scene.background = new THREE.Color(0xbfdcf0);

  const matrix = new THREE.Matrix4();
  const stop = startLoop({
    simulate: () => session.advance(Controls.NONE),
    render(alpha) {
      for (const [index, crate] of session.world.crates.entries()) {
        crate.interpolate(alpha, matrix.elements);
        crates.setMatrixAt(index, matrix);
      }
      crates.instanceMatrix.needsUpdate = true;
      renderer.render(scene, camera);
    },
  });

  return () => {
    stop();
    renderer.dispose();
    renderer.forceContextLoss();
  };
}
// #endregion view
