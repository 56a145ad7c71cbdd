import {
  Camera,
  createEnvironment,
  createMaterial,
  MeshBuilder,
  type Renderer,
  SceneNode,
} from '@drift/render';

/** The renderer is made with `{ transparent: true }`. */
export function badge(renderer: Renderer): (time: number) => void {
  const cube = renderer.createMesh(new MeshBuilder().addRoundedBox([0, 0, 0], [0.5, 0.5, 0.5], 0.08).build());
  const paint = createMaterial({ color: [1, 0.55, 0.2], roughness: 0.3 });
  const shell = createMaterial({ color: [0.4, 0.7, 1], opacity: 0.3 });
  const env = createEnvironment({ shadows: false });
  const camera = new Camera({ fovYDeg: 30 }).setPosition(0, 0, 6);
  const node = new SceneNode();

  // #region transparent
  return (time) => {
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame([0, 0, 0, 0]);
    renderer.bindMeshPass(camera, env);
    node.setRotationAxisAngle(1, 2, 0, time);
    renderer.drawMesh(cube, node.setScale(1).updateWorld().worldMatrix, paint);
    renderer.drawMesh(cube, node.setScale(1.6).updateWorld().worldMatrix, shell);
    renderer.endFrame();
  };
  // #endregion transparent
}
