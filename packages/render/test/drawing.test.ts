import { describeBrowser } from '@tools/browser';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, expectColor, GREEN, linear, RED, useStage, WHITE } from './support/in-page.js';

describeBrowser('drawing', () => {
  const inPage = useStage();

  describe('batches', () => {
    test('10,000 drawMesh calls over 4 meshes make at most 4 GL draws a pass, and all appear', async () => {
      const { draws, stats, wrong } = await inPage(({ createStage }) => {
        const { renderer, gl, shoot, place, QUAD, plain } = createStage({ size: 200 });
        const colors = [
          [1, 0, 0],
          [0, 1, 0],
          [0, 0, 1],
          [1, 1, 0],
        ];
        const meshes = colors.map((color) =>
          renderer.createMesh({ ...QUAD, colors: Array(4).fill(color).flat() }),
        );
        const draws = new Map();
        for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
          const draw = gl[name].bind(gl);
          gl[name] = (...values) => {
            const target = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
            draws.set(target, (draws.get(target) ?? 0) + 1);
            draw(...values);
          };
        }
        const cells = Array.from({ length: 10_000 }, (_, i) => [
          (i % 100) / 25 - 1.98,
          Math.floor(i / 100) / 25 - 1.98,
          (i * 7 + (i >> 5)) & 3,
        ]);
        const picture = shoot(
          () => cells.map(([x, y, kind]) => renderer.drawMesh(meshes[kind], place(x, y, 0, [0.02]))),
          { env: plain({ shadows: true }) },
        );
        const wrong = cells.filter(
          ([x, y, kind]) => `${picture.at(x, y).map((value) => Number(value > 128))}` !== `${colors[kind]}`,
        );
        return { draws: [...draws.values()], stats: renderer.stats, wrong: wrong.length };
      });
      expect(wrong).toBe(0);
      expect(draws.length).toBeGreaterThan(1);
      expect(Math.max(...draws)).toBe(4);
      // The last takes the picture to the canvas.
      const drawCalls = draws.reduce((sum, count) => sum + count) - 1;
      expect(stats).toEqual({
        drawCalls,
        shadowDrawCalls: drawCalls - 4,
        instances: 10_000,
        culled: 0,
        triangles: 20_000,
        lights: 0,
        lightShadowsDrawn: 0,
      });
    });

    test('a pass too large to upload at once draws its first and last mesh, frame after frame', async () => {
      const colors = await inPage(({ renderer, shoot, quad, place, unlit }) => {
        const empty = renderer.createMesh({ positions: [] });
        const red = unlit([1, 0, 0]);
        const origin = place();
        return [1, -1].flatMap((y) => {
          const picture = shoot(() => {
            renderer.drawMesh(quad, place(-1, y, 0, [0.5]), red);
            for (let i = 0; i < 60_000; i++) renderer.drawMesh(empty, origin);
            renderer.drawMesh(quad, place(1, y, 0, [0.5]), red);
          });
          return [picture.at(-1, y), picture.at(1, y), picture.at(-1, -y)];
        });
      });
      expect(colors).toEqual([RED, RED, BLACK, RED, RED, BLACK]);
    });

    test('what is out of view is culled, and culling never changes a pixel', async () => {
      const results = await inPage(
        ({
          renderer,
          shoot,
          cube,
          look,
          drawFloor,
          createEnvironment,
          createMaterial,
          createShader,
          ...stage
        }) => {
          // Bounds this wide defeat the culling, for the picture and for every cascade.
          const unculled = createMaterial({ shader: createShader(renderer, { boundsPadding: 1e5 }) });
          const random = stage.seeded(7);
          return Array.from({ length: 8 }, (_, scene) => {
            const lens =
              scene % 4 === 3
                ? new stage.OrthographicCamera({ height: 12 })
                : new stage.Camera({ fovYDeg: 60 + random(30), far: 60 });
            const camera = look(lens, [random(8), 7 + random(4), random(8)], [random(8), 0, random(8)]);
            const env = createEnvironment({
              sunDirection: [random(1), 0.6 + random(0.4), random(1)],
              shadowDistance: 30,
              shadowMapSize: 512,
            });
            const matrices = Array.from({ length: 60 }, () => [
              random(25),
              5 + random(5),
              random(25),
            ]).flatMap(([x, y, z]) =>
              Array.from({ length: 5 }, (_, i) => {
                const stretch = new stage.SceneNode()
                  .setPosition(x + 0.2 * i, y, z)
                  .setScale(1 + random(0.9), 0.5, 1 + random(0.9));
                const turned = new stage.SceneNode().setRotationAxisAngle(random(1), 1, random(1), random(3));
                stretch.add(turned).updateWorld();
                return turned.worldMatrix;
              }),
            );
            const [all, culled] = [unculled, undefined].map((material) =>
              shoot(
                () => [drawFloor(), matrices.map((matrix) => renderer.drawMesh(cube, matrix, material))],
                { camera, env },
              ),
            );
            return { difference: culled.differenceFrom(all), culled: renderer.stats.culled };
          });
        },
      );
      for (const { difference, culled } of results) {
        expect(difference).toBeLessThanOrEqual(1);
        expect(culled).toBeGreaterThan(100);
      }
    });

    test('a tint colours one draw and keeps it in its batch', async () => {
      const [colors, drawCalls] = await inPage(({ renderer, shoot, quad, place, unlit }) => {
        const white = unlit([1, 1, 1]);
        const picture = shoot(() =>
          [[1, 0, 0], undefined, [0, 0.4, 1]].map((tint, i) =>
            renderer.drawMesh(quad, place(i - 1, 0, 0, [0.4]), white, tint),
          ),
        );
        return [[-1, 0, 1].map((x) => picture.at(x)), renderer.stats.drawCalls];
      });
      expect(colors).toEqual([RED, WHITE, [0, 102, 255]]);
      expect(drawCalls).toBe(1);
    });

    test('a second pass draws over the first, and one with a viewport fills only that', async () => {
      const colors = await inPage(({ renderer, shoot, quad, place, unlit, front, plain }) => {
        const picture = shoot(() => {
          renderer.drawMesh(quad, place(0, 0, 2, [3]), unlit([1, 0, 0]));
          renderer.bindMeshPass(front(), plain());
          renderer.drawMesh(quad, place(0, 0, -2, [0.5]), unlit([0, 1, 0]));
          renderer.bindMeshPass(front(), plain(), [0.75, 0, 0.25, 0.25]);
          renderer.drawMesh(quad, place(), unlit([0, 0, 1]));
        });
        return [
          picture.pixel(0.1, 0.1),
          picture.pixel(0.5, 0.5),
          picture.pixel(0.875, 0.125),
          picture.pixel(0.99, 0.01),
          picture.pixel(0.9, 0.9),
        ];
      });
      expect(colors).toEqual([RED, GREEN, BLUE, BLACK, RED]);
    });
  });

  describe('light', () => {
    test('normal (0.707, 0.707, 0) under scale (2, 1, 1) is lit as (0.447, 0.894, 0)', async () => {
      const [scaled, expected, naive] = await inPage(({ renderer, shoot, QUAD, place, plain }) =>
        [
          [[1, 1, 0], 2],
          [[0.447, 0.894, 0], 1],
          [[0.894, 0.447, 0], 1],
        ].map(([normal, scale]) => {
          const mesh = renderer.createMesh({ ...QUAD, normals: Array(4).fill(normal).flat() });
          return shoot(() => renderer.drawMesh(mesh, place(0, 0, 0, [scale, 1, 1])), {
            env: plain({ sunDirection: [0, 1, 0.3] }),
          }).at();
        }),
      );
      expectColor(scaled, expected);
      expect(expected[0] - naive[0]).toBeGreaterThan(30);
    });

    test('light is summed in linear space', async () => {
      const [half, quarter] = await inPage(({ renderer, shoot, quad, place, plain, createMaterial }) =>
        [2, 4].map(
          (divisor) =>
            shoot(
              () =>
                renderer.drawMesh(quad, place(), createMaterial({ color: [0.8, 0.8, 0.8], roughness: 1 })),
              { env: plain({ sunIntensity: Math.PI / divisor }) },
            ).at()[0],
        ),
      );
      // The 96% of sRGB 0.8 that is not reflected, and the rough highlight's 0.04 / 4.
      expect(linear(half)).toBeCloseTo((0.96 * linear(204) + 0.01) / 2, 2);
      expect(linear(half) / linear(quarter)).toBeCloseTo(2, 1);
    });

    test('a mirrored mesh shows its outside, lit the same', async () => {
      const difference = await inPage(({ renderer, shoot, cube, place, look, Camera, createEnvironment }) => {
        const view = { camera: look(new Camera(), [1, 1.5, 2], [0, 0, 0]), env: createEnvironment() };
        const [plain, mirrored] = [1, -1].map((x) =>
          shoot(() => renderer.drawMesh(cube, place(0, 0, 0, [x, 1, 1])), view),
        );
        return mirrored.differenceFrom(plain);
      });
      expect(difference).toBeLessThanOrEqual(1);
    });

    test('point lights fall off with the square of distance and end at their range; spots keep to their cone', async () => {
      const result = await inPage(({ renderer, shoot, quad, place, plain, createLight, createMaterial }) => {
        const under = (light, matrix) =>
          shoot(
            () => [
              renderer.drawMesh(quad, place(0, 0, 0, [2]), createMaterial({ roughness: 1 })),
              renderer.drawLight(createLight({ intensity: 2, ...light }), matrix),
            ],
            { env: plain({ sunIntensity: 0 }) },
          );
        const spot = under({
          type: 'spot',
          position: [0, 0, 1],
          direction: [0, 0, -3],
          innerAngle: 0.3,
          outerAngle: 0.6,
        });
        return {
          near: under({ position: [0, 0, 1] }).at()[0],
          far: under({ position: [0, 0, 1] }, place(0, 0, 1)).at()[0],
          beyond: under({ position: [0, 0, 1], range: 0.99 }).at()[0],
          offScreen: under({ position: [3, 0, 1], range: 4 }).at(1.9)[0],
          directional: under({ type: 'directional', direction: [0, 0, -1] }).at(1.5)[0],
          spot: [0.1, 0.5, 0.8].map((x) => spot.at(x)[0]),
        };
      });
      expect(linear(result.near)).toBeCloseTo((2 / Math.PI) * 0.97, 1);
      expect(linear(result.near) / linear(result.far)).toBeCloseTo(4, 0);
      expect(result.beyond).toBe(0);
      expect(result.offScreen).toBeGreaterThan(80);
      expectColor([result.directional], [result.near]);
      expectColor([result.spot[0], result.spot[2]], [result.near, 0], 3);
      expect(result.spot[1]).toBeGreaterThan(20);
      expect(result.spot[1]).toBeLessThan(result.near - 40);
    });

    test('the sky is the background, lights surfaces and shows in a mirror', async () => {
      const result = await inPage(
        ({ renderer, shoot, place, look, plain, Camera, MeshBuilder, createMaterial }) => {
          const env = plain({
            sunIntensity: 0,
            skyIntensity: 1,
            skyColor: [0, 0, 1],
            horizonColor: [0, 0, 0],
            groundColor: [1, 0, 0],
          });
          const ball = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 1.8).build());
          const [chalk, mirror] = [{ roughness: 1 }, { roughness: 0, metallic: 1 }].map((finish) =>
            shoot(() => renderer.drawMesh(ball, place(), createMaterial(finish)), { env }),
          );
          const skyAt = (y) =>
            shoot(() => {}, {
              env,
              background: null,
              camera: look(new Camera(), [0, 0, 0], [0, y, 0]),
            }).pixel(0.5, 0.5);
          return {
            up: skyAt(1),
            down: skyAt(-1),
            chalk: [chalk.at(0, 1.6), chalk.at(0, -1.6)],
            mirror: [mirror.at(0, 1.27), mirror.at(0, -1.27)],
          };
        },
      );
      expectColor(result.up, BLUE);
      expectColor(result.down, RED);
      expectColor(result.mirror[0], BLUE, 3);
      expectColor(result.mirror[1], RED, 3);
      expect(result.chalk[0][2]).toBeGreaterThan(2 * result.chalk[0][0]);
      expect(result.chalk[1][0]).toBeGreaterThan(2 * result.chalk[1][2]);
    });

    test('fog fades things into the clear colour, the sky or a colour of its own', async () => {
      const result = await inPage(({ renderer, shoot, quad, place, plain, unlit }) => {
        const at = (z, fog, background) =>
          shoot(() => z === null || renderer.drawMesh(quad, place(0, 0, z), unlit([1, 0, 0])), {
            env: plain({ fogStart: 10, fogEnd: 20, ...fog }),
            background,
          }).at();
        return {
          clear: [0, -10, -16].map((z) => at(z, {}, [0, 0, 1])),
          own: at(-16, { fogColor: [0, 1, 0] }),
          sky: [at(-16, {}, null), at(null, {}, null)],
        };
      });
      expect([result.clear[0], result.clear[2]]).toEqual([RED, BLUE]);
      // Halfway, the fog is ⅝ of the linear light.
      expectColor(result.clear[1], [165, 0, 207]);
      expect(result.own).toEqual(GREEN);
      expectColor(...result.sky);
    });

    test('tone mapping rolls off what would clip, and exposure scales the light', async () => {
      const [none, neutral, aces, dimmed] = await inPage(
        ({ renderer, shoot, quad, place, plain, createMaterial }) =>
          [{}, { toneMapping: 'neutral' }, { toneMapping: 'aces' }, { exposure: 0.25 }].map(
            (changes) =>
              shoot(
                () =>
                  renderer.drawMesh(
                    quad,
                    place(),
                    createMaterial({ emissive: [1, 1, 1], emissiveIntensity: 1.2 }),
                  ),
                { env: plain({ sunIntensity: 0, ...changes }) },
              ).at()[0],
          ),
      );
      expect(none).toBe(255);
      // By hand from the published curves.
      expect(linear(neutral)).toBeCloseTo(0.91, 2);
      expect(linear(aces)).toBeCloseTo(0.795, 2);
      expect(linear(dimmed)).toBeCloseTo(0.3, 2);
    });

    test('emissive surfaces glow past their edge, unless hidden; bright ones that emit nothing do not', async () => {
      const halos = await inPage(({ renderer, shoot, quad, place, plain, unlit, createMaterial }) => {
        const lamp = (more) =>
          renderer.drawMesh(
            quad,
            place(0, 0, 0, [0.5]),
            createMaterial({ color: [0, 0, 0], emissive: [0, 1, 0], ...more }),
          );
        const haloOf = (draw, glow = 1) => {
          const picture = shoot(draw, { env: plain({ glow, sunIntensity: 0 }) });
          return {
            green: picture.at(0.7)[1],
            isOpaque: picture.data.every((value, i) => i % 4 < 3 || value === 255),
          };
        };
        return {
          lamp: haloOf(() => lamp()),
          blended: haloOf(() => lamp({ opacity: 0.8 })),
          off: haloOf(() => lamp(), 0),
          hidden: haloOf(() => [lamp(), renderer.drawMesh(quad, place(0, 0, 1, [0.6]), unlit([0, 1, 0]))]),
        };
      });
      expect(halos.lamp.green).toBeGreaterThan(40);
      expect(halos.blended.green).toBeGreaterThan(20);
      expect([halos.off.green, halos.hidden.green]).toEqual([0, 0]);
      expect(Object.values(halos).map(({ isOpaque }) => isOpaque)).toEqual([true, true, true, true]);
    });
  });

  describe('shadows', () => {
    test.each([3, 10, 45, 80, 90])(
      'an empty floor under a sun at %i° is within 2/255 of shadows off',
      async (degrees) => {
        const differences = await inPage(
          ({ shoot, drawFloor, look, Camera, createEnvironment }, angle) =>
            [
              [[0, 6, 9], 0.3],
              [[3, 1.7, 2], 2.2],
              [[100, 40, 60], 4],
            ].map(([eye, turn]) => {
              const sunDirection = [
                Math.cos(angle) * Math.cos(turn),
                Math.sin(angle),
                Math.cos(angle) * Math.sin(turn),
              ];
              const camera = look(new Camera(), eye, [eye[0], 0, 0]);
              const [on, off] = [true, false].map((shadows) =>
                shoot(drawFloor, { camera, env: createEnvironment({ sunDirection, shadows }) }),
              );
              return on.differenceFrom(off);
            }),
          (degrees * Math.PI) / 180,
        );
        expect(Math.max(...differences)).toBeLessThanOrEqual(2);
      },
    );

    test.each([10, 45, 80])(
      "a cube's shadow starts within 3 cm of its base under a sun at %i°",
      async (degrees) => {
        const results = await inPage(
          ({ renderer, shoot, drawFloor, cube, place, look, Camera, createEnvironment }, angle) =>
            // Zoomed in until a pixel is 1 cm, from near by and from as far as the first game's camera.
            [2, 11].map((distance) => {
              const fovYDeg = (2 * Math.atan(0.32 / distance) * 180) / Math.PI;
              const camera = look(
                new Camera({ fovYDeg }),
                [-0.6 - 0.5 * distance, 0.87 * distance, 0],
                [-0.6, 0, 0],
              );
              const [shaded, lit, dark] = [{}, { shadows: false }, { sunIntensity: 0 }].map((changes) => {
                const env = createEnvironment({
                  sunDirection: [Math.cos(angle), Math.sin(angle), 0],
                  ...changes,
                });
                return shoot(() => [drawFloor(), renderer.drawMesh(cube, place(0, 0.5, 0))], {
                  camera,
                  env,
                }).at(-0.52)[1];
              });
              return (shaded - dark) / (lit - dark);
            }),
          (degrees * Math.PI) / 180,
        );
        expect(Math.max(...results)).toBeLessThan(0.1);
      },
    );

    test('the edge is soft, and stays still as the camera moves', async () => {
      const { softPixels, flicker } = await inPage(
        ({ renderer, shoot, drawFloor, cube, place, look, Camera, plain, createMaterial }) => {
          const env = plain({ sunDirection: [1, 1, 0.3], shadows: true });
          const chalk = createMaterial({ roughness: 1 });
          const camera = new Camera({ fovYDeg: (2 * Math.atan(0.32 / 4) * 180) / Math.PI });
          // Each move is a whole pixel, 1 cm, and so a fraction of a shadow texel.
          const rows = [0, 1, 2, 3, 4, 5].map((step) => {
            look(camera, [-1.5 + step / 100, 4, 0], [-1.5 + step / 100, 0, 0]);
            const picture = shoot(() => [drawFloor(chalk), renderer.drawMesh(cube, place(0, 0.5, 0))], {
              camera,
              env,
            });
            return Array.from({ length: 40 }, (_, i) => picture.at(-1.695 + i / 100, 0, -0.205)[0]);
          });
          return {
            softPixels: rows[0].filter((value) => value > 10 && value < rows[0][0] - 10).length,
            flicker: Math.max(...rows.flatMap((row) => row.map((value, i) => Math.abs(value - rows[0][i])))),
          };
        },
      );
      expect(softPixels).toBeGreaterThanOrEqual(5);
      expect(flicker).toBeLessThanOrEqual(2);
    });

    test('they follow the camera, near and far, and far from the origin', async () => {
      const shades = await inPage(({ renderer, shoot, cube, place, look, Camera, plain }) =>
        [
          [0, 4],
          [0, 15],
          [0, 40],
          [0, 90],
          [5000, 10],
        ].map(([x, distance]) => {
          const camera = look(
            new Camera({ fovYDeg: 300 / distance }),
            [x, 0.5 * distance, 0.87 * distance],
            [x, 0, 0],
          );
          const draw = () => [
            renderer.drawMesh(cube, place(x, -0.5, 0, [20, 1, 20])),
            renderer.drawMesh(cube, place(x + 30, 30, 0, [1.5])),
          ];
          const picture = shoot(draw, { camera, env: plain({ sunDirection: [1, 1, 0], shadows: true }) });
          return [picture.at(x)[0], picture.at(x + 2.2)[0] > 140];
        }),
      );
      expect(shades).toEqual(Array(5).fill([0, true]));
    });

    test('a single sheet casts from either side; holes, glass and materials that opt out do not', async () => {
      const shaded = await inPage(
        ({ renderer, shoot, drawFloor, quad, SceneNode, above, plain, createMaterial, texels }) => {
          const isShaded = (turn, caster, receiver) => {
            const { worldMatrix } = new SceneNode()
              .setPosition(3, 3, 0)
              .setRotationAxisAngle(1, 0, 0, (turn * Math.PI) / 2)
              .updateWorld();
            const draw = () => [
              drawFloor(createMaterial(receiver)),
              renderer.drawMesh(quad, worldMatrix, createMaterial(caster)),
            ];
            return (
              shoot(draw, {
                camera: above(),
                env: plain({ sunDirection: [1, 1, 0], shadows: true }),
              }).at()[0] < 10
            );
          };
          const masked = (alpha) => ({ alphaMode: 'mask', colorMap: texels([[[255, 255, 255, alpha]]]) });
          return {
            yes: [isShaded(1), isShaded(-1), isShaded(-1, masked(200)), isShaded(-1, { opacity: 0.9 })],
            no: [
              isShaded(-1, masked(50)),
              isShaded(-1, { opacity: 0.2 }),
              isShaded(-1, { castShadow: false }),
              isShaded(-1, {}, { receiveShadow: false }),
            ],
          };
        },
      );
      expect(shaded).toEqual({ yes: [true, true, true, true], no: [false, false, false, false] });
    });
  });

  describe('lines', () => {
    test('have their width and colours, and hide behind meshes unless told not to', async () => {
      const result = await inPage(({ renderer, shoot, quad, place, unlit }) => {
        const picture = shoot(() => {
          const colors = [1, 0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1];
          renderer.drawLines(
            { positions: [-2, 0.5, -1, 2, 0.5, -1, -2, 0, 1, 2, 0, 1], colors, count: 1 },
            { width: 4 },
          );
          renderer.drawMesh(quad, place(), unlit([0, 0, 1]));
          renderer.drawLines(
            { positions: [-2, -0.5, -1, 2, -0.5, -1] },
            { color: [0, 1, 0], width: 2, depthTest: false },
          );
        });
        const rows = Array.from({ length: 64 }, (_, row) => picture.pixel(0.1, (row + 0.5) / 64));
        return {
          redRows: rows.filter(([red]) => red === 255).length,
          over: [0.5, 0, -0.5].map((y) => picture.at(0, y)),
        };
      });
      expect(result).toEqual({ redRows: 4, over: [BLUE, BLUE, GREEN] });
    });

    test('one that passes behind the camera is cut at the near plane', async () => {
      const colors = await inPage(({ renderer, shoot, Camera }) => {
        const picture = shoot(
          () => renderer.drawLines({ positions: [0, -1, -10, 0, -1, 10] }, { width: 4 }),
          { camera: new Camera().updateMatrices(1) },
        );
        return [
          picture.pixel(0.5, 0.95),
          picture.pixel(0.5, 0.65),
          picture.pixel(0.5, 0.45),
          picture.pixel(0.6, 0.95),
        ];
      });
      expect(colors).toEqual([WHITE, WHITE, BLACK, BLACK]);
    });
  });
});
