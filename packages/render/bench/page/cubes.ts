// One layer of cubes in four colours, each bobbing and turning. All are in view and hardly any hides another, so
// neither culling nor sorting wins anything here.
import { createMaterial, MeshBuilder, SceneNode, type Vec3 } from '@drift/render';
import * as THREE from 'three';
import type { Contestant, Settings } from './contest.js';
import { driftStage, FIELD, threeColor, threeStage } from './stages.js';

const COLORS: Vec3[] = [
  [0.9, 0.4, 0.3],
  [0.95, 0.75, 0.3],
  [0.35, 0.7, 0.5],
  [0.3, 0.5, 0.9],
];

class CubeField {
  readonly size: number;
  readonly #side: number;
  readonly #spacing: number;

  constructor(count: number) {
    this.#side = Math.ceil(Math.sqrt(count));
    this.#spacing = FIELD / this.#side;
    this.size = 0.55 * this.#spacing;
  }

  /** Writes the elements that change in a matrix that started as the identity. */
  place(cube: number, time: number, out: Float32Array | number[], at: number): void {
    const angle = time + (cube % 97) * 0.37;
    const sin = Math.sin(angle);
    const cos = Math.cos(angle);
    out[at] = out[at + 10] = cos;
    out[at + 2] = -sin;
    out[at + 8] = sin;
    out[at + 12] = (cube % this.#side) * this.#spacing - FIELD / 2;
    out[at + 13] = (2 + sin) * this.size;
    out[at + 14] = Math.floor(cube / this.#side) * this.#spacing - FIELD / 2;
  }
}

function threeParts({ size }: CubeField): [THREE.BoxGeometry, THREE.Material[]] {
  const materials = COLORS.map(
    (color) => new THREE.MeshStandardMaterial({ color: threeColor(color), roughness: 0.7 }),
  );
  return [new THREE.BoxGeometry(size, size, size), materials];
}

export function driftCubes(settings: Settings, count: number): Promise<Contestant> {
  return driftStage(settings, (renderer) => {
    const field = new CubeField(count);
    const half = field.size / 2;
    const mesh = renderer.createMesh(new MeshBuilder().addBox([0, 0, 0], [half, half, half]).build());
    const materials = COLORS.map((color) => createMaterial({ color }));
    const matrix = new SceneNode().worldMatrix;
    return (time) => {
      for (let cube = 0; cube < count; cube++) {
        field.place(cube, time, matrix, 0);
        renderer.drawMesh(mesh, matrix, materials[cube & 3]);
      }
    };
  });
}

export function driftInstancedCubes(settings: Settings, count: number): Promise<Contestant> {
  return driftStage(settings, (renderer) => {
    const field = new CubeField(count);
    const half = field.size / 2;
    const mesh = renderer.createMesh(new MeshBuilder().addBox([0, 0, 0], [half, half, half]).build());
    const materials = COLORS.map((color) => createMaterial({ color }));
    const matrices = COLORS.map(() => new Float32Array(4 * count).map((_, i) => ((i % 16) % 5 ? 0 : 1)));
    return (time) => {
      for (let cube = 0; cube < count; cube++) field.place(cube, time, matrices[cube & 3], 16 * (cube >> 2));
      for (let kind = 0; kind < 4; kind++) renderer.drawInstances(mesh, matrices[kind], materials[kind]);
    };
  });
}

export function threeMeshCubes(settings: Settings, count: number): Promise<Contestant> {
  return threeStage(settings, (scene) => {
    const field = new CubeField(count);
    const [geometry, materials] = threeParts(field);
    const meshes = Array.from({ length: count }, (_, cube) => new THREE.Mesh(geometry, materials[cube & 3]));
    for (const mesh of meshes)
      scene.add(Object.assign(mesh, { castShadow: true, receiveShadow: true, matrixAutoUpdate: false }));
    return (time) => {
      for (let cube = 0; cube < count; cube++) {
        field.place(cube, time, meshes[cube].matrix.elements, 0);
        meshes[cube].matrixWorldNeedsUpdate = true;
      }
    };
  });
}

/** As fast as three.js goes: no objects, no culling, and matrices written straight into the buffers. */
export function threeInstancedCubes(settings: Settings, count: number): Promise<Contestant> {
  return threeStage(settings, (scene) => {
    const field = new CubeField(count);
    const [geometry, materials] = threeParts(field);
    const meshes = materials.map((material) => new THREE.InstancedMesh(geometry, material, count / 4));
    const matrices = meshes.map(
      (mesh) => mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage).array as Float32Array,
    );
    for (const mesh of meshes)
      scene.add(Object.assign(mesh, { castShadow: true, receiveShadow: true, frustumCulled: false }));
    return (time) => {
      for (let cube = 0; cube < count; cube++) field.place(cube, time, matrices[cube & 3], 16 * (cube >> 2));
      for (const mesh of meshes) mesh.instanceMatrix.needsUpdate = true;
    };
  });
}
