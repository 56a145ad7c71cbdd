// A frame that uses every feature, for measuring what the renderer allocates.
import {
  Camera,
  createAmbientOcclusion,
  createDecal,
  createEnvironment,
  createInstances,
  createLight,
  createMaterial,
  createModel,
  createOutline,
  createParticles,
  createRenderer,
  createShader,
  createSprite,
  createTextStyle,
  createTexture,
  createVignette,
  type MaterialSource,
  MeshBuilder,
  SceneNode,
} from '@drift/render';
import { stopDrawing } from './contest.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const renderer = createRenderer(canvas);
// Once, as each change to the context makes V8 compile the renderer again, which would count as allocation.
stopDrawing(canvas.getContext('webgl2') as WebGL2RenderingContext);
const env = createEnvironment();
const camera = new Camera();
const shape = new MeshBuilder().addBox([0, 0, 0], [0.5, 0.5, 0.5]).build();
const mesh = renderer.createMesh(shape);
const surface = 'uniform vec3 uColor; void surface(inout Surface s) { s.color = uColor; }';
const materials = [
  createMaterial({ emissive: [1, 0.5, 0] }),
  createMaterial({ opacity: 0.5 }),
  createMaterial({ colorMap: createTexture(renderer, new ImageData(2, 2)) }),
  createMaterial({ shader: createShader(renderer, { surface }), uniforms: { uColor: [0.5, 0.2, 0] } }),
];
const material: MaterialSource = { ...createMaterial(), name: '', emissiveStrength: 1 };
const vertexCount = shape.positions.length / 3;
const primitive = {
  ...shape,
  material,
  joints: new Uint8Array(4 * vertexCount),
  weights: new Float32Array(4 * vertexCount).fill(0.25),
  targets: [{ positions: shape.normals }],
};
const node = new SceneNode();
const model = createModel(renderer, {
  nodes: [
    {
      name: '',
      parent: -1,
      mesh: { primitives: [primitive] },
      skin: { jointOffset: 0 },
      weightOffset: 0,
      light: null,
    },
  ],
  restPose: {
    nodeMatrices: node.worldMatrix.slice(),
    jointMatrices: node.worldMatrix.slice(0, 12),
    weights: new Float32Array([0.5]),
  },
});
const light = createLight({ position: [0.5, 2.5, 0.5], range: 6, castShadow: true });
const places = new Float32Array(16 * 70).map((_, i) => node.worldMatrix[i % 16]);
const scenery = createInstances(renderer, mesh, places);
const sparks = createParticles({ rate: 20, lifetime: [0.5, 1.5] });
const bar = createSprite({ fill: 0.5 });
const label = createTextStyle({ outline: 0.1 });
const decal = createDecal();
const outline = createOutline();
const occlusion = createAmbientOcclusion();
const vignette = createVignette();
const point = [0.5, 1.5, 0.5];
const lines = { positions: shape.positions };
const tint = [0.5, 0.7, 0.9];

function frame(count: number): void {
  camera.position[0] = 20 * Math.sin(count / 600);
  camera.position[1] = 6.5;
  camera.lookAt(0, 0, 0).updateMatrices(2);
  renderer.beginFrame();
  renderer.bindMeshPass(camera, env);
  for (let i = 0; i < 200; i++) {
    node
      .setPosition((i % 20) - 10, 0, (i >> 3) - 10)
      .setRotationAxisAngle(0, 1, 0, count + i)
      .updateWorld();
    if (i % 10) renderer.drawMesh(mesh, node.worldMatrix, materials[i >> 6], i & 1 ? tint : undefined);
    else renderer.drawModel(model, node.worldMatrix);
  }
  renderer.drawInstances(mesh, places);
  renderer.setOutline(outline);
  renderer.drawInstances(scenery);
  renderer.setOutline(null);
  renderer.drawParticles(sparks, point, count);
  renderer.drawSprite(bar, point);
  renderer.drawText(label, 'Ava', point);
  renderer.drawDecal(decal, node.worldMatrix);
  renderer.drawEffect(occlusion);
  renderer.drawEffect(vignette);
  renderer.drawLight(light);
  renderer.drawLines(lines);
  renderer.endFrame();
}

export function play(frames: number): void {
  for (let count = 0; count < frames; count++) frame(count);
}
