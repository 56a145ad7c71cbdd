// Runs in the page: a renderer, a few shapes, and pictures to read pixels from.
import * as drift from '@drift/render';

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
