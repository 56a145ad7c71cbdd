import { describeBrowser } from '@tools/browser';
import { describe, expect, test } from 'vitest';
import { expectColor, linear, useStage } from './support/in-page.js';

describeBrowser('lamps', () => {
  const inPage = useStage();

  describe('in numbers', () => {
    test('each of 1,024 lamps in view shines, and only within its range', async () => {
      const { unlit, spilt, lights } = await inPage(({ createStage }) => {
        const { renderer, shoot, quad, place, dark, createLight } = createStage({ size: 128 });
        const cells = Array.from({ length: 1024 }, (_, i) => [((i & 31) - 15.5) / 8, ((i >> 5) - 15.5) / 8]);
        const lamp = createLight({ intensity: 0.01, range: 0.055 });
        const picture = shoot(
          () => [
            renderer.drawMesh(quad, place(0, 0, 0, [2])),
            cells.map(([x, y]) => renderer.drawLight(lamp, place(x, y, 0.02))),
          ],
          { env: dark() },
        );
        return {
          unlit: cells.filter(([x, y]) => picture.at(x, y)[0] < 100).length,
          spilt: cells.filter(([x, y]) => picture.at(x - 0.06, y + 0.06)[0] > 0).length,
          lights: renderer.stats.lights,
        };
      });
      expect({ unlit, spilt, lights }).toEqual({ unlit: 0, spilt: 0, lights: 1024 });
    });

    test('a floor under random lamps is as bright as the sum over all of them, from any camera', async () => {
      const errors = await inPage(({ createStage }) => {
        // With several samples a pixel, a software rasteriser does not shade at its centre.
        const { renderer, shoot, look, dark, seeded, createLight, createMaterial, ...stage } = createStage({
          size: 128,
          options: { antialias: false },
        });
        const random = seeded(11);
        const chalk = createMaterial({ specular: 0 });
        const square = renderer.createMesh({
          ...stage.QUAD,
          positions: [0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0],
        });
        // Across one vast triangle, a software rasteriser misplaces each pixel.
        const tiles = Array.from({ length: 1600 }, (_, i) =>
          stage.place((i % 40) - 20, 0, Math.floor(i / 40) - 20),
        );
        return [0, 1, 2, 3, 4, 5].map((scene) => {
          const lens =
            scene % 3 === 2
              ? new stage.OrthographicCamera({ height: 14, near: -20 })
              : new stage.Camera({ fovYDeg: 80 + random(30) });
          const camera = look(lens, [random(5), 3 + random(2), random(5)], [random(2), 0, random(2)]);
          const lamps = Array.from({ length: 250 }, (_, i) =>
            createLight({
              type: i % 4 ? 'point' : 'spot',
              position: [random(14), 1.5 + random(1), random(14)],
              direction: [random(1), -1, random(1)],
              outerAngle: 0.8 + random(0.6),
              range: 4 + random(3),
              intensity: 0.5,
            }),
          );
          const picture = shoot(
            () => [
              tiles.map((tile) => renderer.drawMesh(square, tile, chalk)),
              lamps.map((lamp) => renderer.drawLight(lamp)),
            ],
            {
              camera,
              env: dark(),
            },
          );
          let worst = 0;
          for (let pixel = 0; pixel < 4096; pixel += 3) {
            const screen = [((pixel & 63) + 0.25) / 64, ((pixel >> 6) + 0.25) / 64];
            const { origin, direction } = camera.screenRay(...screen);
            if (direction[1] > -0.15 || origin[1] < 0.2) continue;
            const point = origin.map((value, axis) => value - (direction[axis] * origin[1]) / direction[1]);
            if (Math.hypot(...point) > 10) continue;
            let light = 0;
            for (const { type, position, direction: axis, outerAngle, range, intensity } of lamps) {
              const offset = point.map((value, i) => value - position[i]);
              const metres = Math.hypot(...offset);
              const cosine =
                offset.reduce((sum, value, i) => sum + value * axis[i], 0) / metres / Math.hypot(...axis);
              const cone =
                type === 'spot'
                  ? Math.max(0, (cosine - Math.cos(outerAngle)) / (1 - Math.cos(outerAngle)))
                  : 1;
              light +=
                (intensity * (cone * Math.max(0, 1 - (metres / range) ** 4)) ** 2 * position[1]) /
                metres ** 3 /
                Math.PI;
            }
            const level = light < 0.0031 ? 12.92 * light : 1.055 * Math.min(light, 1) ** (1 / 2.4) - 0.055;
            worst = Math.max(worst, Math.abs(255 * level - picture.pixel(...screen)[0]));
          }
          return worst;
        });
      });
      expect(Math.max(...errors), `${errors}`).toBeLessThan(2);
    });

    test('past 2,048, a lamp fades as brighter ones join, and never pops', async () => {
      const levels = await inPage(({ renderer, shoot, quad, place, dark, createLight }) => {
        const watched = createLight({ position: [0, 0, 1], intensity: 2, range: 1.5 });
        const other = createLight({ position: [1.9, 1.9, 3], intensity: 50, range: 0.05 });
        return [0, 2047, 2112, 2176, 2240, 2303, 2304, 5000].map((count) => {
          const draw = () => {
            renderer.drawMesh(quad, place());
            renderer.drawLight(watched);
            for (let i = 0; i < count; i++) renderer.drawLight(other);
          };
          return shoot(draw, { env: dark() }).at()[0];
        });
      });
      const shares = levels.map((level) => linear(level) / linear(levels[0]));
      for (const [i, share] of [1, 1, 0.75, 0.5, 0.25, 0, 0, 0].entries())
        expect(shares[i]).toBeCloseTo(share, 1);
    });
  });

  describe('shadows', () => {
    test('a point light casts along all six axes and across their seams, even from a caster out of view that is drawn first', async () => {
      const shares = await inPage(
        ({ renderer, shoot, cube, place, look, dark, createLight, Camera, MeshBuilder }) => {
          const ball = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 1).build());
          const ways = [
            [1, 0, 0],
            [-1, 0, 0],
            [0, 1, 0],
            [0, -1, 0],
            [0, 0, 1],
            [0, 0, -1],
            [1, 1, 0],
            [-1, 1, -1],
          ];
          return ways.map((way) => {
            const along = (metres) => way.map((value) => (value * metres) / Math.hypot(...way));
            const camera = look(new Camera({ fovYDeg: 30 }), along(3), along(4));
            const [shaded, lit] = [true, false].map((castShadow) => {
              const draw = () => {
                renderer.drawMesh(cube, place(...along(1), [0.3]));
                renderer.drawMesh(ball, place(...along(6)));
                renderer.drawLight(createLight({ intensity: 40, range: 12, castShadow }));
              };
              return shoot(draw, { camera, env: dark() }).pixel(0.5, 0.5)[0];
            });
            return shaded / lit;
          });
        },
      );
      expect(shares).toEqual(Array(8).fill(0));
    });

    test.each([
      ['point', { position: [0, 0.3, 0] }],
      ['high point', { position: [1, 4, 0], intensity: 60 }],
      ['spot', { type: 'spot', position: [-3, 1, 0], direction: [1, -0.3, 0], intensity: 60 }],
      ['wide spot', { type: 'spot', position: [0, 2, 0], outerAngle: 1.5 }],
    ])('an empty floor under a %s light is within 2/255 of no shadows', async (_, light) => {
      const difference = await inPage(
        ({ renderer, shoot, drawFloor, look, dark, createLight, Camera }, light) => {
          const view = { camera: look(new Camera(), [1, 4, 6], [0, 0, 0]), env: dark() };
          const [on, off] = [true, false].map((castShadow) =>
            shoot(
              () => [drawFloor(), renderer.drawLight(createLight({ range: 15, castShadow, ...light }))],
              view,
            ),
          );
          return on.differenceFrom(off);
        },
        light,
      );
      expect(difference).toBeLessThanOrEqual(2);
    });

    test.each(['point', 'spot'])(
      "a %s light's shadow is where geometry puts it, with a soft edge",
      async (type) => {
        const row = await inPage(
          ({ renderer, shoot, drawFloor, cube, place, above, dark, createLight }, type) => {
            const draw = (castShadow) => () => {
              drawFloor();
              renderer.drawMesh(cube, place(0, 2, 0, [1, 0.01, 4]));
              renderer.drawLight(
                createLight({ type, position: [0, 4, 0], intensity: 40, range: 9, castShadow }),
              );
            };
            const [on, off] = [true, false].map((castShadow) =>
              shoot(draw(castShadow), { camera: above(4), env: dark() }),
            );
            return Array.from({ length: 16 }, (_, i) => on.at(0.53 + i / 16)[0] / off.at(0.53 + i / 16)[0]);
          },
          type,
        );
        expect([row[0], row[15]]).toEqual([0, 1]);
        // Half the light, which is 0.73 in sRGB, comes at x = 1.
        expect(Math.abs(0.53 + row.findIndex((share) => share > 0.73) / 16 - 1)).toBeLessThan(0.1);
        expect(row.filter((share) => share > 0.05 && share < 0.95).length).toBeGreaterThanOrEqual(2);
      },
    );

    test('a map is drawn again just when something in its reach changes, and then shows the change', async () => {
      const steps = await inPage((stage) => {
        const { renderer, shoot, drawFloor, place, above, dark, createLight, createMaterial, MeshBuilder } =
          stage;
        const slab = (half) => new MeshBuilder().addBox([0, 0, 0], [half, 0.02, half]).build();
        const mesh = renderer.createMesh(slab(0.3));
        const shader = stage.createShader(renderer, {
          vertex: 'uniform float uShift; void vertex(inout Vertex v) { v.position.x += uShift; }',
          boundsPadding: 1,
        });
        const material = createMaterial();
        const skin = {
          joints: Array(16).fill(0),
          weights: Array(4).fill([1, 0, 0, 0]).flat(),
          positions: [-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1],
        };
        const source = stage.modelOf([{ primitive: skin, skin: { jointOffset: 0 } }], 1);
        const model = stage.createModel(renderer, source);
        const pose = source.newPose();
        const light = createLight({
          type: 'spot',
          position: [0, 4, 0],
          intensity: 40,
          range: 8,
          castShadow: true,
        });
        const state = { x: 0, far: 20, tint: undefined, height: 8, isReversed: false };
        const frame = (env) => {
          const calls = [
            () => drawFloor(),
            () => renderer.drawMesh(mesh, place(state.x, 2, 0), material, state.tint),
            () => renderer.drawMesh(mesh, place(state.far, 2, 0)),
            () => renderer.drawModel(model, place(0, 2, 1, [0.2]), pose),
            () => renderer.drawLight(light),
          ];
          return shoot(() => (state.isReversed ? calls.reverse() : calls).map((call) => call()), {
            camera: above(state.height),
            env,
          });
        };
        const changes = {
          nothing: () => {},
          farMesh: () => (state.far = 30),
          flicker: () => (light.intensity = 30),
          order: () => (state.isReversed = true),
          camera: () => (state.height = 8.2),
          flash: () => (state.tint = [2, 2, 2]),
          move: () => (state.x = 0.2),
          update: () => mesh.update({ positions: slab(0.5).positions }),
          pose: () => (pose.jointMatrices[3] = 2),
          fade: () => (state.tint = [1, 1, 1, 0.2]),
          unfade: () => (state.tint = undefined),
          shader: () => Object.assign(material, { shader }),
          uniform: () => (material.uniforms.uShift = -0.6),
          optOut: () => (material.castShadow = false),
          lamp: () => (light.position = [0.5, 4, 0]),
        };
        return Object.entries(changes).map(([name, change]) => {
          frame(dark());
          change();
          const kept = frame(dark());
          const drawn = renderer.stats.lightShadowsDrawn;
          // Another size of atlas in between leaves nothing to keep.
          frame(dark({ shadowAtlasSize: 2048 }));
          return [name, drawn, kept.differenceFrom(frame(dark()))];
        });
      });
      const free = ['nothing', 'farMesh', 'flicker', 'order', 'camera', 'flash'];
      expect(steps).toEqual(steps.map(([name]) => [name, free.includes(name) ? 0 : 1, 0]));
    });

    test('48 wandering lamps all cast in a small atlas, frame after frame, and a split screen keeps both sets of maps', async () => {
      const result = await inPage(({ createStage }) => {
        const { renderer, shoot, cube, place, above, dark, createLight } = createStage({
          size: 192,
        });
        const lamp = createLight({ intensity: 1, castShadow: true });
        const spots = Array.from({ length: 48 }, (_, i) => [(i % 7) * 2 - 6, Math.floor(i / 7) * 2 - 6]);
        const draw = (frame, count) => {
          renderer.drawMesh(cube, place(0, -0.5, 0, [16, 1, 16]));
          for (const [i, [x, z]] of spots.slice(0, count).entries()) {
            lamp.range = 1.1 + 0.1 * ((i + frame) % 3);
            renderer.drawMesh(cube, place(x + 0.3, 0.2, z, [0.1, 0.4, 0.6]));
            renderer.drawLight(lamp, place(x, 0.4 + 0.001 * frame * (i % 2), z));
          }
        };
        const wrong = [0, 1, 2].map((frame) => {
          const picture = shoot(() => draw(frame, 48), { camera: above(15), env: dark() });
          return spots.filter(
            ([x, z]) => picture.at(x + 0.6, 0, z)[0] > 10 || picture.at(x - 0.6, 0, z)[0] < 60,
          ).length;
        });
        const redrawn = [0, 1].map(() => {
          shoot(() => [draw(0, 2), renderer.bindMeshPass(above(15), dark(), [0.5, 0, 0.5, 1]), draw(5, 4)], {
            camera: above(15),
            env: dark(),
          });
          return renderer.stats.lightShadowsDrawn;
        });
        return { wrong, redrawn: redrawn[1] };
      });
      expect(result).toEqual({ wrong: [0, 0, 0], redrawn: 0 });
    });

    test('a cut-out casts its holes, five kilometres from the origin as at it', async () => {
      const results = await inPage(
        ({
          renderer,
          shoot,
          quad,
          place,
          look,
          dark,
          texels,
          createLight,
          createMaterial,
          OrthographicCamera,
        }) => {
          const leaf = createMaterial({
            alphaMode: 'mask',
            colorMap: texels([
              [
                [255, 255, 255, 255],
                [0, 0, 0, 0],
              ],
            ]),
          });
          const lamp = createLight({ intensity: 40, range: 12, castShadow: true });
          return [0, 5000].map((x) => {
            const camera = look(new OrthographicCamera({ height: 4 }), [x, 0, 1], [x, 0, 0]);
            const draw = () => {
              renderer.drawMesh(quad, place(x, 0, 0, [3]));
              renderer.drawMesh(quad, place(x, 0, 2), leaf);
              renderer.drawLight(lamp, place(x, 0, 4));
            };
            const picture = shoot(draw, { camera, env: dark() });
            return [picture.at(x - 1)[0], picture.at(x + 1)[0]];
          });
        },
      );
      expect(results[0][1]).toBeGreaterThan(200);
      for (const result of results) expectColor(result, [0, results[0][1]]);
    });

    test('a bulb around a light does not block it, and shadows: false turns its shadows off', async () => {
      const [bulb, off, bare] = await inPage(
        ({ renderer, shoot, drawFloor, cube, place, above, dark, createLight }) => {
          const lamp = createLight({ position: [0, 2, 0], range: 8, castShadow: true });
          return [[place(0, 2, 0, [0.3])], [place(0.5, 1, 0, [0.4]), { shadows: false }], [place(9)]].map(
            ([matrix, changes]) =>
              shoot(() => [drawFloor(), renderer.drawMesh(cube, matrix), renderer.drawLight({ ...lamp })], {
                camera: above(4),
                env: dark(changes),
              }).at(1),
          );
        },
      );
      expect(bare[0]).toBeGreaterThan(100);
      expectColor(bulb, bare);
      expectColor(off, bare);
    });
  });
});
