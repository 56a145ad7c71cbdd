import {
  checkColor,
  checkNotNegative,
  checkNumbers,
  checkOneOf,
  checkPositive,
  checkRange,
} from '../arguments.js';
import { WHITE } from '../color.js';
import { cross, type Numbers, normalize, toVec3, type Vec3 } from '../vectors.js';
import { createIdentity } from './matrix.js';
import { completeMeshData, type MeshData } from './mesh-data.js';

/** What `MeshBuilder.build` returns. */
export interface BuiltMesh extends MeshData {
  /** x, y, z for each vertex. */
  positions: Float32Array;
  /** Three vertices for each triangle. */
  indices: Uint32Array;
  /** A unit vector for each vertex. */
  normals: Float32Array;
  /** sRGB r, g, b for each vertex. */
  colors: Float32Array;
  /** u, v for each vertex: 0..1 across each face of a box, and once around a round shape. */
  uvs: Float32Array;
}

type Vertex = [position: Numbers, normal: Numbers, u: number, v: number];

/** A circle about the Y axis: its radius and height, and the outward and upward parts of its normal. */
type Ring = [radius: number, y: number, outward: number, upward: number];

const SEGMENTS = 32;
const RINGS_A_QUARTER = 8;

/** Rounds away the error of sin and cos, so that seams and poles meet exactly. */
function onCircle(turns: number): number[] {
  const angle = 2 * Math.PI * turns;
  return [Math.sin(angle), Math.cos(angle)].map((value) => Math.round(value * 1e9) / 1e9);
}

function checkShape(caller: string, centre: Numbers, color: Numbers): void {
  checkNumbers(`${caller}: centre`, centre, 3);
  checkColor(`${caller}: color`, color);
}

/** Joins coloured shapes into one mesh. Round shapes stand along Y, and the colour defaults to white. */
export class MeshBuilder {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colors: number[] = [];
  readonly #uvs: number[] = [];
  readonly #indices: number[] = [];

  /** Adds a box. */
  addBox(centre: Numbers, halfExtents: Numbers, color: Numbers = WHITE): this {
    return this.#addBox('addBox', centre, halfExtents, 0, color);
  }

  /** Adds a box whose edges are rounded by `radius`, so that they catch the light. */
  addRoundedBox(centre: Numbers, halfExtents: Numbers, radius: number, color: Numbers = WHITE): this {
    return this.#addBox('addRoundedBox', centre, halfExtents, radius, color);
  }

  /** Adds a sphere. */
  addSphere(centre: Numbers, radius: number, color: Numbers = WHITE): this {
    return this.#addLathe('addSphere', centre, radius, 0, color, capsuleRings(radius, 0));
  }

  /** Adds a capsule, `2 · (halfHeight + radius)` tall like the physics shape. */
  addCapsule(centre: Numbers, radius: number, halfHeight: number, color: Numbers = WHITE): this {
    return this.#addLathe('addCapsule', centre, radius, halfHeight, color, capsuleRings(radius, halfHeight));
  }

  /** Adds a closed cylinder, `2 · halfHeight` tall. */
  addCylinder(centre: Numbers, radius: number, halfHeight: number, color: Numbers = WHITE): this {
    return this.#addLathe('addCylinder', centre, radius, halfHeight, color, [
      [0, halfHeight, 0, 1],
      [radius, halfHeight, 0, 1],
      [radius, halfHeight, 1, 0],
      [radius, -halfHeight, 1, 0],
      [radius, -halfHeight, 0, -1],
      [0, -halfHeight, 0, -1],
    ]);
  }

  /** Adds a closed cone, `2 · halfHeight` tall, with its point up. */
  addCone(centre: Numbers, radius: number, halfHeight: number, color: Numbers = WHITE): this {
    return this.#addLathe('addCone', centre, radius, halfHeight, color, [
      [0, halfHeight, 2 * halfHeight, radius],
      // A ring close to the point keeps the long triangles below it smoothly shaded.
      [0.1 * radius, 0.8 * halfHeight, 2 * halfHeight, radius],
      [radius, -halfHeight, 2 * halfHeight, radius],
      [radius, -halfHeight, 0, -1],
      [0, -halfHeight, 0, -1],
    ]);
  }

  /** Adds the positions, normals, colours and uvs of `data`, moved by `matrix`. `color` replaces its own. */
  addMesh(data: MeshData, matrix: Numbers = createIdentity(), color?: Numbers): this {
    const { positions, normals = [], indices, colors, uvs, mode } = completeMeshData('addMesh', data);
    checkOneOf('addMesh: mode', mode, ['triangles']);
    checkNumbers('addMesh: matrix', matrix, 16);
    if (color) checkColor('addMesh: color', color);
    const read = (values: Numbers, at: number): Vec3 => [values[at], values[at + 1], values[at + 2]];
    const turn = (axes: Vec3[], [x, y, z]: Vec3) =>
      [0, 1, 2].map((i) => axes[0][i] * x + axes[1][i] * y + axes[2][i] * z);
    const axes = [0, 4, 8].map((at) => read(matrix, at));
    // Normals turn by the cofactors, which keep them square to a stretched surface.
    const cofactors = [0, 1, 2].map((i) => cross(axes[(i + 1) % 3], axes[(i + 2) % 3], [0, 0, 0]));
    const handedness = axes[0].reduce((sum, value, i) => sum + value * cofactors[0][i], 0) < 0 ? -1 : 1;

    const first = this.#positions.length / 3;
    for (let vertex = 0; vertex < positions.length / 3; vertex++) {
      const position = turn(axes, read(positions, 3 * vertex));
      const normal = turn(cofactors, read(normals, 3 * vertex)).map((value) => value * handedness);
      const uvAt = 2 * vertex;
      this.#addVertex(read(matrix, 12), color ?? (colors ? read(colors, 3 * vertex) : WHITE), [
        position,
        normal,
        uvs?.[uvAt] ?? 0,
        uvs?.[uvAt + 1] ?? 0,
      ]);
    }
    for (let at = 1; at < indices.length; at += 3) {
      this.#indices.push(
        first + indices[at - handedness],
        first + indices[at],
        first + indices[at + handedness],
      );
    }
    return this;
  }

  /** Everything added so far, for `renderer.createMesh` or a physics `meshShape`. */
  build(): BuiltMesh {
    return {
      positions: new Float32Array(this.#positions),
      normals: new Float32Array(this.#normals),
      colors: new Float32Array(this.#colors),
      uvs: new Float32Array(this.#uvs),
      indices: new Uint32Array(this.#indices),
    };
  }

  #addBox(caller: string, centre: Numbers, halfExtents: Numbers, radius: number, color: Numbers): this {
    checkShape(caller, centre, color);
    checkNumbers(`${caller}: halfExtents`, halfExtents, 3);
    const half = toVec3(halfExtents);
    for (let axis = 0; axis < 3; axis++) checkNotNegative(`${caller}: halfExtents[${axis}]`, half[axis]);
    checkRange(`${caller}: radius`, radius, 0, Math.min(...half));

    // Each face is a grid of normals, swept about the corners of a box that is smaller by the radius.
    const leans = radius ? [-1, 0, 0, 1] : [0, 0];
    const last = leans.length - 1;
    for (let face = 0; face < 6; face++) {
      const axis = face >> 1;
      const side = face & 1 ? -1 : 1;
      const across = axis ? 0 : 2;
      const down = axis === 1 ? 2 : 1;
      const acrossSign = [-side, 1, side][axis];
      const downSign = axis === 1 ? side : -1;
      this.#addGrid(centre, color, last, last, (column, row) => {
        const normal: Vec3 = [0, 0, 0];
        const corner: Vec3 = [side, side, side];
        normal[axis] = side;
        normal[across] = leans[column] * acrossSign;
        normal[down] = leans[row] * downSign;
        normalize(normal);
        corner[across] = Math.sign(2 * column - last) * acrossSign;
        corner[down] = Math.sign(2 * row - last) * downSign;
        const position = corner.map((sign, i) => sign * (half[i] - radius) + normal[i] * radius);
        const along = (i: number, sign: number) => 0.5 + ((sign * position[i]) / (2 * half[i]) || 0);
        return [position, normal, along(across, acrossSign), along(down, downSign)];
      });
    }
    return this;
  }

  #addLathe(
    caller: string,
    centre: Numbers,
    radius: number,
    halfHeight: number,
    color: Numbers,
    rings: Ring[],
  ): this {
    checkShape(caller, centre, color);
    checkPositive(`${caller}: radius`, radius);
    checkNotNegative(`${caller}: halfHeight`, halfHeight);
    let length = 0;
    const distances = rings.map(([r, y], row) => {
      if (row) length += Math.hypot(r - rings[row - 1][0], y - rings[row - 1][1]);
      return length;
    });
    this.#addGrid(centre, color, SEGMENTS, rings.length - 1, (column, row) => {
      const [r, y, outward, upward] = rings[row];
      // The seam is at the back.
      const [x, z] = onCircle(column / SEGMENTS - 0.5);
      return [
        [x * r, y, z * r],
        [x * outward, upward, z * outward],
        column / SEGMENTS,
        distances[row] / length,
      ];
    });
    return this;
  }

  /** Seen from outside, columns run to the right and rows run down. */
  #addGrid(
    centre: Numbers,
    color: Numbers,
    columns: number,
    rows: number,
    vertexAt: (column: number, row: number) => Vertex,
  ): void {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const here = this.#positions.length / 3;
        const above = here - columns - 1;
        this.#addVertex(centre, color, vertexAt(column, row));
        if (!row || !column) continue;
        this.#addTriangle(above - 1, here - 1, here);
        this.#addTriangle(above - 1, here, above);
      }
    }
  }

  #addVertex(centre: Numbers, color: Numbers, [position, normal, u, v]: Vertex): void {
    const unitNormal = toVec3(normal);
    normalize(unitNormal);
    for (let axis = 0; axis < 3; axis++) {
      this.#positions.push(centre[axis] + position[axis]);
      this.#normals.push(unitNormal[axis]);
      this.#colors.push(color[axis]);
    }
    this.#uvs.push(u, v);
  }

  /** Leaves out the triangles of no area that a grid has at a pole or a crease. */
  #addTriangle(a: number, b: number, c: number): void {
    const coincide = (i: number, j: number) =>
      [0, 1, 2].every((axis) => this.#positions[3 * i + axis] === this.#positions[3 * j + axis]);
    if (!(coincide(a, b) || coincide(b, c) || coincide(c, a))) this.#indices.push(a, b, c);
  }
}

function capsuleRings(radius: number, halfHeight: number): Ring[] {
  return Array.from({ length: 2 * RINGS_A_QUARTER + 2 }, (_, row) => {
    const isLower = row > RINGS_A_QUARTER;
    const [outward, upward] = onCircle((isLower ? row - 1 : row) / (4 * RINGS_A_QUARTER));
    return [outward * radius, upward * radius + (isLower ? -halfHeight : halfHeight), outward, upward];
  });
}
