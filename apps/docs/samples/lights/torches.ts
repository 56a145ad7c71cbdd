// #region whole
import {
  Camera,
  createEnvironment,
  createLight,
  createMaterial,
  MeshBuilder,
  type Renderer,
  SceneNode,
} from '@drift/render';

function buildHall(): MeshBuilder {
  const stone = [0.62, 0.6, 0.58];
  const hall = new MeshBuilder()
    .addBox([0, -0.5, 0], [9, 0.5, 7], stone)
    .addBox([0, 2, -5.5], [9, 2, 0.5], stone);
  for (const x of [-4.5, -1.5, 1.5, 4.5]) {
    for (const z of [-2.5, 1.5])
      hall.addCylinder([x, 1.3, z], 0.3, 1.3, stone).addBox([x, 0.1, z], [0.45, 0.1, 0.45], stone);
  }
  return hall;
}

export function torches(renderer: Renderer): (time: number) => void {
  const hall = renderer.createMesh(buildHall().build());
  const bulb = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 0.1).build());
  const camera = new Camera({ fovYDeg: 45 }).setPosition(0, 6, 10).lookAt(0, 0.3, -0.5);
  const node = new SceneNode();

  const night = createEnvironment({ sunIntensity: 0, skyIntensity: 0.03 });
  const flame = createMaterial({ emissive: [1, 0.7, 0.3], emissiveIntensity: 12, castShadow: false });
  const torch = createLight({ color: [1, 0.72, 0.45], intensity: 16, range: 10, castShadow: true });
  const moonbeam = createLight({
    type: 'spot',
    position: [8, 6, 4],
    direction: [-1, -1.2, -1],
    color: [0.5, 0.7, 1],
    intensity: 120,
    range: 20,
    innerAngle: 0.25,
    outerAngle: 0.4,
    castShadow: true,
  });

  return (time) => {
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame([0.02, 0.02, 0.04]);
    renderer.bindMeshPass(camera, night);
    renderer.drawMesh(hall, node.setPosition(0, 0, 0).updateWorld().worldMatrix);
    renderer.drawLight(moonbeam);

    const { worldMatrix } = node.setPosition(4 * Math.sin(0.5 * time - 1), 1.4, -0.5).updateWorld();
    renderer.drawLight(torch, worldMatrix);
    renderer.drawMesh(bulb, worldMatrix, flame);
    renderer.endFrame();
  };
}
// #endregion whole
