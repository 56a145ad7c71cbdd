// How model data takes part in a world's state: as leaves, hashed once and never copied.
import type { Clip } from './data/clip.js';
import type { ModelMesh, ModelPrimitive } from './data/mesh.js';
import type { ModelNode, Skin } from './data/node.js';

export const STATE = /* @__PURE__ */ Symbol.for('drift.state');

export interface StateHasher {
  string(value: string): void;
  array(values: Float32Array): void;
}

/** Text, numbers or another constant. What differs between engines, such as pixels, is never content. */
type Content = string | Float32Array | Uint32Array | Uint16Array | object | null | undefined;

/** How a save stores a value, as `@drift/sim/save` asks. What it hands back is untrusted. */
export interface StateCodec<Self = never> {
  name: string;
  family?(): readonly StateCodec[];
  origin?(self: Self): unknown;
  create(origin: unknown): unknown;
  write?(self: Self): unknown;
  read?(self: Self, data: unknown): void;
}

/**
 * A class that a game can list in its registry, which looks for the codec on the prototype.
 * The computed key is here because esbuild keeps any class that has one in every bundle.
 */
export abstract class Storable {
  /** @internal */
  protected abstract get codec(): StateCodec;

  /** @internal */
  get [STATE](): object {
    return { codec: this.codec };
  }
}

interface Constant {
  [STATE]: { digest(): string };
}

export function digestOf(contents: readonly Content[]): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  const mix = (word: number): void => {
    low = Math.imul(low ^ word, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ word, 0xc2b2ae35);
    high ^= high >>> 13;
  };
  for (const content of contents) {
    if (ArrayBuffer.isView(content)) {
      const words = new Uint16Array(content.buffer, content.byteOffset, content.byteLength / 2);
      for (let i = 0; i < words.length; i++) mix(words[i]);
    } else if (content) {
      const text = typeof content === 'string' ? content : (content as Constant)[STATE].digest();
      for (let i = 0; i < text.length; i++) mix(text.charCodeAt(i));
    }
    mix(-1);
  }
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/**
 * Marks a value as a leaf of the state. Its contents are read only if it is ever hashed.
 * `more` adds to its protocol.
 */
export function constant<T extends object>(
  value: T,
  label: string,
  contents: () => Content[] = () => [],
  more?: object,
): T {
  let known: string | undefined;
  const digest = (): string => (known ??= digestOf([label, ...contents()]));
  return Object.defineProperty(value, STATE, {
    value: {
      digest,
      hash: (_: T, hasher: StateHasher) => hasher.string(digest()),
      describe: () => `${label} #${digest()}`,
      ...more,
    },
  });
}

export const constantPrimitive = <T extends Omit<ModelPrimitive, 'normals'>>(primitive: T): T =>
  constant(primitive, 'primitive', () => [
    primitive.positions,
    primitive.indices,
    primitive.joints,
    primitive.weights,
    ...primitive.targets.map((target) => target.positions),
  ]);

export const constantMesh = (mesh: ModelMesh): ModelMesh =>
  constant(mesh, `mesh ${mesh.name}`, () => [JSON.stringify(mesh.extras), ...mesh.primitives]);

export const constantSkin = (skin: Skin): Skin =>
  constant(skin, `skin ${skin.name}`, () => [skin.joints.join(), skin.inverseBindMatrices]);

export const constantNode = (node: ModelNode): ModelNode =>
  constant(node, `node ${node.name}`, () => [
    JSON.stringify([node.index, node.parent, node.extras, node.weights]),
    node.worldMatrix,
    node.mesh,
    node.skin,
  ]);

export const constantClip = (clip: Clip, more?: object): Clip =>
  constant(
    clip,
    `clip ${clip.name}`,
    () =>
      clip.tracks.flatMap((track) => [
        `${track.node} ${track.path} ${track.interpolation}`,
        track.times,
        track.values,
      ]),
    more,
  );
