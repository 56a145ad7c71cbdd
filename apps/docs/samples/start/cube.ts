// #region cube
import { lerp, startLoop } from '@drift/loop';
import { Camera, createEnvironment, createRenderer, MeshBuilder, SceneNode } from '@drift/render';

export function spinCube(canvas: HTMLCanvasElement): () => void {
  const renderer = createRenderer(canvas);
  const environment = createEnvironment({ sunDirection: [0.4, 0.8, 0.4] });
  const cube = renderer.createMesh(
    new MeshBuilder().addBox([0, 0, 0], [0.5, 0.5, 0.5], [1, 0.6, 0.2]).build(),
  );
  const floor = renderer.createMesh(
    new MeshBuilder().addBox([0, -0.1, 0], [3, 0.1, 3], [0.5, 0.7, 0.7]).build(),
  );
  const cubeNode = new SceneNode().setPosition(0, 1, 0);
  const floorNode = new SceneNode();

  const camera = new Camera();
  camera.setPosition(0, 2.2, 4);
  camera.lookAt(0, 0.7, 0);

  let angle = 0;
  let previousAngle = 0;

  const stop = startLoop({
    simulate(dt) {
      previousAngle = angle;
      angle += dt;
    },
    render(alpha) {
      cubeNode.setRotationAxisAngle(0, 1, 0, lerp(previousAngle, angle, alpha));
      cubeNode.updateWorld();
      camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);

      renderer.beginFrame();
      renderer.bindMeshPass(camera, environment);
      renderer.drawMesh(floor, floorNode.worldMatrix);
      renderer.drawMesh(cube, cubeNode.worldMatrix);
      renderer.endFrame();
    },
  });

  return () => {
    stop();
    renderer.dispose();
  };
}
// #endregion cube
