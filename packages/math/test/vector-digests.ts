import * as vectors from '@drift/math/vectors';

/** One call, with seeded arguments, of each kind of function that rounds. */
export function rotationCalls(next) {
  const three = () => [next(), next(), next()];
  const turn = () => vectors.quat.normalize([next(), next(), next(), next()]);
  const matrix = () => vectors.mat4.translate(vectors.mat4.fromQuat(turn()), three());
  return [
    ['vec2', 'rotate', three(), three(), next() * 7],
    ['vec2', 'angle', three(), three()],
    ['vec3', 'angle', three(), three()],
    ['vec3', 'rotateY', three(), three(), next() * 7],
    ['vec3', 'transformQuat', three(), turn()],
    ['vec4', 'transformMat4', turn(), matrix()],
    ['quat', 'slerp', turn(), turn(), next()],
    ['quat', 'sqlerp', turn(), turn(), turn(), turn(), next()],
    ['quat', 'fromEuler', next() * 7, next() * 7, next() * 7, 'yxz'],
    ['quat', 'fromAxisAngle', three(), next() * 7],
    ['quat', 'rotationTo', vectors.vec3.normalize(three()), vectors.vec3.normalize(three())],
    ['quat', 'fromMat', matrix()],
    ['mat3', 'rotationX', next() * 7],
    ['mat4', 'axisRotate', matrix(), three(), next() * 7],
    ['mat4', 'inverse', matrix()],
    ['mat4', 'lookAt', three(), three(), three()],
    ['mat4', 'perspective', next() + 1.5, 1.5, 0.1, 100],
  ];
}

export function seeded() {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2147483647;
  };
}

/** A digest of the bits of 34,000 results. */
export default function vectorDigest() {
  const bits = new DataView(new ArrayBuffer(8));
  const next = seeded();
  let digest = 0;
  for (let round = 0; round < 2000; round++) {
    for (const [space, name, ...args] of rotationCalls(next)) {
      for (const value of [vectors[space][name](...args)].flat()) {
        bits.setFloat64(0, value);
        digest = Math.imul(Math.imul(digest ^ bits.getInt32(0), 16777619) ^ bits.getInt32(4), 16777619);
      }
    }
  }
  return (digest >>> 0).toString(16);
}
