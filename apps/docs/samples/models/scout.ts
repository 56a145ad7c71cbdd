// #region whole
import { loadModel, Pose } from '@drift/gltf';
import { startLoop } from '@drift/loop';
import {
  Camera,
  createEnvironment,
  createModel,
  createRenderer,
  MeshBuilder,
  SceneNode,
} from '@drift/render';

export async function showScouts(canvas: HTMLCanvasElement, url: string): Promise<() => void> {
  // #region load
  const model = await loadModel(url);
  const renderer = createRenderer(canvas);
  const scout = createModel(renderer, model);
  const pose = new Pose(model);
  // #endregion load

  const environment = createEnvironment();
  const floor = renderer.createMesh(
    new MeshBuilder().addCylinder([0, -0.1, 0], 3.4, 0.1, [0.5, 0.72, 0.36]).build(),
  );
  const origin = new SceneNode();
  const place = new SceneNode().setRotationAxisAngle(0, 1, 0, 0.6);
  const camera = new Camera({ fovYDeg: 35 });
  camera.setPosition(0, 2, 6);
  camera.lookAt(0, 0.8, 0);

  // #region pose
  function drawScouts(time: number): void {
    for (let i = 0; i < 5; i++) {
      place.setPosition(1.2 * (i - 2), 0, 0).updateWorld();
      pose.set('Idle', time).blend('Run', time, i / 4);
      renderer.drawModel(scout, place.worldMatrix, pose);
    }
  }
  // #endregion pose

  let time = 0;
  const stop = startLoop({
    simulate(dt) {
      time += dt;
    },
    render(alpha) {
      camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
      renderer.beginFrame();
      renderer.bindMeshPass(camera, environment);
      renderer.drawMesh(floor, origin.worldMatrix);
      drawScouts(time + alpha / 60);
      renderer.endFrame();
    },
  });
  return () => {
    stop();
    renderer.dispose();
  };
}
// #endregion whole
