// #region whole
import {
  Camera,
  createEnvironment,
  createInstances,
  createMaterial,
  MeshBuilder,
  type Renderer,
  SceneNode,
} from '@drift/render';

const TREES = 20_000;
const BIRDS = 500;

export function forest(renderer: Renderer): (time: number) => void {
  const ground = renderer.createMesh(
    new MeshBuilder().addBox([0, -0.5, 0], [400, 0.5, 400], [0.5, 0.62, 0.35]).build(),
  );
  const bird = renderer.createMesh(new MeshBuilder().addBox([0, 0, 0], [0.3, 0.03, 0.1]).build());
  const env = createEnvironment({ fogStart: 20, fogEnd: 110, shadowDistance: 40, shadowCascades: 2 });
  const camera = new Camera({ far: 120 });
  const node = new SceneNode();
  const origin = new SceneNode().worldMatrix;

  // #region levels
  const tree = renderer.createMesh(
    new MeshBuilder()
      .addCone([0, 2.2, 0], 1, 1.6)
      .addBox([0, 0.3, 0], [0.15, 0.3, 0.15], [0.7, 0.4, 0.4])
      .build(),
  );
  const farTree = renderer.createMesh({
    positions: [0, 3.8, 0, 1, 0.6, 0, 0, 0.6, -1, -1, 0.6, 0, 0, 0.6, 1],
    indices: [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1],
  });
  tree.setLevels([
    { distance: 35, mesh: farTree },
    { distance: 130, mesh: null },
  ]);
  // #endregion levels

  // #region scenery
  const places = new Float32Array(16 * TREES);
  const greens = new Float32Array(3 * TREES);
  for (let i = 0; i < TREES; i++) {
    const radius = 2 * Math.sqrt(i);
    node.setPosition(radius * Math.sin(2.4 * i), 0, radius * Math.cos(2.4 * i)).setScale(0.7 + (i % 7) / 10);
    places.set(node.updateWorld().worldMatrix, 16 * i);
    greens.set([0.2 + (i % 5) / 25, 0.5 + (i % 3) / 15, 0.3], 3 * i);
  }
  const trees = createInstances(renderer, tree, places, createMaterial({ roughness: 1 }), greens);
  // #endregion scenery

  const flock = new Float32Array(16 * BIRDS);
  return (time) => {
    camera.setPosition(30 * Math.sin(time / 12), 12, 30 * Math.cos(time / 12)).lookAt(0, 5, 0);
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame();
    renderer.bindMeshPass(camera, env);
    renderer.drawMesh(ground, origin);
    // #region draw
    renderer.drawInstances(trees);

    for (let i = 0; i < BIRDS; i++) {
      const angle = time / 2 + i / 80;
      const radius = 10 + 3 * Math.sin(i * 1.7);
      node.setPosition(radius * Math.sin(angle), 9 + 1.5 * Math.sin(i), radius * Math.cos(angle)).setScale(1);
      flock.set(node.setRotationAxisAngle(0, 1, 0.3, angle).updateWorld().worldMatrix, 16 * i);
    }
    renderer.drawInstances(bird, flock);
    // #endregion draw
    renderer.endFrame();
  };
}
// #endregion whole
