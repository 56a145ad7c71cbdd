import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { BLACK, BLUE, expectColor, GREEN, linear, RED, useStage, WHITE } from './support/in-page.js';

describeBrowser('post effects', () => {
  const inPage = useStage();

  test('a pass of your own reads colour, depth and position from the top left, on light or on the picture', async () => {
    const result = await inPage(({ renderer, shoot, quad, place, unlit, createEffect, messageOf }) => {
      const show = (stage, body, uniforms) => {
        const effect = createEffect(renderer, {
          stage,
          uniforms,
          glsl: `uniform float uScale;\nvec4 effect(vec2 uv) { return vec4(${body}, 1.0); }`,
        });
        const picture = shoot(() => [
          renderer.drawMesh(quad, place(-1, 1, 3), unlit([0.4, 0.4, 0.4]), [4, 1, 1]),
          renderer.drawEffect(effect),
        ]);
        effect.dispose();
        return picture.at(-1.03, 1.03);
      };
      return {
        light: show('light', 'sceneColor(uv).rgb * uScale', { uScale: 0.1 }),
        picture: show('picture', 'sceneColor(uv).rgb * uScale', { uScale: 0.5 }),
        place: show('picture', 'uv, sceneDepth(uv) / 10.0'),
        world: show('picture', 'abs(scenePosition(uv)) / 4.0'),
        fault: messageOf(() => show('light', 'nothing')),
      };
    });
    // A tint of 4 is 25.3 in linear light, which is there to be read before tone mapping.
    expect(linear(result.light[0]) / linear(102)).toBeCloseTo(2.53, 1);
    expectColor(result.picture, [128, 51, 51]);
    expectColor(result.place, [62, 62, 51]);
    expectColor(result.world, [66, 66, 191]);
    expect(result.fault).toMatch(
      /^createEffect: .*\neffect, line 2: 'nothing' : undeclared identifier\n +vec4 effect/s,
    );
  });

  test('effects apply in order, once however many passes ask, and only in the frames that ask', async () => {
    const reds = await inPage(({ renderer, shoot, front, plain, createEffect }) => {
      const [add, halve] = ['+ 0.4', '* 0.5'].map((step) =>
        createEffect(renderer, {
          glsl: `vec4 effect(vec2 uv) { return vec4(sceneColor(uv).rgb ${step}, 1.0); }`,
        }),
      );
      const again = () => [renderer.bindMeshPass(front(), plain()), renderer.drawEffect(add)];
      return [[add, halve], [halve, add], [add, again], []].map(
        (steps) =>
          shoot(() => steps.map((step) => (step === again ? again() : renderer.drawEffect(step)))).at()[0],
      );
    });
    expect(reds).toEqual([51, 102, 102, 0]);
  });

  test("an effect keeps its own pass's depth when a later pass, with another camera, adds an effect", async () => {
    const color = await inPage(
      ({ renderer, shoot, quad, place, plain, createEffect, createVignette, Camera }) => {
        const depth = createEffect(renderer, {
          glsl: 'vec4 effect(vec2 uv) { return vec4(vec3(sceneDepth(uv) / 10.0), 1.0); }',
        });
        return shoot(() => {
          renderer.drawMesh(quad, place(0, 0, 3));
          renderer.drawEffect(depth);
          renderer.bindMeshPass(new Camera().updateMatrices(1), plain());
          renderer.drawEffect(createVignette());
        }).at();
      },
    );
    expect(color).toEqual([51, 51, 51]);
  });

  test('a grade does what its fields say, and a vignette fades the corners alone', async () => {
    const result = await inPage(
      ({ renderer, shoot, texels, createColorGrade, createVignette, messageOf }) => {
        const show = (effect) => shoot(() => renderer.drawEffect(effect), { background: [0.8, 0.4, 0.2] });
        // Takes r, g, b to g, b, r.
        const lut = texels(
          [0, 1].map((g) => [0, 1, 2, 3].map((x) => [255 * g, 255 * (x >> 1), 255 * (x & 1), 255])),
        );
        const vignette = show(createVignette({ strength: 1, color: [0, 0, 1] }));
        return {
          grades: [
            {},
            { saturation: 0 },
            { contrast: 2 },
            { shadows: [0, 0, 0.5], highlights: [0.5, 1, 1] },
            { lut },
          ].map((fields) => show(createColorGrade(fields)).at()),
          vignette: [vignette.at(), vignette.pixel(0, 0)],
          wrongLut: messageOf(() =>
            createColorGrade({
              lut: texels([
                [
                  [0, 0, 0, 0],
                  [0, 0, 0, 0],
                ],
              ]),
            }),
          ),
        };
      },
    );
    for (const [i, color] of [
      [204, 102, 51],
      [120, 120, 120],
      [255, 77, 0],
      [102, 102, 153],
      [102, 51, 204],
    ].entries())
      expectColor(result.grades[i], color);
    expect(result.vignette[0]).toEqual([204, 102, 51]);
    expectColor(result.vignette[1], BLUE, 2);
    expect(result.wrongLut).toBe("colorGrade.lut's size must be n² by n, such as [256, 16], got [2, 1]");
  });

  test('ambient occlusion darkens a crease, and leaves open floor and unlit paint alone', async () => {
    const result = await inPage(({ createStage }) => {
      const {
        renderer,
        shoot,
        drawFloor,
        cube,
        place,
        look,
        unlit,
        whiteSky,
        createAmbientOcclusion,
        Camera,
      } = createStage({ size: 128 });
      const view = { camera: look(new Camera(), [0, 2, 3], [0, 0, 0]), env: whiteSky({ skyIntensity: 0.4 }) };
      const pair = (material, hasWall) =>
        [true, false].map((isOn) =>
          shoot(
            () => [
              drawFloor(material),
              hasWall && renderer.drawMesh(cube, place(0, 1, -1, [9, 2, 2]), material),
              isOn && renderer.drawEffect(createAmbientOcclusion()),
            ],
            view,
          ),
        );
      const [on, off] = pair(undefined, true);
      const differenceOf = ([a, b]) => a.differenceFrom(b);
      return {
        crease: on.at(0, 0, 0.05)[0] / off.at(0, 0, 0.05)[0],
        away: on.at(0, 0, 1.3)[0] / off.at(0, 0, 1.3)[0],
        floor: differenceOf(pair(undefined, false)),
        unlit: differenceOf(pair(unlit([0.5, 0.5, 0.5]), true)),
      };
    });
    expect(result.crease).toBeLessThan(0.85);
    expect(result.floor).toBeLessThanOrEqual(1);
    expect(result).toMatchObject({ away: 1, unlit: 0 });
  });

  test('an outline goes all around the chosen draws alone, at its width, and through walls only if asked', async () => {
    const results = await inPage(({ renderer, shoot, quad, place, unlit, createOutline }) =>
      [false, true].map((throughWalls) => {
        const picture = shoot(() => {
          renderer.setOutline(createOutline({ color: [1, 0, 0], width: 3, throughWalls }));
          renderer.drawMesh(quad, place(-1, 1, 0, [0.5]), unlit([1, 1, 1]));
          renderer.drawInstances(quad, place(1, 1, 0, [0.5]), unlit([1, 1, 1]));
          renderer.setOutline(null);
          renderer.drawMesh(quad, place(-1, -1, 0, [0.5]), unlit([0, 1, 0]));
          renderer.drawMesh(quad, place(1, 1, 1, [0.9]), unlit([0, 0, 1]));
        });
        const around = (metres) =>
          [
            [1, 0],
            [-1, 0],
            [0, 1],
            [0, -1],
          ].map(([x, y]) => picture.at(metres * x - 1, metres * y + 1));
        return [
          around(0.47),
          around(0.66),
          around(0.72),
          picture.at(-1, -1),
          picture.at(-1.55, -1),
          picture.at(1.55, 1),
        ];
      }),
    );
    const rings = [WHITE, RED, BLACK].map((color) => Array(4).fill(color));
    expect(results).toEqual([
      [...rings, GREEN, BLACK, BLUE],
      [...rings, GREEN, BLACK, RED],
    ]);
  });
});
