import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { BLUE, expectColor, RED, useStage } from './support/in-page.js';

describeBrowser('on any GPU', () => {
  const inPage = useStage();

  test('compiling ahead shows nothing and leaves nothing to compile; all survives a lost context; and dispose frees it', async () => {
    const result = await inPage(async ({ createStage, makeEverything }) => {
      const stage = createStage({
        canvas: Object.assign(document.createElement('canvas'), { width: 64, height: 64 }),
      });
      const { renderer, canvas, gl, shoot } = stage;
      const { draw, view } = makeEverything(stage);
      const calls = { linkProgram: 0, drawElementsInstanced: 0, drawArraysInstanced: 0 };
      for (const name of Object.keys(calls)) {
        const call = gl[name].bind(gl);
        gl[name] = (...values) => [calls[name]++, call(...values)][1];
      }
      await renderer.compile(() => {
        renderer.beginFrame();
        renderer.bindMeshPass(stage.look(new stage.Camera(), [0, 0, 900], [0, 0, 901]), view.env);
        draw();
        renderer.endFrame();
      });
      const ahead = { ...calls };
      const before = shoot(draw, view);
      const late = calls.linkProgram - ahead.linkProgram;

      const lose = gl.getExtension('WEBGL_lose_context');
      for (const [change, event] of [
        ['loseContext', 'webglcontextlost'],
        ['restoreContext', 'webglcontextrestored'],
      ]) {
        const happened = new Promise((resolve) =>
          canvas.addEventListener(event, () => setTimeout(resolve), { once: true }),
        );
        renderer.beginFrame();
        renderer.bindMeshPass(view.camera, view.env);
        draw();
        lose[change]();
        renderer.endFrame();
        await happened;
      }
      const made = [];
      for (const kind of ['Texture', 'Framebuffer', 'Renderbuffer', 'Buffer', 'Program']) {
        const create = gl[`create${kind}`].bind(gl);
        gl[`create${kind}`] = () => made[made.push([kind, create()]) - 1][1];
      }
      const difference = shoot(draw, view).differenceFrom(before);
      renderer.dispose();
      return {
        ahead,
        late,
        difference,
        made: made.length,
        left: made.filter(([kind, object]) => gl[`is${kind}`](object)).length,
      };
    });
    expect(result).toMatchObject({
      ahead: { drawElementsInstanced: 0, drawArraysInstanced: 0 },
      late: 0,
      difference: 0,
      left: 0,
    });
    expect(result.ahead.linkProgram).toBeGreaterThan(20);
    expect(result.made).toBeGreaterThan(50);
  });

  test('with only what WebGL2 guarantees, the picture is much the same, exact colours are exact, and blending is linear', async () => {
    const result = await inPage(({ createStage, createLeastStage, makeEverything }) => {
      const least = createLeastStage();
      const [full, cut] = [createStage(), least].map((stage) => {
        const { draw, view } = makeEverything(stage);
        return stage.shoot(draw, view).data;
      });
      const { renderer, shoot, quad, place, unlit } = least;
      const picture = shoot(() => renderer.drawMesh(quad, place(), unlit([1, 1, 1], { opacity: 0.5 })), {
        background: [0, 0.4, 1],
      });
      return {
        mean: full.reduce((sum, level, i) => sum + Math.abs(level - cut[i]), 0) / full.length,
        colors: [picture.at(1.5), picture.at()],
      };
    });
    expect(result.mean).toBeLessThan(6);
    expect(result.colors[0]).toEqual([0, 102, 255]);
    expectColor(result.colors[1], [188, 198, 255]);
  });

  test('textures and shadow maps larger than the GPU allows are scaled down to fit', async () => {
    const result = await inPage(({ createLeastStage }) => {
      const {
        renderer,
        shoot,
        quad,
        cube,
        drawFloor,
        place,
        unlit,
        above,
        plain,
        createTexture,
        createLight,
      } = createLeastStage();
      const context = new OffscreenCanvas(5000, 2).getContext('2d');
      for (const [i, fillStyle] of ['#f00', '#00f'].entries())
        Object.assign(context, { fillStyle }).fillRect(2500 * i, 0, 2500, 2);
      const env = plain({
        sunDirection: [1, 1, 0],
        shadows: true,
        shadowMapSize: 16384,
        shadowCascades: 1,
        shadowAtlasSize: 8192,
      });
      const lamp = createLight({ position: [4, 4, 0], castShadow: true });
      const shaded = shoot(
        () => [drawFloor(), renderer.drawMesh(cube, place(2, 2, 0)), renderer.drawLight(lamp)],
        { camera: above(), env },
      );
      return {
        textures: [context.canvas, context.getImageData(0, 0, 5000, 2)].map((source) => {
          const picture = shoot(() =>
            renderer.drawMesh(quad, place(), unlit([1, 1, 1], { colorMap: createTexture(renderer, source) })),
          );
          return [picture.at(-0.5), picture.at(0.5)];
        }),
        shadow: [shaded.at()[0], shaded.at(0, 0, 2)[0] > 100],
      };
    });
    expect(result).toEqual({
      textures: [
        [RED, BLUE],
        [RED, BLUE],
      ],
      shadow: [0, true],
    });
  });

  test('no shader reads more than 16 textures, even with every map, eight of its own, glass and all kinds of light', async () => {
    const result = await inPage(({ createLeastStage }) => {
      const {
        renderer,
        gl,
        shoot,
        quad,
        place,
        plain,
        texels,
        createMaterial,
        createShader,
        createLight,
        createPanorama,
        paintPanorama,
      } = createLeastStage();
      const names = [...'abcdefgh'].map((letter) => `u${letter}`);
      const white = texels([[[255, 255, 255, 255]]]);
      const maps = Object.keys(createMaterial()).filter((name) => name.endsWith('Map'));
      const surface = `uniform sampler2D ${names}; void surface(inout Surface s) { ${names.map((name) => `s.emissive *= texture(${name}, s.uv).rgb;`).join('')} }`;
      const env = plain({
        panorama: createPanorama(
          renderer,
          paintPanorama(4, () => [0, 0, 0]),
        ),
        sunIntensity: 0,
      });
      const counts = [];
      const draw = gl.drawElementsInstanced.bind(gl);
      gl.drawElementsInstanced = (...values) => {
        const program = gl.getParameter(gl.CURRENT_PROGRAM);
        const uniforms = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, i) =>
          gl.getActiveUniform(program, i),
        );
        const samplers = [gl.SAMPLER_2D, gl.SAMPLER_CUBE, gl.SAMPLER_2D_SHADOW, gl.SAMPLER_2D_ARRAY_SHADOW];
        counts.push(
          uniforms.filter(({ type, name }) => samplers.includes(type) && name !== 'uRecordTable').length,
        );
        draw(...values);
      };
      const colors = [null, createShader(renderer, { surface })].map((shader) => {
        // As many images as fit: one for the maps of colour, and these for the other ten.
        const images = Array.from({ length: shader ? 2 : 10 }, () => texels([[[255, 255, 255, 255]]]));
        let next = 0;
        const imageFor = (name) => (/color|emissive/i.test(name) ? white : images[next++ % images.length]);
        const material = createMaterial({
          ...Object.fromEntries(maps.map((name) => [name, imageFor(name)])),
          ...{
            color: [0, 0, 0],
            emissive: [0, 0, 1],
            clearcoat: 1,
            transmission: 1,
            sheenColor: [1, 0, 0],
            shader,
          },
          uniforms: Object.fromEntries(names.map((name) => [name, white])),
        });
        return shoot(
          () => [
            renderer.drawMesh(quad, place(), material),
            renderer.drawLight(createLight({ intensity: 0, castShadow: true })),
          ],
          { env },
        ).at();
      });
      return { counts, blue: colors[0] };
    });
    expect(result).toEqual({ counts: [16, 16], blue: BLUE });
  });

  test('with more maps than texture units, those of one image share a unit, and those that still do not fit are named', async () => {
    const result = await inPage(({ createLeastStage }) => {
      const { renderer, shoot, quad, place, plain, texels, createMaterial } = createLeastStage();
      const maps = Object.keys(createMaterial()).filter((name) => name.endsWith('Map'));
      const warnings = [];
      const { warn } = console;
      console.warn = (text) => warnings.push(text);
      const layers = { clearcoat: 1, transmission: 0.01, sheenColor: [1, 0, 0], sheenRoughness: 1 };
      const env = plain({ sunDirection: [1, 0, 0.2], sunIntensity: 10 });
      const show = (names, imageFor, more) => {
        const textures = Object.fromEntries(names.map((name) => [name, imageFor(name)]));
        const material = createMaterial({ ...layers, ...textures, ...more });
        return shoot(() => renderer.drawMesh(quad, place(), material), { env }).at();
      };
      const packed = texels([[[128, 128, 255, 102]]]);
      const own = () => texels([[[128, 128, 255, 102]]]);
      const allButLast = maps.filter((name) => name !== 'sheenRoughnessMap');
      const crowded = show(maps, own);
      console.warn = warn;
      return {
        warnings,
        crowded,
        shared: show(maps, () => packed),
        expected: show(allButLast, own, { sheenRoughness: 0.4 }),
        dropped: show(allButLast, own),
      };
    });
    expect(result.warnings).toEqual([
      expect.stringMatching(/14 images.* room for 13, .* without sheenRoughnessMap\./),
    ]);
    expectColor(result.crowded, result.dropped);
    expectColor(result.shared, result.expected);
    expect(Math.abs(result.shared[0] - result.dropped[0])).toBeGreaterThan(3);
  });
});
