import { mat4 } from '@drift/math/vectors';
import { Camera, createEnvironment, createRenderer, MeshBuilder } from '@drift/render';
import type { View } from '@drift/sim';
import { ISLAND, type Topple } from './rules.js';

const SEAT_COLORS = [0xe8453c, 0x3b82f6, 0xa855f7, 0x14b8a6];
const rgb = (hex: number) => [16, 8, 0].map((shift) => ((hex >> shift) & 255) / 255);

export function createView(canvas: HTMLCanvasElement): View<Topple> {
  const renderer = createRenderer(canvas);
  const sky = { horizonColor: rgb(0xd9ecfb), groundColor: rgb(0x7db8ee), shadowDistance: 45 };
  const environment = createEnvironment({ ...sky, sunDirection: [-0.5, 0.8, 0.4] });
  const camera = new Camera();
  const matrix = mat4.identity();

  const land = new MeshBuilder().addRoundedBox(
    [0, -0.9, 0],
    [ISLAND - 0.2, 0.8, ISLAND - 0.2],
    0.3,
    rgb(0x9a6b4a),
  );
  for (let x = 1 - ISLAND; x < ISLAND; x += 2) {
    for (let z = 1 - ISLAND; z < ISLAND; z += 2) {
      land.addRoundedBox([x, -0.25, z], [1, 0.25, 1], 0.06, rgb((x + z) % 4 ? 0x7cc75a : 0x6bb84e));
    }
  }
  for (let puff = 0; puff < 48; puff++) {
    const [angle, far] = [(puff >> 2) * 2.4 + (puff % 4) * 0.07, 13 + (puff >> 2)];
    land.addSphere([far * Math.sin(angle), -9, far * Math.cos(angle) - 10], 0.9 + 0.3 * (puff % 3));
  }
  const island = renderer.createMesh(land.build());
  const crate = renderer.createMesh(
    new MeshBuilder().addRoundedBox([0, 0, 0], [0.4, 0.4, 0.4], 0.07).build(),
  );
  const marble = new MeshBuilder()
    .addSphere([0, 0, 0], 0.5)
    .addCylinder([0, 0, 0], 0.505, 0.08, [0.3, 0.3, 0.3]);
  const ball = renderer.createMesh(marble.build());

  return {
    draw({ crates, players }, alpha) {
      // An upright phone needs the camera further back, to see the whole island.
      const aspect = renderer.cssWidth / renderer.cssHeight;
      const distance = Math.max(10.5, 10 / aspect);
      camera.setPosition(0, 0.8 * distance, distance);
      camera.lookAt(0, 0.4, 0);
      camera.updateMatrices(aspect);

      renderer.beginFrame();
      renderer.bindMeshPass(camera, environment);
      renderer.drawMesh(island, mat4.identity(matrix));
      for (const body of crates)
        renderer.drawMesh(crate, body.interpolate(alpha, matrix), undefined, rgb(0xf5b041));
      players.forEach((player, seat) => {
        if (player)
          renderer.drawMesh(ball, player.ball.interpolate(alpha, matrix), undefined, rgb(SEAT_COLORS[seat]));
      });
      renderer.endFrame();
    },
    dispose: () => renderer.dispose(),
  };
}
