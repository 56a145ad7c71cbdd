import {
  Camera,
  createEnvironment,
  createLight,
  createMaterial,
  createParticles,
  createTextStyle,
  MeshBuilder,
  OrthographicCamera,
  SceneNode,
} from '@drift/render';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mat4, quat, vec3 } from 'wgpu-matrix';

const SEEDED = { seed: 2026, numRuns: 100 };
const within = (range) => fc.integer({ min: -100 * range, max: 100 * range }).map((value) => value / 100);
const point = fc.tuple(within(10), within(10), within(10));
const direction = point.filter(([x, , z]) => Math.hypot(x, z) > 0.5);

function expectClose(actual, expected, tolerance = 1e-3) {
  expect(Math.max(...[...expected].map((value, i) => Math.abs(value - actual[i])))).toBeLessThan(tolerance);
}

describe('SceneNode', () => {
  test('starts at the identity', () => {
    expect([...new SceneNode().updateWorld().worldMatrix]).toEqual([...mat4.identity()]);
  });

  test('a chain of nodes agrees with wgpu-matrix', () => {
    const link = fc.tuple(point, direction, within(4), fc.tuple(within(2), within(2), within(2)));
    fc.assert(
      fc.property(fc.array(link, { minLength: 1, maxLength: 4 }), (links) => {
        const base = mat4.translation([1, 2, 3]);
        const expected = mat4.clone(base);
        const nodes = links.map(([position, axis, angle, scale]) => {
          mat4.multiply(
            mat4.translate(expected, position),
            mat4.fromQuat(quat.fromAxisAngle(vec3.normalize(axis), angle)),
            expected,
          );
          mat4.scale(expected, scale, expected);
          return new SceneNode()
            .setPosition(...position)
            .setRotationAxisAngle(...axis, angle)
            .setScale(...scale);
        });
        for (let i = 1; i < nodes.length; i++) nodes[i - 1].add(nodes[i]);
        nodes[0].updateWorld(base);
        expectClose(nodes.at(-1).worldMatrix, expected);
      }),
      SEEDED,
    );
  });

  test('a node has one parent, and cannot be its own ancestor', () => {
    const [a, b, child] = [new SceneNode(), new SceneNode(), new SceneNode()];
    a.add(child);
    b.add(child);
    expect([a.children.length, b.children.length, child.parent === b]).toEqual([0, 1, true]);
    expect(() => child.add(b)).toThrow('child is this node or one of its ancestors');
  });
});

test('calls that take x, y and z take a vector too', () => {
  const node = () => new SceneNode();
  const same = (a, b) => expect(a.updateWorld().worldMatrix).toEqual(b.updateWorld().worldMatrix);
  same(node().setPosition([1, 2, 3]).setScale([4, 5, 6]), node().setPosition(1, 2, 3).setScale(4, 5, 6));
  same(node().setRotation(new Float32Array([1, 2, 3, 4])), node().setRotation(1, 2, 3, 4));
  same(node().setRotationAxisAngle([1, 2, 3], 4), node().setRotationAxisAngle(1, 2, 3, 4));
  expect(new Camera().setPosition([1, 2, 3]).lookAt([4, 0, 6]).updateMatrices(1).viewMatrix).toEqual(
    new Camera().setPosition(1, 2, 3).lookAt(4, 0, 6).updateMatrices(1).viewMatrix,
  );
});

describe('cameras', () => {
  test('the view agrees with wgpu-matrix, and depth runs from −1 to 1', () => {
    fc.assert(
      fc.property(point, direction, fc.boolean(), (eye, forward, isParallel) => {
        const camera = new (isParallel ? OrthographicCamera : Camera)({ near: 1, far: 50 });
        camera
          .setPosition(...eye)
          .lookAt(...vec3.add(eye, forward))
          .updateMatrices(2);
        expectClose(camera.viewMatrix, mat4.lookAt(eye, vec3.add(eye, forward), [0, 1, 0]));
        const depthAt = (metres) =>
          vec3.transformMat4(
            vec3.addScaled(eye, vec3.normalize(forward), metres),
            camera.viewProjectionMatrix,
          )[2];
        expectClose([depthAt(1), depthAt(50)], [-1, 1]);
      }),
      SEEDED,
    );
  });

  test('a ray from a screen point passes through what is drawn there', () => {
    fc.assert(
      fc.property(point, direction, within(1), within(1), fc.boolean(), (eye, forward, x, y, isParallel) => {
        const camera = new (isParallel ? OrthographicCamera : Camera)();
        camera
          .setPosition(...eye)
          .lookAt(...vec3.add(eye, forward))
          .updateMatrices(1.5);
        const screen = [(1 + x) / 2, (1 - y) / 2];
        const ray = camera.screenRay(...screen);
        const hit = vec3.addScaled(ray.origin, ray.direction, 7);
        expect(vec3.length(ray.direction)).toBeCloseTo(1);
        expectClose(vec3.transformMat4(hit, camera.viewProjectionMatrix), [x, y]);
        expectClose(camera.worldToScreen(hit), [...screen, -vec3.transformMat4(hit, camera.viewMatrix)[2]]);
      }),
      SEEDED,
    );
  });

  test('looks down −Z until it is aimed, and can look straight down or at its own position', () => {
    const camera = new Camera({ fovYDeg: 90 }).setPosition(0, 5, 0).updateMatrices(1);
    expectClose(camera.screenRay(0.5, 0).direction, [0, Math.SQRT1_2, -Math.SQRT1_2]);
    expectClose(camera.lookAt(0, 0, 0).updateMatrices(1).worldToScreen([5, 0, -5]), [1, 0, 5]);
    expectClose(camera.lookAt(0, 5, 0).updateMatrices(1).screenRay(0.5, 0.5).direction, [0, 0, -1]);
  });
});

describe('MeshBuilder', () => {
  const centre = [1, 2, 3];
  const box = () => new MeshBuilder().addBox([0, 0, 0], [1, 2, 3]).build();

  test.each([
    ['box', (b) => b.addBox(centre, [1, 2, 3]), 48],
    ['rounded box', (b) => b.addRoundedBox(centre, [1, 2, 3], 0.1), 47.9],
    ['sphere', (b) => b.addSphere(centre, 2), (4 / 3) * Math.PI * 8],
    ['capsule', (b) => b.addCapsule(centre, 1, 2), (4 / 3 + 4) * Math.PI],
    ['cylinder', (b) => b.addCylinder(centre, 1, 2), 4 * Math.PI],
    ['cone', (b) => b.addCone(centre, 1, 2), (4 / 3) * Math.PI],
    ['mirrored, stretched mesh', (b) => b.addMesh(box(), mat4.rotateY(mat4.scaling([-2, 1, 1]), 1)), 96],
  ])('a %s has its volume, and normals that agree with its winding', (_, add, expected) => {
    const { positions, normals, indices } = add(new MeshBuilder()).build();
    let volume = 0;
    let worstAgreement = 1;
    for (let at = 0; at < indices.length; at += 3) {
      const corners = [...indices.subarray(at, at + 3)];
      const [a, b, c] = corners.map((vertex) => positions.slice(3 * vertex, 3 * vertex + 3));
      const facing = vec3.normalize(vec3.cross(vec3.sub(b, a), vec3.sub(c, a)));
      volume += vec3.dot(a, vec3.cross(b, c)) / 6;
      for (const vertex of corners)
        worstAgreement = Math.min(
          worstAgreement,
          vec3.dot(facing, normals.slice(3 * vertex, 3 * vertex + 3)),
        );
    }
    expect(Math.abs(volume / expected - 1)).toBeLessThan(0.02);
    // The coarsest facets are at a rounded box's corners, up to 35° from their vertices' normals.
    expect(worstAgreement).toBeGreaterThan(Math.cos((35 * Math.PI) / 180));
  });

  test('a box is 12 triangles, and a bad shape adds nothing', () => {
    const builder = new MeshBuilder().addBox([0, 0, 0], [1, 2, 3]);
    expect(() => builder.addSphere([0, 0, 0], -1)).toThrow(
      'addSphere: radius must be a positive number, got -1',
    );
    expect(builder.build()).toEqual(box());
    expect(box().indices).toHaveLength(36);
  });
});

test.each([
  [
    () => new SceneNode().setPosition(0, Number.NaN, 0),
    'setPosition: x, y and z must be finite numbers, got [0, NaN, 0]',
  ],
  [() => new SceneNode().setRotationAxisAngle(0, 0, 0, 1), 'the axis must be a direction, got [0, 0, 0]'],
  [() => new Camera().updateMatrices(0), 'updateMatrices: aspect must be a positive number, got 0'],
  [() => new Camera({ fovYDeg: 180 }), 'camera.fovYDeg must be between 0 and 180, got 180'],
  [
    () => new Camera({ near: 5, far: 1 }).updateMatrices(1),
    'camera.near and camera.far must be finite, with far the greater, got [5, 1]',
  ],
  [() => new MeshBuilder().addBox([0, 0], [1, 1, 1]), 'addBox: centre must be 3 finite numbers, got [0, 0]'],
  [
    () => new MeshBuilder().addBox([0, 0, 0], [1, -1, 1]),
    'addBox: halfExtents[1] must be a finite number, 0 or more, got -1',
  ],
  [
    () => createEnvironment({ sunDirection: [0, 0, 0] }),
    'environment.sunDirection must be a direction with some length, got [0, 0, 0]',
  ],
  [
    () => createEnvironment({ fogStart: 9, fogEnd: 3 }),
    'environment.fogEnd must be beyond fogStart (9), got 3',
  ],
  [
    () => createEnvironment({ fogStart: Number.NaN }),
    'environment.fogStart must be a finite number, 0 or more, got NaN',
  ],
  [() => createEnvironment({ fogEnd: -8 }), /environment.fogEnd must be .* got -8/],
  [
    () => createMaterial({ colour: [1, 0, 0] }),
    /createMaterial: an option's name must be one of "color", .* got "colour"/,
  ],
  [() => createMaterial({ colorMap: 'wood.png' }), 'material.colorMap must be a Texture, got "wood.png"'],
  [
    () => createLight({ type: 'area' }),
    'light.type must be one of "point", "spot", "directional", got "area"',
  ],
  [() => new SceneNode().setPosition([1, 2]), 'setPosition: position must be 3 finite numbers, got [1, 2]'],
  [
    () => createLight({ type: 'directional', castShadow: true }),
    'light.castShadow must be false for a directional light',
  ],
  [
    () => createParticles({ lifetime: [2, 1] }),
    'particles.lifetime must be a number or [least, most], 0 or more, got [2, 1]',
  ],
  [
    () => createParticles({ rate: 1e6, lifetime: 9 }),
    'particles.rate times its lifetime must be 2000000 or less, got 9000000',
  ],
  [
    () => createParticles({ colorOverLife: [1, 0, 0] }),
    'each of particles.colorOverLife must be [r, g, b], each 0 or more, got 1',
  ],
  [() => createTextStyle({ outline: 2 }), 'text.outline must be a number from 0 to 0.15, got 2'],
])('bad argument %# is named, with its value', (call, message) => {
  expect(call).toThrow(message);
});

test('options are copied, and a near fogEnd alone is enough', () => {
  const sunDirection = new Float32Array([1, 2, 3]);
  const env = createEnvironment({ sunDirection, fogEnd: 20 });
  sunDirection.fill(0);
  expect(env).toMatchObject({ sunDirection: [1, 2, 3], fogStart: 5 });
});
