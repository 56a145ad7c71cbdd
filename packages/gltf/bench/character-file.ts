import { GltfFile, turn } from '../test/support/gltf-file.js';

const KEYS = 30;

/** A binary tree of joints, with every property baked as exporters do. */
export function characterFile(jointCount: number, clipCount: number): Uint8Array<ArrayBuffer> {
  const file = new GltfFile();
  const joints = Array.from({ length: jointCount }, (_, i) =>
    file.node({
      name: `Joint${i}`,
      translation: [0, 0.2, 0],
      children: [2 * i + 1, 2 * i + 2].filter((child) => child < jointCount),
    }),
  );
  const attributes = {
    JOINTS_0: file.accessor(new Uint8Array(16), 'VEC4'),
    WEIGHTS_0: file.accessor(Array(16).fill(0.25), 'VEC4'),
  };
  file.root({ mesh: file.mesh(file.square({}, attributes)), skin: file.add('skins', { joints }) });
  file.root({ children: [joints[0]] });

  const times = Array.from({ length: KEYS }, (_, key) => key / (KEYS - 1));
  const input = file.accessor(times, 'SCALAR');
  for (let clip = 0; clip < clipCount; clip++) {
    const tracks = joints.flatMap((node) => [
      { node, path: 'translation', type: 'VEC3', at: (time: number) => [0, node === 0 ? time : 0.2, 0] },
      {
        node,
        path: 'rotation',
        type: 'VEC4',
        at: (time: number) => turn([1, 0, 0], Math.sin(6 * time + node + clip)),
      },
      { node, path: 'scale', type: 'VEC3', at: () => [1, 1, 1] },
    ]);
    file.add('animations', {
      name: `Clip${clip}`,
      channels: tracks.map(({ node, path }, sampler) => ({ sampler, target: { node, path } })),
      samplers: tracks.map(({ at, type }) => ({ input, output: file.accessor(times.flatMap(at), type) })),
    });
  }
  return new Uint8Array(file.toGlb());
}
