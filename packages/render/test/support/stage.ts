// Runs in the page: a renderer, a few shapes, and pictures to read pixels from.
import * as drift from '@drift/render';
import { makeEverything } from './everything.js';

export { makeEverything };

export const QUAD = {
  positions: [-1, 1, 0, -1, -1, 0, 1, -1, 0, 1, 1, 0],
  uvs: [0, 0, 0, 1, 1, 1, 1, 0],
  indices: [0, 1, 2, 0, 2, 3],
};

export function createStage({ size = 64, canvas = new OffscreenCanvas(size, size), options } = {}) {
  const renderer = drift.createRenderer(canvas, options);
  const gl = canvas.getContext('webgl2');
  const place = (x = 0, y = 0, z = 0, scale = [1]) =>
    new drift.SceneNode()
      .setPosition(x, y, z)
      .setScale(...scale)
      .updateWorld().worldMatrix;
  const look = (camera, eye, target) =>
    camera
      .setPosition(...eye)
      .lookAt(...target)
      .updateMatrices(renderer.cssWidth / renderer.cssHeight);
  const front = () => look(new drift.OrthographicCamera({ height: 4 }), [0, 0, 5], [0, 0, 0]);
  /** Only the sun, from the camera and unmapped: a white surface that faces it is about half bright. */
  const plain = (changes) =>
    drift.createEnvironment({
      sunDirection: [0, 0, 1],
      sunColor: [1, 1, 1],
      sunIntensity: Math.PI / 2,
      skyIntensity: 0,
      toneMapping: 'none',
      shadows: false,
      glow: 0,
      fogEnd: Infinity,
      ...changes,
    });

  function read(camera) {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const data = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    const error = gl.getError();
    if (error) throw new Error(`GL error ${error}`);
    const pixel = (x, y) => {
      const start = 4 * ((height - 1 - Math.floor(y * height)) * width + Math.floor(x * width));
      return [...data.subarray(start, start + 3)];
    };
    return {
      data,
      /** By 0..1 from the top left. */
      pixel,
      /** By a point in the world. */
      at: (x = 0, y = 0, z = 0) => pixel(...camera.worldToScreen([x, y, z])),
      withAlpha(x = 0, y = 0, z = 0) {
        const [across, down] = camera.worldToScreen([x, y, z]);
        const start = 4 * ((height - 1 - Math.floor(down * height)) * width + Math.floor(across * width));
        return [...data.subarray(start, start + 4)];
      },
      /** The area, centre and box of what is red or white, in the metres of the `front` camera. */
      blob() {
        const [sums, box] = [
          [0, 0, 0],
          [Infinity, Infinity, -Infinity, -Infinity],
        ];
        for (let i = 0; i < width * height; i++) {
          const share = ((data[4 * i] / 255 + 0.055) / 1.055) ** 2.4;
          if (!data[4 * i]) continue;
          for (const [axis, at] of [(i % width) / width, Math.floor(i / width) / height].entries()) {
            sums[axis] += share * (4 * (at + 0.5 / width) - 2);
            box[axis] = Math.min(box[axis], 4 * at - 2);
            box[2 + axis] = Math.max(box[2 + axis], 4 * (at + 1 / width) - 2);
          }
          sums[2] += share;
        }
        return {
          area: (16 * sums[2]) / (width * height),
          centre: [sums[0] / sums[2], sums[1] / sums[2]],
          box,
        };
      },
      /** The largest difference in any channel. */
      differenceFrom: (other) =>
        data.reduce((most, value, i) => Math.max(most, Math.abs(value - other.data[i])), 0),
    };
  }

  function shoot(draw, { camera = front(), env = plain(), background = [0, 0, 0] } = {}) {
    renderer.beginFrame(background ?? undefined);
    renderer.bindMeshPass(camera, env);
    draw();
    renderer.endFrame();
    return read(camera);
  }

  const quad = renderer.createMesh(QUAD);
  const cube = renderer.createMesh(new drift.MeshBuilder().addBox([0, 0, 0], [0.5, 0.5, 0.5]).build());
  return {
    ...drift,
    ...{
      createStage,
      createLeastStage,
      makeEverything,
      paintPanorama,
      QUAD,
      canvas,
      renderer,
      gl,
      quad,
      cube,
      place,
      look,
      front,
      plain,
      read,
      shoot,
      modelOf,
    },
    above: (height = 8) => look(new drift.OrthographicCamera({ height }), [0, 10, 0], [0, 0, 0]),
    /** No light but lamps. */
    dark: (changes) => plain({ sunIntensity: 0, shadows: true, shadowAtlasSize: 1024, ...changes }),
    whiteSky: (changes) =>
      plain({
        sunIntensity: 0,
        skyIntensity: 1,
        skyColor: [1, 1, 1],
        horizonColor: [1, 1, 1],
        groundColor: [1, 1, 1],
        ...changes,
      }),
    /** One white, square particle, half a metre wide, that stands still for 4 seconds. */
    dot: (changes) =>
      drift.createParticles({
        count: 1,
        lifetime: 4,
        speed: 0,
        size: 0.5,
        shape: 'square',
        colorOverLife: [[1, 1, 1]],
        ...changes,
      }),
    /** Gives numbers within ± a range. */
    seeded: (seed) => (range) => {
      seed = (seed * 48271) % 2147483647;
      return (seed / 2147483647 - 0.5) * 2 * range;
    },
    /** Its top is at y = 0. */
    drawFloor: (material) => renderer.drawMesh(cube, place(0, -0.5, 0, [400, 1, 400]), material),
    unlit: (color, more) => drift.createMaterial({ color, unlit: true, ...more }),
    /** A texture from rows of [r, g, b, a]. */
    texels: (rows, more) =>
      drift.createTexture(
        renderer,
        { width: rows[0].length, height: rows.length, data: new Uint8Array(rows.flat(2)) },
        { filter: 'nearest', ...more },
      ),
    messageOf(work) {
      try {
        work();
        return 'no error';
      } catch (error) {
        return error.message;
      }
    },
  };
}

/** A stage on a GPU with no extensions and the least limits, which refuses any image past them. */
function createLeastStage() {
  const canvas = new OffscreenCanvas(64, 64);
  const gl = canvas.getContext('webgl2', { antialias: false });
  const limits = {
    [gl.MAX_TEXTURE_SIZE]: 2048,
    [gl.MAX_RENDERBUFFER_SIZE]: 2048,
    [gl.MAX_TEXTURE_IMAGE_UNITS]: 16,
  };
  const getParameter = gl.getParameter.bind(gl);
  gl.getParameter = (name) => limits[name] ?? getParameter(name);
  gl.getExtension = () => null;
  for (const name of ['texImage2D', 'texStorage2D', 'texStorage3D']) {
    const call = gl[name].bind(gl);
    gl[name] = (...values) => {
      const [width, height] = values[5]?.width ? [values[5].width, values[5].height] : values.slice(3);
      if (width > 2048 || height > 2048) throw new Error(`${name} of ${width}×${height}`);
      call(...values);
    };
  }
  return createStage({ canvas });
}

/** Linear light from a function of the direction. */
function paintPanorama(width, lightToward) {
  const height = width >> 1;
  const data = new Float32Array(3 * width * height);
  for (let i = 0; i < width * height; i++) {
    const around = 2 * Math.PI * (((i % width) + 0.5) / width - 0.5);
    const down = (Math.PI * (Math.floor(i / width) + 0.5)) / height;
    data.set(
      lightToward([Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around)]),
      3 * i,
    );
  }
  return { width, height, data };
}

/** A model of quads, in the shape that the glTF loader gives. */
function modelOf(nodes, jointCount = 0) {
  const material = { ...drift.createMaterial({ roughness: 1 }), name: 'Paint', emissiveStrength: 1 };
  const identities = (count, length) =>
    new Float32Array(count * length).map((_, i) => ((i % length) % 5 ? 0 : 1));
  const newPose = () => ({
    nodeMatrices: identities(nodes.length, 16),
    jointMatrices: identities(jointCount, 12),
    weights: new Float32Array(4),
  });
  return {
    nodes: nodes.map(({ primitive, ...node }) => ({
      ...{ name: '', parent: -1, skin: null, light: null, weightOffset: 0, ...node },
      mesh: primitive
        ? {
            primitives: [
              { ...QUAD, targets: [], ...primitive, material: { ...material, ...primitive.material } },
            ],
          }
        : null,
    })),
    restPose: newPose(),
    newPose,
  };
}

let shared;

/** One stage serves most tests, as each new context compiles its shaders again. */
export function sharedStage() {
  shared ??= createStage();
  return shared;
}
