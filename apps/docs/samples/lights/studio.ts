import {
  Camera,
  createEnvironment,
  createMaterial,
  createStudio,
  MeshBuilder,
  type Renderer,
  SceneNode,
} from '@drift/render';

export function studio(renderer: Renderer): (time: number) => void {
  // #region panorama
  const env = createEnvironment({ panorama: createStudio(renderer), panoramaBlur: 0.4 });
  // #endregion panorama

  // #region layers
  const gold = createMaterial({ color: [1, 0.86, 0.57], metallic: 1, roughness: 0.2 });
  const lacquer = createMaterial({ color: [0.6, 0.05, 0.08], metallic: 0.6, roughness: 0.5, clearcoat: 1 });
  const velvet = createMaterial({
    color: [0.15, 0.1, 0.4],
    roughness: 1,
    sheenColor: [0.7, 0.6, 1],
    sheenRoughness: 0.5,
  });
  const glass = createMaterial({ transmission: 1, roughness: 0, thickness: 1 });
  const frosted = createMaterial({
    transmission: 1,
    roughness: 0.35,
    thickness: 1,
    attenuationColor: [0.4, 0.9, 0.7],
    attenuationDistance: 1,
  });
  // #endregion layers

  const row = [gold, lacquer, velvet, glass, frosted];
  const ball = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 0.5).build());
  const bars = new MeshBuilder();
  for (let x = -3.5; x <= 3.5; x += 0.5) bars.addCapsule([x, 0, -1.5], 0.07, 0.9, [0.9, 0.5 + x / 8, 0.3]);
  const fence = renderer.createMesh(bars.build());
  const camera = new Camera({ fovYDeg: 30 }).setPosition(0, 1, 7.5).lookAt(0, 0, 0);
  const node = new SceneNode();

  return (time) => {
    env.panoramaRotation = 0.3 * time;
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame();
    renderer.bindMeshPass(camera, env);
    renderer.drawMesh(fence, node.setPosition(0, 0, 0).updateWorld().worldMatrix);
    for (let i = 0; i < row.length; i++)
      renderer.drawMesh(ball, node.setPosition(1.25 * (i - 2), 0, 0).updateWorld().worldMatrix, row[i]);
    renderer.endFrame();
  };
}
