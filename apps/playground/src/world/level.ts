import type { Model, ModelNode, Triangles, Vec3 } from '@drift/gltf';
import { meshShape, type Shape } from '@drift/physics';
import { constant } from '@drift/sim';
import { findFloor } from './find-floor.js';

/** One file of a level, and where it stands. */
export interface Piece {
  model: Model;
  offset: Vec3;
}

export interface Level {
  pieces: Piece[];
  shape: Shape;
  triangleCount: number;
  /** Where the player's feet start. */
  spawn: Vec3;
  /** The way the player and the camera start facing; 0 is down −Z. */
  spawnYaw: number;
  /** The lowest solid point. */
  bottom: number;
}

/** Metres between files that were dropped together: an easy jump. */
const GAP = 1;
/** Editors number their copies, as in `Spawn.001`. A `Spawner` or a `StartButton` is something else. */
const SPAWN_NAME = /^(player[ _]?)?(spawn|start)([ _]?point)?[\W_\d]*$/i;

/** Blender exports a custom property that is off as `false` or as 0, by its type. */
export function isSwitchedOff(node: ModelNode, property: string): boolean {
  return node.extras[property] === false || node.extras[property] === 0;
}

function solidTriangles(model: Model): Triangles {
  return model.triangles({ without: (node) => isSwitchedOff(node, 'collide') });
}

/** The first file stays where its author put it; the others follow in a row down −Z. */
function layOut(models: readonly Model[]): Piece[] {
  let edge = 0;
  return models.map((model, index) => {
    const { min, max } = model.bounds();
    const offset: Vec3 = index === 0 ? [0, 0, 0] : [-(min[0] + max[0]) / 2, 0, edge - GAP - max[2]];
    edge = min[2] + offset[2];
    return { model, offset };
  });
}

function merge(pieces: readonly Piece[]): Triangles {
  const parts = pieces.map(({ model }) => solidTriangles(model));
  const total = (key: keyof Triangles): number => parts.reduce((sum, part) => sum + part[key].length, 0);
  const merged = {
    positions: new Float32Array(total('positions')),
    indices: new Uint32Array(total('indices')),
  };
  let vertices = 0;
  let corners = 0;
  parts.forEach(({ positions, indices }, piece) => {
    merged.positions.set(
      positions.map((value, i) => value + pieces[piece].offset[i % 3]),
      vertices * 3,
    );
    merged.indices.set(
      indices.map((index) => index + vertices),
      corners,
    );
    vertices += positions.length / 3;
    corners += indices.length;
  });
  return merged;
}

export function buildLevel(models: readonly Model[]): Level {
  const pieces = layOut(models);
  const triangles = merge(pieces);
  if (triangles.indices.length === 0) throw new Error('The level has no solid triangles to stand on.');
  const shape = meshShape(triangles.positions, triangles.indices);
  const marker = models[0].nodes.find((node) => !node.mesh && SPAWN_NAME.test(node.name));
  return constant({
    pieces,
    shape,
    triangleCount: triangles.indices.length / 3,
    spawn: marker ? [...marker.position] : findFloor(triangles, shape),
    spawnYaw: marker ? Math.atan2(marker.worldMatrix[8], marker.worldMatrix[10]) : 0,
    bottom: shape.bounds[1],
  });
}
