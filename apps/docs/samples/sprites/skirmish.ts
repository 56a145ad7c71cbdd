// #region whole
import {
  Camera,
  createDecal,
  createEnvironment,
  createSprite,
  createTextStyle,
  MeshBuilder,
  type Renderer,
  SceneNode,
} from '@drift/render';

const FIGHTERS = [
  { name: 'Ava', x: -2.2, z: 1, color: [0.9, 0.4, 0.3] },
  { name: 'Björn', x: 0.2, z: -1, color: [0.3, 0.55, 0.9] },
  { name: 'سلمى 7', x: 3.5, z: -5, color: [0.4, 0.75, 0.4] },
];

export function skirmish(renderer: Renderer): (time: number) => void {
  const land = new MeshBuilder()
    .addBox([0, -0.5, 0], [60, 0.5, 60], [0.75, 0.72, 0.65])
    .addSphere([2.2, -1.2, 1.2], 1.5, [0.75, 0.72, 0.65]);
  const ground = renderer.createMesh(land.build());
  const body = renderer.createMesh(new MeshBuilder().addCapsule([0, 0.75, 0], 0.35, 0.4).build());
  const env = createEnvironment();
  const camera = new Camera({ fovYDeg: 40 }).setPosition(0, 3.2, 7).lookAt(0, 1, 0);
  const node = new SceneNode();

  // #region setup
  const bar = createSprite({
    units: 'pixels',
    width: 64,
    height: 8,
    cornerRadius: 4,
    color: [0.3, 0.9, 0.4],
  });
  const label = createTextStyle({ units: 'pixels', size: 14, offset: [0, 16], outline: 0.12 });
  const damage = createTextStyle({ size: 0.5, color: [1, 0.85, 0.2], outline: 0.1, depthTest: false });
  // #endregion setup
  // #region decal
  const scorch = createDecal({ color: [0.1, 0.08, 0.06, 0.9] });
  const scorchBox = new SceneNode().setPosition(1.6, 0, 1.5).setScale(2.2, 1.5, 2.2).updateWorld();
  // #endregion decal

  return (time) => {
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame();
    renderer.bindMeshPass(camera, env);
    renderer.drawMesh(ground, node.setPosition(0, 0, 0).updateWorld().worldMatrix);
    renderer.drawDecal(scorch, scorchBox.worldMatrix);
    FIGHTERS.forEach(({ name, x, z, color }, index) => {
      const hits = time / 1.5 + index / 3;
      const sinceHit = hits % 1;
      // #region draw
      // A tint above 1 brightens: a hit flash.
      const flash = 1 + 2 * Math.max(0, 1 - 6 * sinceHit);
      node.setPosition(x, 0, z).updateWorld();
      renderer.drawMesh(
        body,
        node.worldMatrix,
        undefined,
        color.map((channel) => channel * flash),
      );

      bar.fill = 1 - (Math.floor(hits + index) % 5) / 5;
      renderer.drawSprite(bar, [x, 1.75, z]);
      renderer.drawText(label, name, [x, 1.75, z]);
      renderer.drawText(damage, -20, [x + 0.7, 1.2 + sinceHit, z], [1, 1, 1, 1 - sinceHit ** 3]);
      // #endregion draw
    });
    renderer.endFrame();
  };
}
// #endregion whole
