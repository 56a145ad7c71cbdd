/** A named animation, which a {@link Pose} samples. */
export interface Clip {
  /** Its name in the file, or `animation_<index>`. */
  readonly name: string;
  /** Seconds from 0 to its last key. */
  readonly duration: number;
  /** The properties that it moves. */
  readonly tracks: readonly Track[];
}

/** The keys of one property of one node. */
export interface Track {
  /** The node's index in its own model. */
  readonly node: number;
  /** The node's name, by which the clip finds it in another model. */
  readonly nodeName: string;
  /** The property; `weights` are those of the morph targets. */
  readonly path: 'translation' | 'rotation' | 'scale' | 'weights';
  /** How values between keys are found. Linear rotations turn at a steady rate, the short way. */
  readonly interpolation: 'step' | 'linear' | 'cubic';
  /** Each key's time in seconds, ascending. */
  readonly times: Float32Array;
  /** Each key's value; for `cubic`, its in-tangent, value and out-tangent. */
  readonly values: Float32Array;
}
