import { type Mesh, MeshBuilder, type Renderer } from '@drift/render';

/** White shapes about 1 m in radius, to be scaled and tinted. Each is drawn in one call, however often. */
export type Shapes = Record<'box' | 'ball' | 'gem' | 'puff' | 'cone' | 'drum' | 'crag', Mesh>;

export function createShapes(renderer: Renderer): Shapes {
  // biome-ignore format: an outline a line
  return {
    box: renderer.createMesh(new MeshBuilder().addBox([0, 0, 0], [1, 1, 1]).build()),
    ball: renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 1).build()),
    gem: spin(renderer, 4, [[0, -1], [1, 0], [0, 1]]),
    puff: spin(renderer, 8, [[0, -1], [0.6, -0.8], [0.95, -0.3], [0.95, 0.3], [0.6, 0.8], [0, 1]]),
    cone: spin(renderer, 10, [[0, 0], [1, 0], [0.45, 0.42], [0, 1]]),
    drum: spin(renderer, 10, [[0, 0], [1, 0], [1, 1], [0, 1]]),
    crag: spin(renderer, 10, [[0, -1], [0.3, -0.8], [0.5, -0.5], [0.85, -0.3], [1, 0], [0, 0]]),
  };
}

/** Spins an outline of [radius, y], from the bottom up, about Y. Triangles share no corner, so each is flat. */
function spin(renderer: Renderer, sides: number, outline: number[][]): Mesh {
  const corner = ([radius, y]: number[], side: number) => {
    const angle = (2 * Math.PI * side) / sides;
    return [radius * Math.sin(angle), y, radius * Math.cos(angle)];
  };
  const corners: number[][] = [];
  for (let row = 1; row < outline.length; row++) {
    const [low, high] = [outline[row - 1], outline[row]];
    for (let side = 0; side < sides; side++) {
      if (low[0] > 0) corners.push(corner(low, side), corner(low, side + 1), corner(high, side + 1));
      if (high[0] > 0) corners.push(corner(low, side), corner(high, side + 1), corner(high, side));
    }
  }
  return renderer.createMesh({ positions: corners.flat() });
}
