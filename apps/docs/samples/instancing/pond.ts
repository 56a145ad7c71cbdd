import { Camera, createEnvironment, createMaterial, type Renderer, SceneNode } from '@drift/render';

const SIDE = 64;

export function pond(renderer: Renderer): (time: number) => void {
  const positions = new Float32Array(3 * SIDE * SIDE);
  const indices: number[] = [];
  for (let vertex = 0; vertex < SIDE * SIDE; vertex++) {
    const [column, row] = [vertex % SIDE, Math.floor(vertex / SIDE)];
    positions.set([(column - SIDE / 2) / 8, 0, (row - SIDE / 2) / 8], 3 * vertex);
    if (column && row)
      indices.push(vertex - SIDE - 1, vertex - 1, vertex, vertex - SIDE - 1, vertex, vertex - SIDE);
  }
  const water = renderer.createMesh({ positions, indices });
  const blue = createMaterial({ color: [0.15, 0.45, 0.6], roughness: 0.25 });
  const env = createEnvironment({ sunDirection: [0.2, 0.6, -0.7], shadows: false });
  const camera = new Camera({ fovYDeg: 40 }).setPosition(0, 5, 9).lookAt(0, -0.5, 0);
  const origin = new SceneNode().worldMatrix;

  return (time) => {
    // #region update
    for (let at = 0; at < positions.length; at += 3)
      positions[at + 1] = 0.08 * Math.sin(5 * Math.hypot(positions[at], positions[at + 2]) - 3 * time);
    water.update({ positions });
    // #endregion update
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame();
    renderer.bindMeshPass(camera, env);
    renderer.drawMesh(water, origin, blue);
    renderer.endFrame();
  };
}
