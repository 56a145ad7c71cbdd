import { describeBrowser } from '@tools/browser';
import { describe, expect, test } from 'vitest';
import { BLACK, BLUE, expectColor, GREEN, RED, useStage, WHITE } from './support/in-page.js';

describeBrowser('sprites, text and decals', () => {
  const inPage = useStage();

  describe('sprites', () => {
    test('one sprite draws bars of different fills in one GL draw, with exact colours', async () => {
      const result = await inPage(({ renderer, shoot, createSprite, createEnvironment }) => {
        const bar = createSprite({ width: 4, height: 0.5, color: [0, 0.4, 1], background: [1, 0, 0] });
        const picture = shoot(
          () =>
            [-0.2, 0.25, 0.75, 1.5].map((fill, row) =>
              renderer.drawSprite(Object.assign(bar, { fill }), [0, row - 1.5, 0]),
            ),
          { env: createEnvironment() },
        );
        return [
          [0, 1, 2, 3].map((row) => [-1.9, 0, 1.9].map((x) => picture.at(x, row - 1.5))),
          renderer.stats.drawCalls,
        ];
      });
      const FULL = [0, 102, 255];
      expect(result).toEqual([
        [
          [RED, RED, RED],
          [FULL, RED, RED],
          [FULL, FULL, RED],
          [FULL, FULL, FULL],
        ],
        1,
      ]);
    });

    test('its size is in metres or steady in pixels, about its anchor, and it faces as asked', async () => {
      const result = await inPage(
        ({ renderer, shoot, look, place, createSprite, Camera, OrthographicCamera }) => {
          const pixelsOf = (options, eye, lens = new Camera({ fovYDeg: 90 })) =>
            Math.round(
              256 *
                shoot(() => renderer.drawSprite(createSprite(options), [0, 0, 0]), {
                  camera: look(lens, eye, [0, 0, 0]),
                }).blob().area,
            );
          return {
            metres: [2, 4].map((z) => pixelsOf({}, [0, 0, z])),
            pixels: [2, 400].map((z) => pixelsOf({ units: 'pixels', width: 10, height: 6 }, [0, 0, z])),
            facing: ['camera', 'upright', 'fixed'].map((facing) =>
              pixelsOf({ facing }, [3, 3 * Math.sqrt(6), 3], new OrthographicCamera({ height: 4 })),
            ),
            box: shoot(() =>
              renderer.drawSprite(
                createSprite({ anchor: [0, 1], offset: [0, -1], height: 0.25, rotation: Math.PI / 2 }),
                place(0.5, 0, 0, [2]),
              ),
            ).blob().box,
          };
        },
      );
      expectColor([...result.metres, ...result.pixels], [256, 64, 60, 60]);
      expectColor(result.facing, [256, 128, 90.5], 3);
      expectColor(result.box, [0, -1, 0.5, 1], 0.01);
    });

    test('it shows a region of its texture upright, and hides behind walls unless told not to', async () => {
      const colors = await inPage(({ renderer, shoot, quad, place, unlit, texels, createSprite }) => {
        const texture = texels([
          [
            [0, 0, 0, 0],
            [255, 0, 0, 255],
          ],
          [
            [0, 0, 0, 0],
            [0, 255, 0, 255],
          ],
        ]);
        return [true, false].flatMap((depthTest) => {
          const picture = shoot(() => {
            renderer.drawSprite(
              createSprite({ texture, region: [0.5, 0, 0.5, 1], width: 3, depthTest }),
              [0, 0, 0],
            );
            renderer.drawMesh(quad, place(1, 0, 1), unlit([0, 0, 1]));
          });
          return [picture.at(-1, 0.3), picture.at(1, -0.3)];
        });
      });
      expect(colors).toEqual([RED, BLUE, RED, GREEN]);
    });
  });

  describe('text', () => {
    test('covers the pixels that the browser would, and its edge is a pixel wide at 20 times the size', async () => {
      const { overlaps, edge } = await inPage(({ createStage }) => {
        const { renderer, shoot, createTextStyle } = createStage({ size: 256 });
        const context = new OffscreenCanvas(256, 256).getContext('2d');
        const overlaps = ['AVATAR 42', 'fjäll e\u0301', 'سلام 12 אב', 'HP: אב (3)'].map((text) => {
          const { data } = shoot(() =>
            renderer.drawText(createTextStyle({ units: 'pixels', size: 36 }), text, [0, 0, 0]),
          );
          context.reset();
          Object.assign(context, {
            font: '700 64px sans-serif',
            textAlign: 'center',
            direction: text.startsWith('س') ? 'rtl' : 'ltr',
          });
          context.setTransform(36 / 64, 0, 0, -36 / 64, 128, 128);
          context.fillText(text, 0, context.measureText('H').actualBoundingBoxAscent / 2);
          const expected = context.getImageData(0, 0, 256, 256).data;
          let [both, either] = [0, 0];
          for (let at = 0; at < data.length; at += 4) {
            both += data[at] > 188 && expected[at + 3] > 127;
            either += data[at] > 188 || expected[at + 3] > 127;
          }
          return both / either;
        });
        const huge = shoot(() =>
          renderer.drawText(createTextStyle({ units: 'pixels', size: 1280 }), 'l', [0, 0, 0]),
        );
        const row = Array.from({ length: 256 }, (_, x) => huge.pixel((x + 0.5) / 256, 0.5)[0]);
        return { overlaps, edge: [row[128], row.filter((level) => level > 0 && level < 255).length] };
      });
      expect(Math.min(...overlaps), `${overlaps}`).toBeGreaterThan(0.75);
      expect(edge[0]).toBe(255);
      expect(edge[1]).toBeLessThanOrEqual(4);
    });

    test('has lines, an outline and a tint; takes numbers and nothing; and goes on past a page of glyphs', async () => {
      const result = await inPage(({ renderer, shoot, createTextStyle, messageOf }) => {
        const style = createTextStyle({ size: 1.2 });
        const show = (text, look = style, tint) =>
          shoot(() => renderer.drawText(look, text, [0, 0, 0], tint));
        const first = show(7);
        const letters = Array.from({ length: 600 }, (_, i) => String.fromCodePoint(0x100 + i)).join('');
        shoot(() => renderer.drawText(createTextStyle({ size: 0.001 }), letters, [0, 0, 0]));
        const pages = renderer.stats.drawCalls;
        const outlined = show(
          'l',
          createTextStyle({ size: 3, outline: 0.1, outlineColor: [1, 0, 1] }),
          [0, 1, 1],
        );
        const height = (text) => show(text).blob().box[3];
        return {
          pages,
          again: show('7').differenceFrom(first),
          empty: show(' \n').blob().area,
          lineHeight: 2 * (height('H\r\nH') - height('H')),
          outlined: [
            outlined.at(),
            outlined.at(show('l', createTextStyle({ size: 3 })).blob().box[2] + 0.12),
          ],
          font: messageOf(() => show('a', createTextStyle({ font: '12 Monkeys' }))),
        };
      });
      expect(result).toMatchObject({
        again: 0,
        empty: 0,
        outlined: [[0, 255, 255], BLUE],
        font: expect.stringMatching(/^text.font must be a CSS font family/),
      });
      expect(result.pages).toBeGreaterThan(1);
      expect(Math.abs(result.lineHeight - 1.44)).toBeLessThan(0.13);
    });

    test('an emoji keeps its own colours among letters, and takes the opacity, the tint and the outline', async () => {
      const [first, last, tinted, outlined] = await inPage(({ renderer, shoot, createTextStyle }) => {
        // Stands in for a colour font, which a machine may lack.
        const { prototype } = OffscreenCanvasRenderingContext2D;
        const { fillText } = prototype;
        prototype.fillText = function (text, ...place) {
          this.fillStyle = text === '█' ? '#0066ff' : '#000';
          fillText.call(this, text, ...place);
          this.fillStyle = '#000';
        };
        const show = (text, options, tint) =>
          shoot(() =>
            renderer.drawText(
              createTextStyle({ font: 'monospace', size: 2, ...options }),
              text,
              [0, 0, 0],
              tint,
            ),
          );
        const pictures = [
          ...['█|', '|█']
            .map((text) => show(text, { color: [1, 0, 0] }))
            .map(({ at }) => [at(-0.6), at(0.6)]),
          show('█', { color: [1, 0, 0, 0.5] }, [1, 0, 1]).at(),
          show('█', { outline: 0.15, outlineColor: [0, 1, 0] }).at(0.75),
        ];
        prototype.fillText = fillText;
        return pictures;
      });
      expect(first).toEqual([[0, 102, 255], RED]);
      expect(last).toEqual([RED, [0, 102, 255]]);
      expectColor(tinted, [0, 0, 188]);
      expect(outlined).toEqual(GREEN);
    });

    test('changes to a web font that loads after it was first drawn', async () => {
      const widths = await inPage(async ({ renderer, shoot, createTextStyle }, local) => {
        const width = (font) =>
          shoot(() =>
            renderer.drawText(createTextStyle({ font, size: 1, weight: 400 }), 'iiii', [0, 0, 0]),
          ).blob().box[2];
        const before = width('Late, sans-serif');
        document.fonts.add(await new FontFace('Late', local).load());
        return [before, width('Late, sans-serif')];
      }, 'local("DejaVu Sans Mono"), local("Liberation Mono"), local("Courier New")');
      expect(widths[1]).toBeGreaterThan(1.5 * widths[0]);
    });
  });

  describe('decals', () => {
    test('paint what is in their box, upright and in order, but not steep sides, and from inside the box too', async () => {
      const result = await inPage(
        ({ renderer, shoot, drawFloor, cube, place, above, look, unlit, texels, createDecal, Camera }) => {
          const texture = texels([
            [
              [255, 0, 0, 255],
              [0, 255, 0, 255],
            ],
            [
              [0, 0, 0, 0],
              [0, 0, 255, 255],
            ],
          ]);
          const draw = () => {
            drawFloor(unlit([1, 1, 1]));
            renderer.drawMesh(cube, place(-0.7, 3, -0.7, [0.3]), unlit([1, 1, 1]));
            renderer.drawDecal(createDecal({ texture, unlit: true }), place(0, 0, 0, [2, 4, 2]));
            renderer.drawDecal(createDecal({ color: [0, 0, 0], unlit: true }), place(0.7, 0, 0.7, [0.5]));
          };
          const top = shoot(draw, { camera: above(4) });
          const wall = (steepest) =>
            shoot(() => [
              renderer.drawMesh(cube, place(), unlit([1, 1, 1])),
              renderer.drawDecal(
                createDecal({ color: [1, 0, 0], unlit: true, steepest }),
                place(0, 0, 0, [4]),
              ),
            ]).at();
          return {
            top: [
              [-0.3, -0.3],
              [0.3, -0.3],
              [-0.3, 0.3],
              [0.3, 0.3],
              [0.7, 0.7],
              [-0.7, -0.7],
              [1.2, 0],
            ].map(([x, z]) => top.at(x, 0, z)),
            inside: shoot(draw, { camera: look(new Camera(), [0.5, 1, -0.2], [0.5, 0, -0.5]) }).pixel(
              0.5,
              0.5,
            ),
            walls: [wall(), wall(2)],
          };
        },
      );
      expect(result).toEqual({
        top: [RED, GREEN, WHITE, BLUE, BLACK, WHITE, WHITE],
        inside: GREEN,
        walls: [WHITE, RED],
      });
    });

    test('a lit one looks as the surface would in its colour, shadows included', async () => {
      const difference = await inPage(
        ({
          renderer,
          shoot,
          drawFloor,
          cube,
          place,
          look,
          texels,
          createDecal,
          createMaterial,
          createEnvironment,
          Camera,
        }) => {
          const view = {
            camera: look(new Camera({ fovYDeg: 30 }), [1, 4, 3], [0, 0, 0]),
            env: createEnvironment({ shadowMapSize: 256, shadowDistance: 20 }),
          };
          const color = [0.8, 0.3, 0.2];
          const caster = () => renderer.drawMesh(cube, place(3, 6, 3));
          const decal = createDecal({ color, texture: texels([[[255, 255, 255, 255]]]) });
          const painted = shoot(
            () => [drawFloor(), caster(), renderer.drawDecal(decal, place(0, 0, 0, [20, 1, 20]))],
            view,
          );
          const plain = shoot(() => [drawFloor(createMaterial({ color })), caster()], view);
          return [
            [0, 0, 0],
            [-0.9, 0, 0],
            [0.9, 0, -0.5],
          ].map((point) => [painted.at(...point), plain.at(...point)]);
        },
      );
      for (const pair of difference) expectColor(...pair, 2);
      expect(difference[1][0][0] - difference[0][0][0]).toBeGreaterThan(40);
    });
  });
});
