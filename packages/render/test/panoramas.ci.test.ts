import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { BLUE, expectColor, GREEN, linear, RED, useStage } from './support/in-page.js';

describeBrowser('panoramas', () => {
  const inPage = useStage();

  test('one is the background and shows in a mirror the same way round, and turns as a node would', async () => {
    const result = await inPage(
      ({
        renderer,
        shoot,
        quad,
        look,
        plain,
        paintPanorama,
        createPanorama,
        createMaterial,
        Camera,
        SceneNode,
      }) => {
        const panorama = createPanorama(
          renderer,
          paintPanorama(66, (way) => way.map((value) => (value > 0.7 ? 1 : 0))),
        );
        const toward = (way, panoramaRotation = 0) => {
          const env = plain({ panorama, panoramaRotation, sunIntensity: 0, skyIntensity: 1 });
          const mirror = new SceneNode().setPosition(way.map((value) => -value));
          if (!way[2]) mirror.setRotationAxisAngle([-way[1], way[0], 0], Math.PI / 2);
          const draw = () =>
            renderer.drawMesh(
              quad,
              mirror.updateWorld().worldMatrix,
              createMaterial({ metallic: 1, roughness: 0 }),
            );
          return [1, -1].map((side) =>
            shoot(side > 0 ? () => {} : draw, {
              env,
              background: null,
              camera: look(
                new Camera(),
                [0, 0, 0],
                way.map((value) => side * value),
              ),
            }).pixel(0.5, 0.5),
          );
        };
        return [toward([1, 0, 0]), toward([0, 1, 0]), toward([0, 0, 1]), toward([1, 0, 0], Math.PI / 2)];
      },
    );
    expect(result).toEqual([RED, GREEN, BLUE, BLUE].map((color) => [color, color]));
  });

  test("a small sun's light on chalk falls with the cosine, and a plain sky lights every roughness alike", async () => {
    const { chalk, expected, metals } = await inPage(
      ({ renderer, shoot, QUAD, place, plain, paintPanorama, createPanorama, createMaterial }) => {
        let flux = 0;
        const source = paintPanorama(512, ([, y, z]) => {
          if (z < 0.999) return [0, 0.25, 0];
          flux += 300 * ((2 * Math.PI) / 512) ** 2 * Math.sqrt(1 - y * y);
          return [300, 0.25, 0];
        });
        const env = plain({ panorama: createPanorama(renderer, source), sunIntensity: 0, skyIntensity: 1 });
        const show = (angle, finish) => {
          const mesh = renderer.createMesh({
            ...QUAD,
            normals: Array(4)
              .fill([0.6 * Math.sin(angle), 0.8 * Math.sin(angle), Math.cos(angle)])
              .flat(),
          });
          return shoot(() => renderer.drawMesh(mesh, place(), createMaterial(finish)), { env }).at();
        };
        const angles = [0, 0.4, 0.8, 1.2];
        return {
          chalk: angles.map((angle) => show(angle, { specular: 0 })[0]),
          expected: angles.map((angle) => (flux * Math.cos(angle)) / Math.PI),
          metals: [0, 0.3, 0.6, 1].map((roughness) => show(0.5, { metallic: 1, roughness })[1]),
        };
      },
    );
    expectColor(
      chalk.map((level, i) => linear(level) / expected[i]),
      [1, 1, 1, 1],
      0.08,
    );
    expectColor(metals, [137, 137, 137, 137]);
  });

  test('Radiance files, packed, flat or upside down, and ordinary images read alike, and damage is named', async () => {
    const { colors, messages } = await inPage(
      async ({ renderer, shoot, look, plain, loadPanorama, createPanorama, messageOf, Camera }) => {
        const file = (size, rows, end = '\n') =>
          new Uint8Array([
            ...new TextEncoder().encode(
              ['#?RADIANCE', '# é', 'FORMAT=32-bit_rle_rgbe', '', size, ''].join(end),
            ),
            ...rows.flat(2),
          ]);
        const [red, blue] = [
          [128, 0, 0, 131],
          [0, 0, 128, 131],
        ];
        const flat = (pixel) => Array(8).fill(pixel);
        const packed = (pixel) => [
          [2, 2, 0, 8],
          ...pixel.map((byte) => [128 + 5, byte, 3, byte, byte, byte]),
        ];
        const context = new OffscreenCanvas(8, 2).getContext('2d');
        for (const [y, fillStyle] of ['#f00', '#00f'].entries())
          Object.assign(context, { fillStyle }).fillRect(0, y, 8, 1);
        const files = [
          [new Blob([file('-Y 2 +X 8', [red, blue].map(packed))]), 0.25],
          [new Blob([file('+Y 2 +X 8', [blue, red].map(flat), '\r\n')]), 0.25],
          [await context.canvas.convertToBlob(), 1],
        ];
        const colors = [];
        for (const [blob, exposure] of files) {
          const panorama = await loadPanorama(renderer, URL.createObjectURL(blob));
          const view = (y) => ({
            env: plain({ panorama, exposure, skyIntensity: 1 }),
            background: null,
            camera: look(new Camera(), [0, 0, 0], [0.1, y, 0]),
          });
          colors.push([1, -1].map((y) => shoot(() => {}, view(y)).pixel(0.5, 0.5)));
          panorama.dispose();
        }
        const damaged = [
          file('-Y 2 +X 8', [packed(red)]),
          file('-Y 9000 +X 9000', []),
          file('2 by 8', []),
          new Uint8Array(9),
        ];
        return { colors, messages: damaged.map((bytes) => messageOf(() => createPanorama(renderer, bytes))) };
      },
    );
    expect(colors).toEqual(Array(3).fill([RED, BLUE]));
    for (const [i, part] of [
      'cut short or damaged at row 1 of 2',
      'claims 9000×9000 pixels',
      'has no size',
      'must be a Radiance file',
    ].entries())
      expect(messages[i]).toContain(part);
  });

  test('gold in the studio is bright, and gold', async () => {
    const [red, green, blue] = await inPage(
      ({ renderer, shoot, place, createStudio, createEnvironment, createMaterial, MeshBuilder }) => {
        const ball = renderer.createMesh(new MeshBuilder().addSphere([0, 0, 0], 2).build());
        const gold = createMaterial({ color: [1, 0.86, 0.57], metallic: 1, roughness: 0.3 });
        const { data } = shoot(() => renderer.drawMesh(ball, place(), gold), {
          env: createEnvironment({ panorama: createStudio(renderer) }),
        });
        return [0, 1, 2].map(
          (channel) =>
            data.filter((_, i) => i % 4 === channel).reduce((sum, level) => sum + level, 0) /
            (1024 * Math.PI),
        );
      },
    );
    expect(red).toBeGreaterThan(150);
    expect(green / red).toBeCloseTo(0.84, 1);
    expect(blue / red).toBeLessThan(0.6);
  });
});
