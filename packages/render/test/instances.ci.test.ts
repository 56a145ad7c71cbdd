import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { BLACK, BLUE, expectColor, GREEN, RED, useStage, WHITE } from './support/in-page.js';

describeBrowser('large scenes', () => {
  const inPage = useStage();

  test('a long row of instances is drawn only into the cascades that it crosses', async () => {
    const shadowDraws = await inPage(({ renderer, shoot, cube, place, look, plain, Camera }) => {
      const camera = look(new Camera(), [0, 2, 0], [0, 2, -1]);
      const env = plain({ sunDirection: [0, 1, 0.01], shadows: true, shadowMapSize: 256 });
      return [-60, -10].map((z) => {
        const row = Array.from({ length: 64 }, (_, i) => [...place(i - 32, 0, z)]).flat();
        shoot(() => renderer.drawInstances(cube, row), { camera, env });
        return renderer.stats.shadowDrawCalls;
      });
    });
    expect(shadowDraws).toEqual([1, 3]);
  });

  test('drawInstances and createInstances draw what drawMesh does, with tints, mirrors, fades and all shadows', async () => {
    const results = await inPage(
      ({ renderer, shoot, cube, drawFloor, look, seeded, createInstances, createMaterial, ...stage }) => {
        const random = seeded(5);
        const env = stage.createEnvironment({
          shadowMapSize: 256,
          shadowDistance: 30,
          shadowAtlasSize: 1024,
        });
        const lamp = stage.createLight({ position: [0, 6, 12], intensity: 300, range: 30, castShadow: true });
        const camera = look(new stage.Camera({ far: 40 }), [0, 6, 5], [0, 0, -3]);
        return [
          [0, 0],
          [1, 3],
          [700, 0],
          [1000, 3],
          [333, 4],
          [200, 3, 0.6],
        ].map(([count, tintSize, opacity]) => {
          const material = createMaterial({ opacity });
          const matrices = Array.from(
            { length: count },
            (_, i) =>
              new stage.SceneNode()
                .setPosition(
                  1.5 * (i % 20) - 15,
                  1 + random(0.5) + (i % 20) / 1e3,
                  1.5 * Math.floor(i / 20) - 10,
                )
                .setRotationAxisAngle(random(1), 1, random(1), random(3))
                .setScale((i > 250 && i < 400) || i === 77 ? -0.6 : 0.6, 0.5 + random(0.2), 0.4)
                .updateWorld().worldMatrix,
          );
          const tints = matrices.map((_, i) =>
            [0.6 + random(0.4), 1, 0.6 + random(0.4), i % 97 ? 1 : 0.6].slice(0, tintSize),
          );
          const flat = [
            new Float32Array(matrices.flatMap((matrix) => [...matrix])),
            material,
            tintSize ? tints.flat() : undefined,
          ];
          const kept = createInstances(renderer, cube, ...flat);
          const [each, ...others] = [
            () =>
              matrices.map((matrix, i) =>
                renderer.drawMesh(cube, matrix, material, tintSize ? tints[i] : undefined),
              ),
            () => renderer.drawInstances(cube, ...flat),
            () => renderer.drawInstances(kept),
          ].map((draw) => ({
            picture: shoot(() => [drawFloor(), draw(), renderer.drawLight(lamp)], { camera, env }),
            ...renderer.stats,
          }));
          kept.dispose();
          return others.map(({ picture, instances, culled }) => ({
            count,
            difference: picture.differenceFrom(each.picture),
            instances,
            culled,
          }));
        });
      },
    );
    for (const { count, difference, instances, culled } of results.flat()) {
      expect(difference, `${count} instances`).toBeLessThanOrEqual(2);
      expect(instances).toBe(count + 1);
      if (count === 1000) expect(culled).toBeGreaterThan(200);
    }
  });

  test('scenery given in any order is culled by place, and sends no matrices in a frame', async () => {
    const { culled, bytes } = await inPage(({ createStage }) => {
      const { renderer, gl, shoot, cube, place, seeded, createInstances } = createStage({ size: 8 });
      const random = seeded(3);
      const scenery = createInstances(
        renderer,
        cube,
        Array.from({ length: 20_000 }, () => [...place(random(100), random(100), 0, [0.1])]).flat(),
      );
      const sizes = [];
      const upload = gl.texSubImage2D.bind(gl);
      gl.texSubImage2D = (...values) => [upload(...values), sizes.push(16 * values[4] * values[5])];
      shoot(() => renderer.drawInstances(scenery));
      return { culled: renderer.stats.culled, bytes: sizes.reduce((sum, size) => sum + size) };
    });
    expect(culled).toBeGreaterThan(19_000);
    expect(bytes).toBeLessThanOrEqual(32_768);
  });

  test('a level of detail takes over at its distance, for meshes, instances and models', async () => {
    const rows = await inPage(
      ({ renderer, shoot, QUAD, place, unlit, createInstances, createModel, modelOf }) => {
        const [fine, coarse] = [
          [1, 0, 0],
          [0, 1, 0],
        ].map((color) => ({ ...QUAD, colors: Array(4).fill(color).flat() }));
        const mesh = renderer.createMesh(fine);
        mesh.setLevels([
          { distance: 10, mesh: renderer.createMesh(coarse) },
          { distance: 20, mesh: null },
        ]);
        const [model, farModel] = [fine, coarse].map((data) =>
          createModel(renderer, modelOf([{ primitive: { ...data, material: { unlit: true } } }])),
        );
        model.setLevels([
          { distance: 10, model: farModel },
          { distance: 20, model: null },
        ]);
        const white = unlit([1, 1, 1]);
        return [
          (matrix) => renderer.drawMesh(mesh, matrix, white),
          (matrix) => renderer.drawInstances(mesh, matrix, white),
          (matrix) => renderer.drawInstances(createInstances(renderer, mesh, matrix, white)),
          (matrix) => renderer.drawModel(model, matrix),
        ].map((draw) => [9.9, 10.1, 20.1].map((metres) => shoot(() => draw(place(0, 0, 5 - metres))).at()));
      },
    );
    expect(rows).toEqual(Array(4).fill([RED, GREEN, BLACK]));
  });

  test('an updated mesh shows its new shape, colours and normals, in the same buffers, and a bad update changes nothing', async () => {
    const result = await inPage(({ createStage }) => {
      const { renderer, gl, shoot, QUAD, place, unlit, messageOf } = createStage();
      const mesh = renderer.createMesh(QUAD);
      const show = (material) => shoot(() => renderer.drawMesh(mesh, place(-50), material)).at();
      const moved = (tilt) =>
        QUAD.positions.map((value, i) =>
          i % 3 === 0 ? value + 50 : i % 3 === 2 ? tilt * QUAD.positions[i - 2] : value,
        );
      const white = unlit([1, 1, 1]);
      const before = show(white);
      mesh.update({ positions: moved(0) });
      const [arrived, flat] = [show(white), show()];
      let made = 0;
      const create = gl.createBuffer.bind(gl);
      gl.createBuffer = () => [made++, create()][1];
      mesh.update({ positions: moved(1) });
      const tilted = show();
      mesh.update({ colors: Array(4).fill([0, 0, 1]).flat() });
      const message = messageOf(() => mesh.update({ positions: moved(Number.NaN) }));
      const [painted, madeInPlace] = [show(white), made];
      mesh.update({
        positions: [49, -1, 0, 51, -1, 0, 50, 1, 0],
        colors: Array(3).fill([0, 1, 0]).flat(),
        uvs: Array(6).fill(0),
        indices: [0, 1, 2],
      });
      return {
        colors: [before, arrived, painted, show(white)],
        flat,
        tilted,
        madeInPlace,
        message,
        triangles: mesh.triangleCount,
      };
    });
    expect(result).toMatchObject({ colors: [BLACK, WHITE, BLUE, GREEN], madeInPlace: 0, triangles: 1 });
    expect(result.message).toBe('mesh.update: positions[2] must be a finite number, got NaN');
    expectColor(result.tilted, [158, 158, 158], 4);
    expect(result.flat[0]).toBeGreaterThan(180);
  });

  test('bad instances and near misses are named', async () => {
    const messages = await inPage(({ renderer, shoot, cube, place, QUAD, messageOf, createInstances }) => {
      const messages = [];
      const gone = createInstances(renderer, cube, place());
      gone.dispose();
      const calls = [
        () => renderer.drawInstances(cube, [1, 2, 3]),
        () => renderer.drawInstances(cube, [...place(), ...place().fill(Infinity, 13, 14)]),
        () => renderer.drawInstances(cube, place(), undefined, [1, 1]),
        () => renderer.drawInstances(gone),
        () =>
          cube.setLevels([
            { distance: 5, mesh: null },
            { distance: 5, mesh: cube },
          ]),
        () => cube.update({ positions: [] }),
        () => renderer.createMesh({ ...QUAD, normal: [] }),
        () => renderer.drawLines({ positions: [] }, { depthtest: false }),
      ];
      shoot(() => messages.push(...calls.map(messageOf)));
      return messages;
    });
    expect(messages).toEqual([
      'drawInstances: matrices must be 16 numbers an instance, got [1, 2, 3]',
      'drawInstances: matrices[29] must be a finite number, got Infinity',
      'drawInstances: tints must be 3 or 4 numbers for each of the 1 instances, got [1, 1]',
      expect.stringMatching(
        /^drawInstances: mesh must be a mesh or instances of this renderer, not disposed/,
      ),
      'setLevels: levels[1].distance must be more than 5, got 5',
      'mesh.update: colors must be given when the number of vertices changes, got undefined',
      'createMesh: there is no option "normal". Did you mean "normals"?',
      'drawLines: there is no option "depthtest". Did you mean "depthTest"?',
    ]);
  });
});
