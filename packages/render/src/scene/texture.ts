/** An image for a material, from `createTexture` or `loadTexture`. It reads its source again after a lost context. */
export interface Texture {
  /** `[a, b, c, d, x, y]`, where u′ = a·u + c·v + x and v′ = b·u + d·v + y. Change it to scroll the image. */
  readonly transform: Float32Array;
  /** Reads its source again at the next draw, after you have painted on it. */
  update(): void;
  /** Frees its GPU memory. Doing so twice is harmless. */
  dispose(): void;
  /** @internal */
  readonly isTexture: true;
  /** @internal A hash that changes with its pixels and its transform. */
  signature(): number;
}
