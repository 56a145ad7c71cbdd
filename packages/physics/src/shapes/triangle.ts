import { Convex, topology } from './convex.js';

// A prism of no thickness: two faces, and a plane on each edge. An edge is listed once for each face.
export const triangle = /* @__PURE__ */ (() => {
  const faces = [
    [0, 1, 2],
    [2, 1, 0],
  ];
  const edges = [0, 1].flatMap((face) => [0, 1, 2].flatMap((i) => [i, (i + 1) % 3, face, 2 + i]));
  return new Convex(topology(3, faces, edges, 5));
})();

/** Fills `triangle` with one of a mesh's. False if it is too thin to have a normal. */
export function loadTriangle(positions: Float64Array, indices: Uint32Array, index: number): boolean {
  const { vertices, planes } = triangle;
  for (let i = 0; i < 3; i++) {
    const at = 3 * indices[3 * index + i];
    vertices[3 * i] = positions[at];
    vertices[3 * i + 1] = positions[at + 1];
    vertices[3 * i + 2] = positions[at + 2];
  }
  const ux = vertices[3] - vertices[0];
  const uy = vertices[4] - vertices[1];
  const uz = vertices[5] - vertices[2];
  const vx = vertices[6] - vertices[0];
  const vy = vertices[7] - vertices[1];
  const vz = vertices[8] - vertices[2];
  let nx = uy * vz - uz * vy;
  let ny = uz * vx - ux * vz;
  let nz = ux * vy - uy * vx;
  const area = Math.sqrt(nx * nx + ny * ny + nz * nz);
  if (area <= 1e-10 * (ux * ux + uy * uy + uz * uz + vx * vx + vy * vy + vz * vz)) return false;
  planes[0] = nx /= area;
  planes[1] = ny /= area;
  planes[2] = nz /= area;
  planes[3] = nx * vertices[0] + ny * vertices[1] + nz * vertices[2];
  for (let i = 0; i < 4; i++) planes[4 + i] = -planes[i];
  for (let from = 0, at = 8; from < 9; from += 3, at += 4) {
    const to = from === 6 ? 0 : from + 3;
    const x = vertices[to] - vertices[from];
    const y = vertices[to + 1] - vertices[from + 1];
    const z = vertices[to + 2] - vertices[from + 2];
    const scale = 1 / Math.sqrt(x * x + y * y + z * z);
    const outX = scale * (y * nz - z * ny);
    const outY = scale * (z * nx - x * nz);
    const outZ = scale * (x * ny - y * nx);
    planes[at] = outX;
    planes[at + 1] = outY;
    planes[at + 2] = outZ;
    planes[at + 3] = outX * vertices[from] + outY * vertices[from + 1] + outZ * vertices[from + 2];
  }
  return true;
}
