import { describeBrowser } from '@tools/browser';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, expectColor, GREEN, linear, RED, useStage, WHITE } from './support/in-page.js';

describeBrowser('light in the scene target', () => {
  const inPage = useStage();

  test('unlit white at opacity 0.5 over black is 188', async () => {
    const color = await inPage(({ renderer, shoot, quad, place, unlit }) =>
      shoot(() => renderer.drawMesh(quad, place(), unlit([1, 1, 1], { opacity: 0.5 }))).at(),
    );
    expect(color).toEqual([188, 188, 188]);
  });

  test.each(['neutral', 'aces'])(
    'all 256 unlit levels read back exactly under %s tone mapping, exposure and bloom',
    async (toneMapping) => {
      const wrong = await inPage(
        ({ renderer, shoot, quad, place, unlit, createEnvironment, createLight }, toneMapping) => {
          const white = unlit([1, 1, 1]);
          const cells = Array.from({ length: 256 }, (_, i) => [
            ((i & 15) - 7.5) / 4,
            ((i >> 4) - 7.5) / 4,
            [i, 255 - i, (7 * i) & 255],
          ]);
          const picture = shoot(
            () => [
              renderer.drawLight(createLight()),
              cells.map(([x, y, color]) =>
                renderer.drawMesh(
                  quad,
                  place(x, y, 0, [0.125]),
                  white,
                  color.map((byte) => byte / 255),
                ),
              ),
            ],
            { env: createEnvironment({ toneMapping, exposure: 3 }) },
          );
          return cells.filter(([x, y, color]) => `${picture.at(x, y)}` !== `${color}`).length;
        },
        toneMapping,
      );
      expect(wrong).toBe(0);
    },
  );

  test('a lit surface, opaque or not, vanishes into fog exactly, and each half of a split screen has its own curve', async () => {
    const { fogged, halves } = await inPage(
      ({ renderer, shoot, quad, place, front, plain, createMaterial }) => {
        const env = plain({ toneMapping: 'aces', fogStart: 1, fogEnd: 4 });
        const lamp = createMaterial({ color: [0, 0, 0], emissive: [1, 1, 1], emissiveIntensity: 1.2 });
        const split = shoot(() => {
          for (const [i, toneMapping] of ['aces', 'none'].entries()) {
            renderer.bindMeshPass(front(), plain({ toneMapping, sunIntensity: 0 }), [i / 2, 0, 0.5, 1]);
            renderer.drawMesh(quad, place(), lamp);
          }
        });
        return {
          fogged: [1, 0.5].map((opacity) =>
            shoot(() => renderer.drawMesh(quad, place(), createMaterial({ opacity })), {
              env,
              background: [0.8, 0.9, 1],
            }).at(),
          ),
          halves: [0.25, 0.75].map((x) => split.pixel(x, 0.5)[0]),
        };
      },
    );
    for (const color of fogged) expectColor(color, [204, 230, 255]);
    expectColor(halves, [231, 255]);
  });

  test('a tint above 1 brightens, however large, and bloom grows with real brightness', async () => {
    const { levels, halos } = await inPage(({ renderer, shoot, quad, place, plain, unlit }) => ({
      levels: [1, 1.5, 1e30].map(
        (tint) =>
          shoot(() => renderer.drawMesh(quad, place(), unlit([0.4, 0.4, 0.4]), [tint, tint, tint])).at()[0],
      ),
      halos: [1, 1.5, 3].map(
        (tint) =>
          shoot(() => renderer.drawMesh(quad, place(0, 0, 0, [0.5]), unlit([1, 1, 1]), [tint, tint, tint]), {
            env: plain({ glow: 1 }),
          }).at(0.9)[0],
      ),
    }));
    expect(levels[0]).toBe(102);
    expect(linear(levels[1]) / linear(102)).toBeCloseTo(2.53, 1);
    expect(levels[2]).toBe(255);
    expect(halos[0]).toBe(0);
    expect(halos[1]).toBeGreaterThan(30);
    expect(halos[2]).toBeGreaterThan(halos[1] + 30);
  });

  test('a transparent canvas is as opaque as what is drawn on it, and an ordinary one ignores the fourth number', async () => {
    const result = await inPage(({ createStage, shoot: shootOpaque }) => {
      const { renderer, shoot, quad, place, unlit, plain } = createStage({ options: { transparent: true } });
      const draw = () => {
        renderer.drawMesh(quad, place(-1, 1, 0, [0.5]), unlit([0, 0.4, 1]));
        renderer.drawMesh(quad, place(1, 1, 0, [0.5]), unlit([1, 0, 0], { opacity: 0.4 }));
        renderer.drawMesh(quad, place(1, -1, -50, [0.5]), unlit([1, 0, 0]));
      };
      const picture = shoot(draw, { background: [1, 1, 1, 0], env: plain({ fogStart: 10, fogEnd: 20 }) });
      return [
        ...[
          [-1, 1],
          [1, 1],
          [1, -1],
          [-1, -1],
        ].map((point) => picture.withAlpha(...point)),
        shoot(() => {}, { background: [0, 1, 0, 0.2] }).withAlpha(),
        shoot(() => {}, { background: null }).withAlpha()[3],
        shootOpaque(() => {}, { background: [0, 1, 0, 0.2] }).withAlpha(),
      ];
    });
    expect(result).toEqual([
      [0, 102, 255, 255],
      [102, 0, 0, 102],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [0, 51, 0, 51],
      255,
      [0, 255, 0, 255],
    ]);
  });

  describe('layers of a material', () => {
    test('ior, specular and its colour set what a non-metal reflects, and a clearcoat adds its own 4%', async () => {
      const shares = await inPage(({ renderer, shoot, quad, place, whiteSky, createMaterial }) =>
        [
          {},
          { ior: 3 },
          { ior: 1 },
          { ior: 3, specular: 0.5 },
          { ior: 3, specularColor: [0, 1, 1] },
          { specular: 0, clearcoat: 1 },
        ].map(
          (layers) =>
            shoot(
              () =>
                renderer.drawMesh(
                  quad,
                  place(),
                  createMaterial({ color: [0, 0, 0], roughness: 0, ...layers }),
                ),
              { env: whiteSky() },
            ).at()[0],
        ),
      );
      for (const [i, share] of [0.04, 0.25, 0, 0.125, 0, 0.04].entries())
        expect(Math.abs(linear(shares[i]) - share)).toBeLessThan(0.012);
    });

    test('sheen lights the rim more than the middle, and no layer makes white brighter than the sky', async () => {
      const { sheen, brightest } = await inPage(
        ({ renderer, shoot, place, whiteSky, createMaterial, MeshBuilder }) => {
          const ball = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 1.9).build());
          const show = (layers) =>
            shoot(() => renderer.drawMesh(ball, place(), createMaterial(layers)), {
              env: whiteSky({ exposure: 0.5 }),
            });
          const velvet = show({ color: [0, 0, 0], specular: 0, sheenColor: [1, 1, 1], sheenRoughness: 0.4 });
          return {
            sheen: [velvet.at()[0], velvet.at(1.8)[0]],
            brightest: [{ sheenColor: [1, 1, 1] }, { clearcoat: 1 }, { metallic: 1 }].map((layers) =>
              Math.max(...show(layers).data.filter((_, i) => i % 4 === 0)),
            ),
          };
        },
      );
      expect(sheen[1]).toBeGreaterThan(sheen[0] + 50);
      expectColor(brightest, [188, 188, 188]);
    });

    test('glass shows what is behind, bent by its thickness, blurred by its roughness and absorbed on the way', async () => {
      const result = await inPage(({ renderer, shoot, quad, QUAD, place, dark, unlit, createMaterial }) => {
        const prism = renderer.createMesh({ ...QUAD, normals: Array(4).fill([0.7, 0, 0.7]).flat() });
        const through = (mesh, layers) =>
          shoot(
            () => {
              renderer.drawMesh(
                mesh,
                place(0, 0, 1),
                createMaterial({ transmission: 1, roughness: 0, specular: 0, ...layers }),
              );
              renderer.drawMesh(quad, place(-2, 0, 0, [2]), unlit([1, 0, 0]));
              renderer.drawMesh(quad, place(2, 0, 0, [2]), unlit([0, 1, 0], { alphaMode: 'blend' }));
            },
            { env: dark() },
          ).at(0.25);
        return {
          thin: through(prism, {}),
          bent: through(prism, { thickness: 2 }),
          frosted: through(quad, { roughness: 0.7 }),
          absorbed: through(quad, {
            thickness: 2,
            attenuationColor: [0.7354, 0.7354, 0.7354],
            attenuationDistance: 1,
          }),
        };
      });
      expectColor(result.thin, GREEN);
      expectColor(result.bent, RED);
      expect(Math.min(result.frosted[0], result.frosted[1])).toBeGreaterThan(100);
      expect(linear(result.absorbed[1])).toBeCloseTo(0.25, 2);
    });
  });

  describe('models and images', () => {
    test('a texture follows a third and a fourth UV set', async () => {
      const colors = await inPage(({ renderer, shoot, QUAD, place, unlit, texels }) => {
        const at = (u) => Array(4).fill([u, 0.5]).flat();
        const mesh = renderer.createMesh({
          ...QUAD,
          uvs: at(0.1),
          uvs1: at(0.35),
          uvs2: at(0.6),
          uvs3: at(0.85),
        });
        const row = [
          [255, 0, 0, 255],
          [0, 255, 0, 255],
          [0, 0, 255, 255],
          [255, 255, 255, 255],
        ];
        return [0, 1, 2, 3].map((uvSet) =>
          shoot(() =>
            renderer.drawMesh(mesh, place(), unlit([1, 1, 1], { colorMap: texels([row], { uvSet }) })),
          ).at(),
        );
      });
      expect(colors).toEqual([RED, GREEN, BLUE, WHITE]);
    });

    test("a model's lines and points are drawn, and a variant is chosen draw by draw", async () => {
      const result = await inPage(({ renderer, shoot, place, modelOf, createModel, messageOf }) => {
        const source = {
          ...modelOf([{ primitive: { material: { unlit: true } } }]),
          variants: ['Red', 'Unused'],
        };
        const { mesh } = source.nodes[0];
        const { material } = mesh.primitives[0];
        const paint = (color) => ({ ...material, color, unlit: false });
        mesh.primitives[0].variants = [{ name: 'Red', material: { ...material, color: [1, 0, 0] } }];
        mesh.linesAndPoints = [
          {
            mode: 'lines',
            positions: [-1, 2.0625, 0, 1, 2.0625, 0],
            targets: [],
            material: paint([0, 1, 0]),
          },
          { mode: 'points', positions: [0, -2, 0], targets: [], material: paint([0, 0, 1]) },
        ];
        const model = createModel(renderer, source);
        const picture = shoot(() =>
          ['Red', 'Unused', null].map((name, i) => [
            model.setVariant(name),
            renderer.drawModel(model, place(1.25 * (i - 1), 0, 0, [0.5])),
          ]),
        );
        return [
          [-1.25, 0, 1.25].map((x) => picture.at(x)),
          picture.at(0, 1.03),
          picture.at(0, -1),
          picture.at(0, 0.8),
          messageOf(() => model.setVariant('Blue')),
        ];
      });
      expect(result).toEqual([
        [RED, WHITE, WHITE],
        GREEN,
        BLUE,
        BLACK,
        'setVariant: name must be one of "Red", "Unused", null, got "Blue"',
      ]);
    });

    test('a compressed image is given only formats that can hold it, and is uploaded as it comes', async () => {
      const result = await inPage(({ renderer, shoot, quad, place, unlit, createTexture }) =>
        [4, 6].map((side) => {
          let offered;
          // An opaque BC3 block of pure blue.
          const block = new Uint8Array([255, 255, 0, 0, 0, 0, 0, 0, 31, 0, 31, 0, 0, 0, 0, 0]);
          const transcode = (formats) => {
            offered = formats;
            const green = new Uint8Array(4 * side * side).map((_, i) => (i & 1) * 255);
            return formats.includes('bc3')
              ? { format: 'bc3', levels: [block] }
              : { format: 'rgba', levels: [green] };
          };
          const colorMap = createTexture(renderer, { width: side, height: side, transcode });
          return [
            shoot(() => renderer.drawMesh(quad, place(), unlit([1, 1, 1], { colorMap }))).at(),
            offered.at(-1),
          ];
        }),
      );
      expect(result).toEqual([
        [BLUE, 'rgba'],
        [GREEN, 'rgba'],
      ]);
    });
  });
});
