import { launchChromium, launchFirefox, serveScript } from '@tools/browser';
import { expect, test } from 'vitest';

/** Every pass and most shader variants, in one picture. */
function drawEverything({ createStage }) {
  const stage = createStage({ size: 128 });
  const { renderer, cube, quad, place, createMaterial, texels } = stage;
  const skin = { joints: Array(16).fill(0), weights: Array(4).fill([1, 0, 0, 0]).flat() };
  const source = stage.modelOf(
    [{ primitive: { ...skin, targets: [{ positions: Array(12).fill(0.5) }] }, skin: { jointOffset: 0 } }],
    1,
  );
  source.restPose.weights[0] = 1;
  const surface = 'uniform vec3 uPaint; void surface(inout Surface s) { s.color = uPaint * s.uv.x; }';
  const materials = [
    { emissive: [1, 0.5, 0] },
    { opacity: 0.6, doubleSided: true },
    {
      alphaMode: 'mask',
      colorMap: texels([
        [
          [255, 0, 0, 255],
          [0, 0, 0, 0],
        ],
      ]),
      normalMap: texels([[[170, 128, 240, 255]]]),
    },
    { shader: stage.createShader(renderer, { surface }), uniforms: { uPaint: [0, 1, 0] }, metallic: 1 },
  ].map((options) => createMaterial(options));
  const picture = stage.shoot(
    () => {
      stage.drawFloor();
      for (const [i, material] of materials.entries())
        renderer.drawMesh(cube, place(1.2 * i - 1.8, 0.6, 0), material);
      renderer.drawMesh(quad, place(-1, 1, -2), undefined, [0.2, 0.4, 1]);
      renderer.drawModel(stage.createModel(renderer, source), place(1, 1, -2));
      renderer.drawLight(stage.createLight({ position: [0, 1, 2], color: [1, 0, 1] }));
      renderer.drawLines({ positions: [-2, 0, 1, 2, 2, 1] }, { color: [0, 0, 0], width: 3 });
    },
    {
      camera: stage.look(new stage.Camera(), [1, 2.5, 5], [0, 1, 0]),
      env: stage.createEnvironment(),
      background: null,
    },
  );
  return [...picture.data];
}

test('Firefox draws the picture that Chromium does', async () => {
  const site = await serveScript(new URL('./support/stage.ts', import.meta.url));
  const pictures = [];
  try {
    for (const launch of [launchChromium, launchFirefox]) {
      const browser = await launch();
      try {
        const page = await browser.newPage();
        await page.goto(site.url);
        pictures.push(await page.evaluate(`exported.then(${drawEverything})`));
      } finally {
        await browser.close();
      }
    }
  } finally {
    await site.close();
  }
  const [chromium, firefox] = pictures;
  const differences = chromium.map((value, i) => Math.abs(value - firefox[i]));
  expect(new Set(chromium).size).toBeGreaterThan(200);
  // Only edges may differ, as each rasteriser has its own sample positions.
  expect(differences.filter((difference) => difference > 8).length / differences.length).toBeLessThan(0.02);
  expect(differences.reduce((sum, value) => sum + value) / differences.length).toBeLessThan(1);
});
