import { describeBrowser } from '@tools/browser';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, expectColor, GREEN, linear, RED, useStage, WHITE } from './support/in-page.js';

describeBrowser('materials', () => {
  const inPage = useStage();

  describe('textures', () => {
    test('a colour map is upright, sRGB, and follows its transform, wrapping and uv set', async () => {
      const corners = await inPage(({ renderer, shoot, QUAD, place, unlit, texels }) => {
        const mesh = renderer.createMesh({ ...QUAD, uvs1: QUAD.uvs.map((value) => 1 - value) });
        const rows = [
          [
            [255, 0, 0, 255],
            [0, 255, 0, 255],
          ],
          [
            [0, 0, 255, 255],
            [128, 128, 128, 255],
          ],
        ];
        return [
          {},
          { offset: [0.5, 0] },
          { offset: [0.5, 0], wrapU: 'clamp' },
          { uvSet: 1 },
          { rotation: Math.PI / 2 },
        ].map((options) => {
          const picture = shoot(() =>
            renderer.drawMesh(mesh, place(), unlit([1, 1, 1], { colorMap: texels(rows, options) })),
          );
          return [picture.at(-0.5, 0.5), picture.at(0.5, 0.5), picture.at(0.5, -0.5)];
        });
      });
      const GREY = [128, 128, 128];
      expect(corners).toEqual([
        [RED, GREEN, GREY],
        [GREEN, RED, BLUE],
        [GREEN, GREEN, GREY],
        [GREY, BLUE, RED],
        [BLUE, RED, GREEN],
      ]);
    });

    test('mipmaps average in linear light, and anisotropy keeps a slanted surface sharp', async () => {
      const { far, contrasts } = await inPage(({ renderer, shoot, quad, place, unlit, texels }) => {
        const stripes = Array(2).fill([
          [0, 0, 0, 255],
          [255, 255, 255, 255],
        ]);
        const show = (options) =>
          shoot(() =>
            renderer.drawMesh(
              quad,
              place(),
              unlit([1, 1, 1], { colorMap: texels(stripes, { filter: 'linear', ...options }) }),
            ),
          );
        // Squeezed only along the stripes, as a floor is toward the horizon.
        const contrastOf = (picture) => picture.at(0.5)[0] - picture.at(-0.5)[0];
        return {
          far: show({ scale: [301, 301] }).at(),
          contrasts: [{}, { anisotropy: 1 }].map((more) => contrastOf(show({ scale: [1, 64], ...more }))),
        };
      });
      expectColor(far, [188, 188, 188], 2);
      expect(contrasts[0]).toBeGreaterThan(150);
      expect(contrasts[1]).toBeLessThan(10);
    });

    test('the data maps act as the factors that they hold', async () => {
      const pairs = await inPage(({ renderer, shoot, quad, place, plain, createMaterial, texels }) => {
        const data = texels([[[102, 153, 204, 255]]]);
        const show = (material, env) =>
          shoot(
            () => renderer.drawMesh(quad, place(), createMaterial({ color: [0.8, 0.5, 0.3], ...material })),
            { env: plain({ skyIntensity: 1, sunIntensity: 0.5, ...env }) },
          ).at();
        return [
          [
            show({ metallicRoughnessMap: data, metallic: 1, roughness: 1 }),
            show({ metallic: 0.8, roughness: 0.6 }),
          ],
          [show({ occlusionMap: data, occlusionStrength: 0.5 }), show({}, { skyIntensity: 0.7 })],
          [show({ emissiveMap: data, emissive: [1, 1, 1] }), show({ emissive: [0.4, 0.6, 0.8] })],
        ];
      });
      for (const [mapped, plain] of pairs) expectColor(mapped, plain);
    });

    test('a normal map tilts the light, with or without tangents, and on a mirrored mesh', async () => {
      const pairs = await inPage(({ renderer, shoot, QUAD, place, plain, createMaterial, texels }) => {
        const normalMap = texels([[[189, 173, 230, 255]]]);
        const env = plain({ sunDirection: [0.7, 0.4, 0.6] });
        const show = (data, material, x = 1) =>
          shoot(
            () =>
              renderer.drawMesh(
                renderer.createMesh({ ...QUAD, ...data }),
                place(0, 0, 0, [x, 1, 1]),
                createMaterial(material),
              ),
            { env },
          ).at();
        const bent = (normal) => show({ normals: Array(4).fill(normal).flat() });
        const tangents = Array(4).fill([1, 0, 0, 1]).flat();
        return [{}, { tangents }].flatMap((data) => [
          [show(data, { normalMap }), bent([0.482, 0.357, 0.804])],
          [show(data, { normalMap }, -1), bent([-0.482, 0.357, 0.804])],
          [show(data, { normalMap, normalScale: 0 }), bent([0, 0, 1])],
        ]);
      });
      for (const [mapped, bent] of pairs) expectColor(mapped, bent);
    });

    test('a texture loads from a URL, updates from a canvas, and says when it is missing or disposed', async () => {
      const result = await inPage(
        async ({ renderer, shoot, quad, place, unlit, createTexture, loadTexture, messageOf }) => {
          const show = (colorMap) =>
            shoot(() => renderer.drawMesh(quad, place(), unlit([1, 1, 1], { colorMap }))).at();
          const context = document.createElement('canvas').getContext('2d');
          const paint = (color) => Object.assign(context, { fillStyle: color }).fillRect(0, 0, 300, 150);
          paint('#f00');
          const painted = createTexture(renderer, context.canvas);
          const colors = [show(await loadTexture(renderer, context.canvas.toDataURL())), show(painted)];
          paint('#0f0');
          painted.update();
          colors.push(show(painted));
          painted.dispose();
          return {
            colors,
            disposed: messageOf(() => show(painted)),
            broken: await loadTexture(renderer, 'main.js').catch((error) => error.message),
          };
        },
      );
      expect(result.colors).toEqual([RED, RED, GREEN]);
      expect(result.disposed).toMatch(/colorMap is a texture that is disposed/);
      expect(result.broken).toMatch(/^loadTexture: could not load main\.js: /);
    });
  });

  describe('opacity', () => {
    test('a mask cuts holes at its cutoff, and an opaque material ignores alpha', async () => {
      const colors = await inPage(({ renderer, shoot, quad, place, unlit, texels }) => {
        const colorMap = texels([
          [
            [255, 0, 0, 100],
            [255, 0, 0, 200],
          ],
        ]);
        return [{ alphaMode: 'mask' }, { alphaMode: 'mask', alphaCutoff: 0.9 }, {}].map((mode) => {
          const picture = shoot(() =>
            renderer.drawMesh(quad, place(), unlit([1, 1, 1], { colorMap, ...mode })),
          );
          return [picture.at(-0.5), picture.at(0.5)];
        });
      });
      expect(colors).toEqual([
        [BLACK, RED],
        [BLACK, BLACK],
        [RED, RED],
      ]);
    });

    test('blended surfaces are drawn far to near in any order of calls, and neighbours still batch', async () => {
      const { colors, drawCalls } = await inPage(({ renderer, shoot, quad, place, unlit }) => {
        const [red, green] = [unlit([1, 0, 0], { opacity: 0.5 }), unlit([0, 1, 0], { opacity: 0.5 })];
        const layers = [
          () => renderer.drawMesh(quad, place(0, 0, -1), unlit([0, 0, 1])),
          () => renderer.drawMesh(quad, place(0, 0, 0), red),
          () => renderer.drawMesh(quad, place(0, 0, 0.001), green),
          () => renderer.drawMesh(quad, place(0, 0, 2), red),
        ];
        const colors = ['0123', '3210', '1302', '2031'].map((order) =>
          shoot(() => [...order].map((layer) => layers[layer]())).at(),
        );
        shoot(() =>
          Array.from({ length: 100 }, (_, i) =>
            renderer.drawMesh(quad, place(0, 0, Math.sin(i), [0.1]), red),
          ),
        );
        return { colors, drawCalls: renderer.stats.drawCalls };
      });
      // ⅝, ¼ and ⅛, in linear light.
      for (const color of colors) expectColor(color, [207, 137, 99]);
      expect(drawCalls).toBe(1);
    });

    test("a tint's alpha fades all of an opaque material, what a mask keeps, and a blend", async () => {
      const reds = await inPage(({ renderer, shoot, quad, place, unlit }) =>
        [
          ['opaque', 0],
          ['mask', 0.6],
          ['mask', 0.4],
          ['blend', 0.5],
        ].map(([alphaMode, opacity]) => {
          const material = unlit([1, 0, 0], { alphaMode, opacity });
          return shoot(() => renderer.drawMesh(quad, place(), material, [1, 1, 1, 0.4])).at()[0];
        }),
      );
      expect(reds).toEqual([170, 170, 0, 124]);
    });

    test('a double-sided surface is lit from behind as from the front, and a blended one draws its back first', async () => {
      const result = await inPage(
        ({ renderer, shoot, quad, place, unlit, createMaterial, MeshBuilder, QUAD }) => {
          const turned = place(0, 0, 0, [-1, 1, -1]);
          const show = (mesh, matrix, material) =>
            shoot(() => renderer.drawMesh(mesh, matrix, material)).at();
          const shell = new MeshBuilder()
            .addMesh(QUAD, place(0, 0, 1), [1, 0, 0])
            .addMesh(QUAD, turned, [0, 1, 0])
            .build();
          return {
            front: show(quad, place()),
            back: show(quad, turned, createMaterial({ doubleSided: true })),
            culled: show(quad, turned),
            shell: show(
              renderer.createMesh(shell),
              place(),
              unlit([1, 1, 1], { opacity: 0.5, doubleSided: true }),
            ),
          };
        },
      );
      expect(result.front[0]).toBeGreaterThan(150);
      expectColor(result.back, result.front);
      expect(result.culled).toEqual(BLACK);
      expectColor(result.shell, [188, 137, 0]);
    });
  });

  describe('custom GLSL', () => {
    test('moves vertices and their shadow, and colours pixels from its uniforms', async () => {
      const result = await inPage(
        ({
          renderer,
          shoot,
          cube,
          place,
          above,
          plain,
          drawFloor,
          unlit,
          texels,
          createShader,
          messageOf,
        }) => {
          const shader = createShader(renderer, {
            vertex: 'uniform vec3 uShift; void vertex(inout Vertex v) { v.position += uShift; }',
            surface: `uniform sampler2D uImage; uniform float uGains[2]; uniform int uChannel; uniform bool uIsOn; uniform mat2 uMix;
            const float PI = 3.14159;
            void surface(inout Surface s) { s.color = texture(uImage, s.uv).rgb * uGains[1]; if (uIsOn) s.color[uChannel] = uMix[1][0]; }`,
            boundsPadding: 50,
          });
          const shared = { uImage: texels([[[255, 0, 0, 255]]]), uGains: [0, 1], uShift: [-50, 0, 0] };
          const show = (uniforms) =>
            shoot(
              () => [
                drawFloor(),
                renderer.drawMesh(
                  cube,
                  place(52, 2, 0),
                  unlit([1, 1, 1], { shader, uniforms: { ...shared, ...uniforms } }),
                ),
              ],
              { camera: above(), env: plain({ sunDirection: [1, 1, 0], shadows: true }) },
            );
          const full = show({ uIsOn: true, uChannel: 2, uMix: [0, 0, 1, 0] });
          return {
            full: full.at(2),
            shadow: full.at(0),
            rest: show({}).at(2),
            wrong: messageOf(() => show({ uShift: [1, 2] })),
          };
        },
      );
      expect(result).toEqual({
        full: [255, 0, 255],
        shadow: BLACK,
        rest: RED,
        wrong: 'material.uniforms.uShift must be 3 finite numbers, got [1, 2]',
      });
    });

    test('a compile error gives the stage, the line and its text', async () => {
      const messages = await inPage(({ renderer, createShader, messageOf }) =>
        [
          { surface: 'void surface(inout Surface s) {\n  s.roughness = 1.0;\n  s.color = tint;\n}' },
          { vertex: '// Sways.\nvoid vertex(inout Vertex v) { v.position.q = 1.0; }' },
          { surface: 'void main2() {}' },
        ].map((options) => messageOf(() => createShader(renderer, options))),
      );
      expect(messages[0]).toMatch(/surface, line 3: 'tint' : undeclared identifier\n +s\.color = tint;/);
      expect(messages[1]).toMatch(/vertex, line 2: .*\n +void vertex/);
      expect(messages[2]).toMatch(/'surface' : no matching.*check the signature/);
    });
  });

  describe('models', () => {
    test('each character takes its own pose from one reused pose, in one draw, with its shadow', async () => {
      const result = await inPage(({ renderer, shoot, quad, place, plain, modelOf, createModel }) => {
        // The top corners follow joint 1 alone, and the bottom ones both joints.
        const primitive = {
          joints: Array(4).fill([0, 1, 0, 0]).flat(),
          weights: [0, 1, 0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0],
        };
        const source = modelOf([{ primitive, skin: { jointOffset: 1 } }], 3);
        const model = createModel(renderer, source);
        const pose = source.newPose();
        // A skinned part ignores its node's matrix.
        pose.nodeMatrices[12] = 100;
        const picture = shoot(
          () => {
            renderer.drawMesh(quad, place(0, 0, -1, [3]));
            for (const [x, lift] of [
              [-1.5, 0],
              [0.5, 4],
            ]) {
              pose.jointMatrices[2 * 12 + 7] = lift;
              renderer.drawModel(model, place(x, 0, 0, [0.25]), pose, [1, 0, 0]);
            }
          },
          { env: plain({ sunDirection: [-1, 0, 1], shadows: true, shadowDistance: 10 }) },
        );
        const kindAt = (x, y) =>
          picture.at(x, y)[0] < 30 ? 'shadow' : picture.at(x, y)[1] < 60 ? 'model' : 'wall';
        const { drawCalls, shadowDrawCalls } = renderer.stats;
        return {
          kinds: [-1.5, -0.5, 0.5, 1.5].map((x) => [0, 0.4, 1.1].map((y) => kindAt(x, y)).join()),
          draws: drawCalls - shadowDrawCalls,
        };
      });
      expect(result).toEqual({
        kinds: ['model,wall,wall', 'shadow,wall,wall', 'wall,model,model', 'wall,shadow,shadow'],
        draws: 2,
      });
    });

    test('a skin shows its outside, lit the same, when its skeleton, its draw or both are mirrored', async () => {
      const colors = await inPage(({ renderer, shoot, place, modelOf, createModel }) => {
        const each = (values) => Array(4).fill(values).flat();
        const primitive = { joints: each([1, 0, 0, 0]), weights: each([1, 0, 0, 0]) };
        const source = modelOf([{ primitive, skin: { jointOffset: 1 } }], 3);
        const model = createModel(renderer, source);
        const pose = source.newPose();
        return [1, -1].flatMap((skeleton) => {
          pose.jointMatrices[2 * 12] = skeleton;
          return [1, -1].map((draw) =>
            shoot(() => renderer.drawModel(model, place(0, 0, 0, [draw, 1, 1]), pose)).at(),
          );
        });
      });
      expect(colors[0][0]).toBeGreaterThan(150);
      expect(colors).toEqual(Array(4).fill(colors[0]));
    });

    test('morphs add up by weight, bend normals and cast shadows', async () => {
      const result = await inPage(({ renderer, shoot, quad, place, plain, modelOf, createModel }) => {
        const each = (offset) => Array(4).fill(offset).flat();
        const source = modelOf([
          {
            weightOffset: 1,
            primitive: {
              targets: [
                { positions: each([-8, 0, 0]) },
                { normals: each([-1, 0, 0]) },
                { positions: each([0, 4, 0]) },
              ],
            },
          },
        ]);
        const model = createModel(renderer, source);
        const show = (weights) =>
          shoot(
            () => [
              renderer.drawMesh(quad, place(0, 0, -1, [3])),
              renderer.drawModel(model, place(0, 0, 0, [0.25]), {
                ...source.restPose,
                weights: new Float32Array(weights),
              }),
            ],
            { env: plain({ sunDirection: [-1, 0, 1], shadows: true, shadowDistance: 10 }) },
          );
        const moved = show([9, 0.5, 1, 1]);
        return {
          bent: moved.at(-1, 1)[0],
          flat: show([9, 0.5, 0, 1]).at(-1, 1)[0],
          shadow: moved.at(0, 1)[0],
          vacated: moved.at(1, 0)[0],
        };
      });
      expect(linear(result.bent) / linear(result.flat)).toBeCloseTo(Math.SQRT2, 1);
      expect(result.shadow).toBe(0);
      expect(result.vacated).toBeGreaterThan(140);
    });

    test('a part that its joints, morphs or node carry into view is not culled', async () => {
      const colors = await inPage(({ renderer, shoot, place, modelOf, createModel }) => {
        const material = { unlit: true };
        const skin = { joints: Array(16).fill(0), weights: Array(4).fill([1, 0, 0, 0]).flat() };
        const targets = [{ positions: Array(4).fill([50, 0, 0]).flat() }];
        const cases = [
          [skin, (pose) => pose.jointMatrices.set([-50], 3)],
          [{ targets }, (pose) => pose.weights.set([-1])],
          [{ ...skin, targets }, (pose) => pose.weights.set([-1])],
          [{}, (pose) => pose.nodeMatrices.set([-50], 12)],
        ];
        return cases.map(([primitive, move]) => {
          const source = modelOf([{ primitive: { ...primitive, material }, skin: { jointOffset: 0 } }], 1);
          const model = createModel(renderer, source);
          const pose = source.newPose();
          move(pose);
          const picture = shoot(() => [
            renderer.drawModel(model, place(50)),
            renderer.drawModel(model, place(50), pose),
          ]);
          return [picture.at(), renderer.stats.culled];
        });
      });
      expect(colors).toEqual(Array(4).fill([WHITE, 1]));
    });

    test('nodes hide with their children and lights, and materials can be changed by name', async () => {
      const result = await inPage(
        ({ renderer, shoot, quad, place, plain, modelOf, createModel, messageOf }) => {
          const light = { type: 'directional', color: [0, 1, 0], intensity: 1, range: Infinity };
          const source = modelOf([
            { name: 'Hand' },
            { name: 'Sword', parent: 0, primitive: { material: { unlit: true } } },
            { name: 'Lamp', parent: 0, light },
          ]);
          const show = (model) => {
            const picture = shoot(
              () => [renderer.drawMesh(quad, place(0, 0, -1, [3])), renderer.drawModel(model, place())],
              { env: plain({ sunIntensity: 0 }) },
            );
            return [picture.at(), picture.at(1.5)[1] > 100];
          };
          const model = createModel(renderer, source);
          model.material('Paint').color = [1, 0, 0];
          const pictures = [false, true].map(
            (visible) => [model.setVisible('Hand', visible), show(model)][1],
          );
          return {
            pictures: [...pictures, show(createModel(renderer, source, { lightScale: 0 }))],
            unknown: messageOf(() => model.setVisible('Axe', false)),
            foreign: messageOf(() => shoot(() => renderer.drawModel(model, place(), modelOf([{}]).restPose))),
          };
        },
      );
      expect(result.pictures).toEqual([
        [BLACK, false],
        [RED, true],
        [WHITE, false],
      ]);
      expect(result.unknown).toBe('setVisible: nodeName must be one of Hand, Sword, Lamp, got "Axe"');
      expect(result.foreign).toMatch(/^drawModel: pose must be a pose of this model/);
    });
  });
});
