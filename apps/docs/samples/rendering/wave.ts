// #region whole
import { startLoop } from '@drift/loop';
import {
  Camera,
  createEnvironment,
  createLight,
  createMaterial,
  createRenderer,
  MeshBuilder,
  SceneNode,
} from '@drift/render';

export function showWave(canvas: HTMLCanvasElement): () => void {
  // #region setup
  const renderer = createRenderer(canvas, { maxPixelRatio: 2 });
  const env = createEnvironment({ sunDirection: [0.8, 0.5, 0.2], fogStart: 20, fogEnd: 70 });
  const camera = new Camera().setPosition(0, 6, 14).lookAt(0, 1.5, 0);

  const floor = renderer.createMesh(
    new MeshBuilder().addBox([0, -0.5, 0], [100, 0.5, 100], [0.75, 0.78, 0.8]).build(),
  );
  const tile = renderer.createMesh(new MeshBuilder().addBox([0, 0, 0], [0.2, 0.2, 0.2]).build());
  const orb = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 0.4).build());
  const glowing = createMaterial({ emissive: [1, 0.6, 0.2], emissiveIntensity: 2, castShadow: false });
  const lamp = createLight({ color: [1, 0.6, 0.2], intensity: 20, range: 8 });
  // #endregion setup

  const node = new SceneNode();
  const tint = [0, 0.6, 0.85];

  // #region frame
  function draw(time: number): void {
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame();
    renderer.bindMeshPass(camera, env);
    renderer.drawMesh(floor, node.setPosition(0, 0, 0).updateWorld().worldMatrix);

    // 625 calls, each with its own colour, and one GL draw.
    for (let x = -6; x <= 6; x += 0.5) {
      for (let z = -6; z <= 6; z += 0.5) {
        const swell = (1 + Math.sin(Math.hypot(x, z) - 2 * time)) / 2;
        tint[0] = swell;
        node.setPosition(x, 0.6 + swell, z).updateWorld();
        renderer.drawMesh(tile, node.worldMatrix, undefined, tint);
      }
    }

    node.setPosition(4 * Math.sin(time), 3, 4 * Math.cos(time)).updateWorld();
    renderer.drawMesh(orb, node.worldMatrix, glowing);
    renderer.drawLight(lamp, node.worldMatrix);
    renderer.endFrame();
  }
  // #endregion frame

  let time = 0;
  const stop = startLoop({
    simulate() {},
    render(_, frameDt) {
      time += frameDt;
      draw(time);
    },
  });
  return () => {
    stop();
    renderer.dispose();
  };
}
// #endregion whole
