import type { BuiltMesh, Vec3 } from '@drift/render';
import {
  type Accessor,
  Document,
  type GLTF,
  type Material,
  type Node,
  NodeIO,
  type Primitive,
  type TypedArray,
} from '@gltf-transform/core';
import { KHRLightsPunctual, KHRMaterialsEmissiveStrength } from '@gltf-transform/extensions';

const toLinear = (srgb: number): number => (srgb > 0.04045 ? ((srgb + 0.055) / 1.055) ** 2.4 : srgb / 12.92);

export const hex = (rgb: number): Vec3 => [(rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255];

/** Writes MeshBuilder's shapes as a .glb. */
export class ModelWriter {
  readonly document = new Document();
  readonly scene = this.document.createScene();
  readonly matt = this.document.createMaterial('Matt').setMetallicFactor(0).setRoughnessFactor(0.85);
  readonly metal = this.document.createMaterial('Metal').setRoughnessFactor(0.3);
  private readonly buffer = this.document.createBuffer();

  accessor(type: GLTF.AccessorType, values: TypedArray): Accessor {
    return this.document.createAccessor().setType(type).setArray(values).setBuffer(this.buffer);
  }

  primitive({ positions, normals, colors, indices }: BuiltMesh, material = this.matt): Primitive {
    return this.document
      .createPrimitive()
      .setAttribute('POSITION', this.accessor('VEC3', new Float32Array(positions)))
      .setAttribute('NORMAL', this.accessor('VEC3', new Float32Array(normals)))
      .setAttribute('COLOR_0', this.accessor('VEC3', Float32Array.from(colors, toLinear)))
      .setIndices(this.accessor('SCALAR', new Uint16Array(indices)))
      .setMaterial(material);
  }

  /** Adds a node to the scene, with a mesh of its own if there are primitives. */
  node(name: string, ...primitives: Primitive[]): Node {
    const node = this.document.createNode(name);
    this.scene.addChild(node);
    if (primitives.length === 0) return node;
    return node.setMesh(
      primitives.reduce((mesh, part) => mesh.addPrimitive(part), this.document.createMesh(name)),
    );
  }

  glowing(name: string, color: Vec3, strength: number): Material {
    const glow = this.document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength();
    return this.document
      .createMaterial(name)
      .setMetallicFactor(0)
      .setEmissiveFactor(color.map(toLinear) as Vec3)
      .setExtension(glow.extensionName, glow.setEmissiveStrength(strength));
  }

  addLight(node: Node, color: Vec3, intensity: number, range: number): Node {
    const light = this.document.createExtension(KHRLightsPunctual).createLight().setType('point');
    light
      .setColor(color.map(toLinear) as Vec3)
      .setIntensity(intensity)
      .setRange(range);
    return node.setExtension(light.extensionName, light);
  }

  write(): Promise<Uint8Array> {
    this.document.getRoot().setDefaultScene(this.scene);
    return new NodeIO()
      .registerExtensions([KHRLightsPunctual, KHRMaterialsEmissiveStrength])
      .writeBinary(this.document);
  }
}
