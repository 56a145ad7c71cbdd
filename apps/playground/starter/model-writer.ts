import { mat4, vec3 } from '@drift/math/vectors';
import { type BuiltMesh, MeshBuilder, type Vec3 } from '@drift/render';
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

/** A bone of a skin. Its pivot and its mesh, which follows it rigidly, are in the model's space. */
export interface Bone {
  name: string;
  parent: string | null;
  pivot: Vec3;
  mesh?: BuiltMesh;
}

/** What a clip does to one node, with a value for each of the clip's times. */
export interface Track {
  node: Node;
  path: 'translation' | 'rotation';
  values: number[][];
}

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

  /** Adds a skinned mesh, and gives its joints by name. Parents come first. */
  skinned(name: string, bones: readonly Bone[]): Record<string, Node> {
    const binds = bones.flatMap(({ pivot }) => mat4.translation(vec3.negate(pivot)));
    const skin = this.document
      .createSkin()
      .setInverseBindMatrices(this.accessor('MAT4', Float32Array.from(binds)));
    const joints: Record<string, Node> = {};
    const whole = new MeshBuilder();
    const follows: number[] = [];
    bones.forEach(({ name, parent, pivot, mesh }, index) => {
      const origin = bones.find((bone) => bone.name === parent)?.pivot ?? [0, 0, 0];
      joints[name] = this.document.createNode(name).setTranslation(vec3.subtract(pivot, origin));
      (parent ? joints[parent] : this.scene).addChild(joints[name]);
      skin.addJoint(joints[name]);
      if (!mesh) return;
      whole.addMesh(mesh);
      for (let i = 0; i < mesh.positions.length; i += 3) follows.push(index, 0, 0, 0);
    });
    const weights = Float32Array.from(follows, (_, i) => (i % 4 ? 0 : 1));
    const primitive = this.primitive(whole.build())
      .setAttribute('JOINTS_0', this.accessor('VEC4', Uint8Array.from(follows)))
      .setAttribute('WEIGHTS_0', this.accessor('VEC4', weights));
    this.node(name, primitive).setSkin(skin);
    return joints;
  }

  clip(name: string, times: readonly number[], tracks: readonly Track[]): void {
    const { document } = this;
    const input = this.accessor('SCALAR', Float32Array.from(times));
    const animation = document.createAnimation(name);
    for (const { node, path, values } of tracks) {
      const output = this.accessor(path === 'rotation' ? 'VEC4' : 'VEC3', Float32Array.from(values.flat()));
      const sampler = document.createAnimationSampler().setInput(input).setOutput(output);
      const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath(path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    }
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
