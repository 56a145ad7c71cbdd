import { loadModel, Pose } from '@drift/gltf';

/** The exact bytes of a model's triangles and of many poses, and its state hash. */
export async function fingerprint(bytes) {
  const model = await loadModel(Uint8Array.from(bytes));
  const pose = new Pose(model);
  const arrays = [model.triangles().positions];
  for (let step = 0; step < 60; step++) {
    pose.set('Bend', step * 0.037).blend('Sway', step * 0.053, step / 70);
    arrays.push(
      pose.nodeMatrices.slice(),
      pose.jointMatrices.slice(),
      model.triangles(undefined, pose).positions,
    );
  }
  let hash = 0;
  for (const array of arrays)
    for (const word of new Int32Array(array.buffer)) hash = Math.imul(hash ^ word, 0x01000193) ^ (hash >>> 7);
  return `${hash} ${model[Symbol.for('drift.state')].describe(model)}`;
}
