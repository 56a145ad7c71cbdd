import {
  Camera,
  createEnvironment,
  createLight,
  createMaterial,
  MeshBuilder,
  type Renderer,
  SceneNode,
} from '@drift/render';

const COLORS = [
  [1, 0.5, 0.2],
  [0.3, 0.8, 1],
  [0.7, 1, 0.3],
  [1, 0.3, 0.7],
];

export function fireflies(renderer: Renderer): (time: number) => void {
  const field = new MeshBuilder().addBox([0, -0.5, 0], [40, 0.5, 40]);
  for (let i = 0; i < 300; i++) {
    const radius = 1.4 * Math.sqrt(i);
    field.addBox([radius * Math.sin(2.4 * i), 0.2, radius * Math.cos(2.4 * i)], [0.25, 0.2, 0.25]);
  }
  const ground = renderer.createMesh(field.build());
  const dot = renderer.createMesh(new MeshBuilder().addBox([0, 0, 0], [0.03, 0.03, 0.03]).build());
  const bright = createMaterial({ unlit: true, castShadow: false });
  const night = createEnvironment({ sunIntensity: 0, skyIntensity: 0.01 });
  const camera = new Camera().setPosition(0, 13, 27).lookAt(0, 0, 6);
  const node = new SceneNode();
  const lamp = createLight({ intensity: 0.35, range: 1.5 });

  return (time) => {
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame([0, 0, 0]);
    renderer.bindMeshPass(camera, night);
    renderer.drawMesh(ground, node.setPosition(0, 0, 0).updateWorld().worldMatrix);
    // #region many
    for (let i = 0; i < 1000; i++) {
      const radius = 0.75 * Math.sqrt(i);
      const angle = 2.4 * i + (i % 2 ? time : -time) / (1 + radius);
      node.setPosition(radius * Math.sin(angle), 0.55, radius * Math.cos(angle)).updateWorld();
      lamp.color = COLORS[i % 4];
      renderer.drawLight(lamp, node.worldMatrix);
      renderer.drawMesh(dot, node.worldMatrix, bright, lamp.color);
    }
    // #endregion many
    renderer.endFrame();
  };
}
