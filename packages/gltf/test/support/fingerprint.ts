import { addClip, ClipEvents, loadModel, lookAt, Pose, PoseMask, RootMotion, twoBoneIk } from '@drift/gltf';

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
  return `${hashOf(arrays)} ${model[Symbol.for('drift.state')].describe(model)}`;
}

/** The exact bytes of a figure under every kind of layer and aim. */
export async function layeredFingerprint(bytes) {
  const model = await loadModel(Uint8Array.from(bytes));
  const pose = new Pose(model);
  const mask = new PoseMask(model, { Spine: 0.3, Shoulder: 1 });
  const motion = new RootMotion(model, 'Carried', 'Hips', { turn: true });
  const events = new ClipEvents(model, 'Walk', { step: [0.1, 0.6] });
  const arrays = [];
  for (let step = 0; step < 200; step++) {
    const time = step * 0.037;
    pose.set(motion.clip, time).blend('Wave', time, 0.8, { mask });
    addClip(pose, 'Corner', time * 1.3, step / 90 - 1);
    twoBoneIk(pose, ['Shoulder', 'Elbow', 'Hand'], [0.3, 1 + step / 200, 0.3], {
      pole: [1, 0, -1],
      weight: 0.9,
    });
    lookAt(pose, 'Head', [3 - time, 2, 1], { maxAngle: step / 100 });
    const { translation, yaw } = motion.between(-time, time, { heading: step });
    arrays.push(
      pose.nodeMatrices.slice(),
      Float64Array.of(...translation, yaw, ...pose.rotation('Hand'), events.between(0, time).length),
    );
  }
  return hashOf(arrays);
}

function hashOf(arrays) {
  let hash = 0;
  for (const array of arrays)
    for (const word of new Int32Array(array.buffer)) hash = Math.imul(hash ^ word, 0x01000193) ^ (hash >>> 7);
  return hash;
}
