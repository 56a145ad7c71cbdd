/** One JOINTS_n and WEIGHTS_n pair, four of each a vertex. */
export interface InfluenceSet {
  joints: Float32Array;
  weights: Float32Array;
}

/** Each vertex's four heaviest joints, heaviest first, with weights that sum to 1. */
export function mergeInfluences(sets: readonly InfluenceSet[]): {
  joints: Uint16Array;
  weights: Float32Array;
} {
  const joints = new Uint16Array(sets[0].joints.length);
  const weights = new Float32Array(joints.length);
  for (let first = 0; first < joints.length; first += 4) {
    for (const set of sets) {
      for (let i = first; i < first + 4; i++) {
        if (!(set.weights[i] > weights[first + 3])) continue;
        let slot = first + 3;
        for (; slot > first && weights[slot - 1] < set.weights[i]; slot--) {
          weights[slot] = weights[slot - 1];
          joints[slot] = joints[slot - 1];
        }
        weights[slot] = set.weights[i];
        joints[slot] = set.joints[i];
      }
    }
    const sum = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
    // A vertex that was never painted follows the skin's first joint, instead of collapsing to the origin.
    if (sum === 0) weights[first] = 1;
    else for (let slot = first; slot < first + 4; slot++) weights[slot] /= sum;
  }
  return { joints, weights };
}
