import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { expectColor, RED, useStage } from './support/in-page.js';

describeBrowser('the canvas and its context', () => {
  const inPage = useStage();

  test('sRGB 238/255 as the clear colour reads back 238, and so does every other level', async () => {
    const levels = [0, 1, 17, 128, 238, 255];
    const read = await inPage(
      ({ shoot, createEnvironment }, levels) =>
        levels.map((level) => [
          ...shoot(() => {}, {
            env: createEnvironment(),
            background: [level / 255, level / 255, level / 255],
          }).data.subarray(0, 4),
        ]),
      levels,
    );
    expect(read).toEqual(levels.map((level) => [level, level, level, 255]));
  });

  test('CSS 335×200 has 419×250 pixels at ratio 1.25, then 670×400 at ratio 2', async () => {
    const frame = ({ createStage }) => {
      if (!window.followed) {
        const canvas = document.body.appendChild(document.createElement('canvas'));
        canvas.style.cssText = 'width:335px;height:200px';
        window.followed = createStage({ canvas });
      }
      const { shoot, canvas, renderer } = window.followed;
      const corner = shoot(() => {}, { background: [1, 0, 0] }).pixel(0.999, 0);
      return [canvas.width, canvas.height, renderer.cssWidth, renderer.cssHeight, corner];
    };
    await inPage.setPixelRatio(1.25);
    expect(await inPage(frame)).toEqual([419, 250, 335, 200, RED]);
    await inPage.setPixelRatio(2);
    expect(await inPage(frame)).toEqual([670, 400, 335, 200, RED]);
    await inPage(() => window.followed.renderer.dispose());
  });

  const layouts = [
    ['no CSS size', '', [300, 150], [300, 150]],
    ['only a CSS width', 'width:100%', [400, 200], [200, 100]],
    ['only a CSS height', 'height:50px', [100, 50], [100, 50]],
    ['a largest width', 'max-width:100%', [300, 150], [200, 100]],
  ];
  test.each([
    ...layouts.map((layout) => [...layout, '']),
    // As in Safari 16, which has `contain: size` alone.
    ...layouts.map(([name, ...rest]) => [
      `${name} and no contain-intrinsic-size`,
      ...rest,
      'canvas { contain-intrinsic-size: none !important }',
    ]),
  ])('a canvas with %s keeps its size on the page at pixel ratio 2', async (_, css, wide, narrow, sheet) => {
    await inPage.setPixelRatio(2);
    const sizes = await inPage(
      ({ createStage }, [css, sheet]) => {
        const style = document.head.appendChild(
          Object.assign(document.createElement('style'), { textContent: sheet }),
        );
        const parent = document.body.appendChild(document.createElement('div'));
        const canvas = parent.appendChild(document.createElement('canvas'));
        canvas.style.cssText = css;
        const before = canvas.style.cssText;
        const { shoot, renderer } = createStage({ canvas });
        const sizeIn = (width) => {
          parent.style.width = `${width}px`;
          for (let frame = 0; frame < 3; frame++) shoot(() => {});
          return [canvas.clientWidth, canvas.clientHeight];
        };
        const sizes = { wide: sizeIn(400), narrow: sizeIn(200), pixels: [canvas.width, canvas.height] };
        renderer.dispose();
        style.remove();
        // A page keeps only 16 contexts.
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
        return {
          ...sizes,
          disposed: [canvas.clientWidth, canvas.clientHeight],
          isStyleBack: canvas.style.cssText === before,
        };
      },
      [css, sheet],
    );
    expect(sizes).toEqual({
      wide,
      narrow,
      pixels: narrow.map((side) => 2 * side),
      disposed: narrow,
      isStyleBack: true,
    });
  });

  test('maxPixelRatio caps the pixels, and a detached canvas and setSize ignore the screen', async () => {
    await inPage.setPixelRatio(3);
    const sizes = await inPage(({ createStage }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 40, height: 20 });
      const { shoot, renderer } = createStage({ canvas, options: { maxPixelRatio: 2 } });
      const steps = [
        () => {},
        () => document.body.append(canvas),
        () => renderer.setSize(50, 30),
        () => renderer.setSize(50, 30, 1.5),
      ];
      return steps.map((step) => {
        step();
        shoot(() => {});
        return `${canvas.width}×${canvas.height}`;
      });
    });
    expect(sizes).toEqual(['40×20', '80×40', '50×30', '75×45']);
  });

  test.each(['CSS', 'setSize'])('800×600, 0×0, 800×0, 800×600 by %s ends on the first frame', async (way) => {
    await inPage.setPixelRatio(1);
    const result = await inPage(({ createStage }, way) => {
      const canvas = document.body.appendChild(document.createElement('canvas'));
      const { renderer, shoot, cube, place, look, Camera, createEnvironment } = createStage({ canvas });
      const frames = ['800 600', '0 0', '800 0', '800 600'].map((size) => {
        const [width, height] = size.split(' ').map(Number);
        if (way === 'CSS') canvas.style.cssText = `width:${width}px;height:${height}px`;
        else renderer.setSize(width, height);
        const camera = look(new Camera(), [2, 2, 4], [0, 0, 0]);
        return shoot(() => renderer.drawMesh(cube, place()), { camera, env: createEnvironment() });
      });
      renderer.dispose();
      return {
        difference: frames[3].differenceFrom(frames[0]),
        cube: frames[3].at()[0],
        bytes: frames[3].data.length,
      };
    }, way);
    expect(result).toMatchObject({ difference: 0, bytes: 4 * 800 * 600 });
    expect(result.cube).toBeGreaterThan(100);
  });

  test('after a lost context, all that was made before and during the loss draws as if it never was', async () => {
    const result = await inPage(async ({ createStage }) => {
      async function play(stage, loses) {
        const {
          renderer,
          canvas,
          gl,
          cube,
          quad,
          place,
          createMaterial,
          createShader,
          createModel,
          modelOf,
          texels,
        } = stage;
        const bitmap = await createImageBitmap(new ImageData(new Uint8ClampedArray([0, 90, 255, 255]), 1));
        const colorTexture = { image: { name: '', bitmap }, uvSet: 0, mipmaps: true };
        const targets = [{ positions: [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0] }];
        const source = modelOf([{ primitive: { targets, material: { colorTexture } } }]);
        source.restPose.weights[0] = 1;
        const makeThings = (x) => {
          const positions = [...stage.QUAD.positions];
          const mesh = renderer.createMesh({ ...stage.QUAD, positions });
          positions.fill(0);
          const shader = createShader(renderer, {
            surface: 'uniform float uRed; void surface(inout Surface s) { s.emissive.r = uRed; }',
          });
          const material = createMaterial({
            colorMap: texels([[[0, 255, 0, 255]]]),
            shader,
            uniforms: { uRed: 1 },
          });
          const model = createModel(renderer, source);
          return () => {
            renderer.drawMesh(mesh, place(x, 1, 0, [0.4]), material);
            renderer.drawModel(model, place(x, -1, 0, [0.4]));
          };
        };
        const things = [makeThings(-1)];
        const env = stage.createEnvironment();
        const draw = () => {
          renderer.drawMesh(quad, place(0, -1, -1));
          renderer.drawMesh(cube, place(0, 0, 0, [0.5]));
          renderer.drawLines({ positions: [-2, 0, 1, 2, 0, 1] });
          for (const thing of things) thing();
        };
        const before = stage.shoot(draw, { env, background: null });
        const lose = gl.getExtension('WEBGL_lose_context');
        const next = (name) =>
          new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
        const lost = next('webglcontextlost');
        if (loses) lose.loseContext();
        things.push(makeThings(1));
        const wasLost = renderer.contextLost;
        if (loses) {
          await lost;
          renderer.beginFrame();
          renderer.bindMeshPass(stage.front(), env);
          draw();
          renderer.endFrame();
          const restored = next('webglcontextrestored');
          lose.restoreContext();
          await restored;
        }
        const after = stage.shoot(draw, { env, background: null });
        renderer.dispose();
        return { before, after, wasLost };
      }
      const unbroken = await play(createStage(), false);
      const { before, after, wasLost } = await play(
        createStage({ canvas: Object.assign(document.createElement('canvas'), { width: 64, height: 64 }) }),
        true,
      );
      return {
        wasLost,
        fromUnbroken: after.differenceFrom(unbroken.after),
        fromBefore: after.differenceFrom(before),
      };
    });
    expect(result).toMatchObject({ wasLost: true, fromUnbroken: 0 });
    expect(result.fromBefore).toBeGreaterThan(100);
  });

  test('building and disposing a level 100 times leaves no GL object or listener, and twice is harmless', async () => {
    const counts = await inPage(({ createStage }) => {
      const canvas = new OffscreenCanvas(16, 16);
      const gl = canvas.getContext('webgl2', { antialias: false });
      const live = new Set();
      const watch = (target, add, remove, keyOf) => {
        const [realAdd, realRemove] = [target[add].bind(target), target[remove].bind(target)];
        target[add] = (...values) => {
          const made = realAdd(...values);
          live.add(made ?? keyOf(values));
          return made;
        };
        target[remove] = (...values) => live.delete(keyOf(values)) && realRemove(...values);
      };
      for (const kind of [
        'Buffer',
        'Framebuffer',
        'Program',
        'Renderbuffer',
        'Shader',
        'Texture',
        'VertexArray',
      ]) {
        watch(gl, `create${kind}`, `delete${kind}`, ([object]) => object);
      }
      watch(canvas, 'addEventListener', 'removeEventListener', ([, listener]) => listener);

      const {
        renderer,
        shoot,
        place,
        QUAD,
        texels,
        createMaterial,
        createModel,
        createShader,
        modelOf,
        plain,
      } = createStage({ canvas });
      const env = plain({ shadows: true, shadowMapSize: 256, glow: 1 });
      const playLevel = () => {
        const mesh = renderer.createMesh(QUAD);
        const colorMap = texels([[[255, 0, 0, 255]]]);
        const model = createModel(renderer, modelOf([{ primitive: { targets: [{}] } }]));
        const material = createMaterial({ colorMap, emissive: [1, 1, 1] });
        shoot(() => [renderer.drawMesh(mesh, place(), material), renderer.drawModel(model, place())], {
          env,
        });
        for (const thing of [mesh, colorMap, model, mesh, colorMap, model]) thing.dispose();
      };
      playLevel();
      const afterOne = live.size;
      for (let level = 0; level < 100; level++) playLevel();
      createShader(renderer, { surface: 'void surface(inout Surface s) {}' }).dispose();
      const afterMany = live.size;
      renderer.dispose();
      renderer.dispose();
      const afterDispose = live.size;
      for (let again = 0; again < 100; again++) {
        const stage = createStage({ canvas });
        stage.shoot(() => {});
        stage.renderer.dispose();
      }
      return { afterOne, afterMany, afterDispose, afterRenderers: live.size };
    });
    expect(counts.afterOne).toBeGreaterThan(10);
    expect(counts).toMatchObject({ afterMany: counts.afterOne, afterDispose: 0, afterRenderers: 0 });
  });

  test('draws on a canvas whose context other code made first', async () => {
    const color = await inPage(({ createStage }) => {
      const canvas = new OffscreenCanvas(16, 16);
      canvas.getContext('webgl2', { antialias: true, alpha: false });
      return createStage({ canvas })
        .shoot(() => {}, { background: [1, 0, 0] })
        .at();
    });
    expectColor(color, RED, 0);
  });

  test('edges are antialiased unless that is turned off', async () => {
    const levels = await inPage((shared) =>
      [shared, shared.createStage({ options: { antialias: false } })].map(
        ({ renderer, shoot, quad, SceneNode, unlit }) => {
          const { worldMatrix } = new SceneNode().setRotationAxisAngle(0, 0, 1, 0.2).updateWorld();
          return new Set(shoot(() => renderer.drawMesh(quad, worldMatrix, unlit([1, 1, 1]))).data).size;
        },
      ),
    );
    expect(levels[0]).toBeGreaterThanOrEqual(5);
    expect(levels[1]).toBe(2);
  });

  test('with no WebGL2 it throws an error that a page can show', async () => {
    const error = await inPage(({ createRenderer, WebGL2UnavailableError }) => {
      try {
        createRenderer(document.createElement('canvas').getContext('2d').canvas);
      } catch (error) {
        return [error instanceof WebGL2UnavailableError, error.message];
      }
    });
    expect(error).toEqual([true, expect.stringMatching(/needs WebGL2.*another browser/)]);
  });

  test('a bad argument is named with its value, and the frame goes on unchanged', async () => {
    const { messages, difference } = await inPage((stage) => {
      const { renderer, quad, place, shoot, messageOf, QUAD, createTexture, createMaterial, plain, front } =
        stage;
      const gone = renderer.createMesh(QUAD);
      gone.dispose();
      const messages = [
        messageOf(() => renderer.drawMesh(quad, place())),
        messageOf(() => renderer.endFrame()),
      ];
      const calls = [
        () => stage.createRenderer(null),
        () => renderer.setSize(-1, 10),
        () => renderer.beginFrame([255, 0, 0]),
        () => renderer.bindMeshPass(new stage.Camera(), plain()),
        () => renderer.bindMeshPass(front(), Object.assign(plain(), { exposure: Number.NaN })),
        () => renderer.createMesh({ ...QUAD, indices: [0, 1, 4] }),
        () => renderer.createMesh({ ...QUAD, colors: [1, 1, 1] }),
        () => renderer.createMesh({ ...QUAD, colors: Array(12).fill(255) }),
        () => renderer.createMesh({ positions: [0, 0, 0, 1, Number.NaN, 0, 0, 1, 0] }),
        () => renderer.drawMesh(gone, place()),
        () => renderer.drawMesh(quad, [1, 2, 3]),
        () => renderer.drawMesh(quad, place().fill(Number.NaN, 13, 14)),
        () => renderer.drawMesh(quad, place(), { color: [1, 0, 0] }),
        () => renderer.drawMesh(quad, place(), Object.assign(createMaterial(), { roughness: 2 })),
        () => renderer.drawMesh(quad, place(), undefined, 'red'),
        () => renderer.drawModel(quad, place()),
        () => renderer.drawLines({ positions: [0, 0, 0, 1, 1, 1], count: 2 }),
        () => createTexture(renderer, { width: 2, height: 2, data: new Uint8Array(4) }),
        () => createTexture(renderer, new Image()),
      ];
      const draw = () => renderer.drawMesh(quad, place());
      const troubled = shoot(() => [draw(), messages.push(...calls.map(messageOf))]);
      return { messages, difference: troubled.differenceFrom(shoot(draw)) };
    });
    expect(difference).toBe(0);
    expect(messages).toEqual([
      'drawMesh: call beginFrame first',
      'endFrame: call beginFrame first',
      'createRenderer: canvas must be a canvas, got null',
      'setSize: width must be a finite number, 0 or more, got -1',
      'beginFrame: clearColor must be [r, g, b], each from 0 to 1, got [255, 0, 0]',
      'bindMeshPass: call camera.updateMatrices(aspect) first',
      'environment.exposure must be a finite number, 0 or more, got NaN',
      'createMesh: indices[2] must be a whole number below the 4 vertices, got 4',
      'createMesh: colors.length must be 12 (3 a vertex), got 3',
      'createMesh: colors[0] must be from 0 to 1, got 255',
      'createMesh: positions[4] must be a finite number, got NaN',
      expect.stringMatching(/^drawMesh: mesh must be a mesh of this renderer that is not disposed/),
      'drawMesh: matrix must be 16 finite numbers, got [1, 2, 3]',
      'drawMesh: matrix must be 16 finite numbers, got [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, NaN, 0, 1]',
      expect.stringMatching(/^drawMesh: material must be a material from createMaterial/),
      'material.roughness must be a number from 0 to 1, got 2',
      'drawMesh: tint must be [r, g, b], each 0 or more, got "red"',
      expect.stringMatching(/^drawModel: model must be a model from createModel/),
      'drawLines: count must be a whole number from 0 to 1, got 2',
      "createTexture: source's data must be a Uint8Array of 16 bytes, got [0, 0, 0, 0]",
      expect.stringMatching(/^createTexture: source's width must be a whole number from 1 to \d+, got 0/),
    ]);
  });
});
