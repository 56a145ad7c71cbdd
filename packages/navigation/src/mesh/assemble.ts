import { addTile, type Box3, buildTile, createNavMesh, type NavMesh, type NavMeshTileParams } from 'navcat';
import type { BakedNavMesh, BakedTile } from './baked.js';

/** Builds navcat's mesh, with its links and search trees, from checked data. */
export function assemble(baked: BakedNavMesh): NavMesh {
  const mesh = createNavMesh();
  mesh.origin = [baked.origin[0], baked.origin[1], baked.origin[2]];
  mesh.tileWidth = mesh.tileHeight = baked.tileSize;
  for (const tile of baked.tiles) addTile(mesh, buildTile(tileParameters(baked, tile)));
  return mesh;
}

function tileParameters(baked: BakedNavMesh, tile: BakedTile): NavMeshTileParams {
  const { origin, tileSize, cellSize } = baked;
  const detailVertices = tile.detailVertices.flat();
  const [x, z] = [origin[0] + tile.column * tileSize, origin[2] + tile.row * tileSize];
  const bounds: Box3 = [x, Infinity, z, x + tileSize, -Infinity, z + tileSize];
  for (const points of [tile.vertices, detailVertices]) {
    for (let at = 1; at < points.length; at += 3) {
      bounds[1] = Math.min(bounds[1], points[at] - cellSize);
      bounds[4] = Math.max(bounds[4], points[at] + cellSize);
    }
  }
  let verticesBase = 0;
  let trianglesBase = 0;
  return {
    tileX: tile.column,
    tileY: tile.row,
    tileLayer: 0,
    bounds,
    vertices: [...tile.vertices],
    polys: tile.polygons.map((corners, polygon) => ({
      vertices: [...corners],
      neis: [...tile.neighbours[polygon]],
      flags: 1,
      area: tile.areas[polygon],
    })),
    detailMeshes: tile.polygons.map((_, polygon) => {
      const verticesCount = tile.detailVertices[polygon].length / 3;
      const trianglesCount = tile.detailTriangles[polygon].length / 4;
      const detail = { verticesBase, verticesCount, trianglesBase, trianglesCount };
      verticesBase += verticesCount;
      trianglesBase += trianglesCount;
      return detail;
    }),
    detailVertices,
    detailTriangles: tile.detailTriangles.flat(),
    cellSize,
    cellHeight: cellSize,
    walkableHeight: baked.height,
    walkableRadius: baked.radius,
    walkableClimb: baked.stepHeight,
  };
}
