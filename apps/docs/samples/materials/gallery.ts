// #region whole
import { startLoop } from '@drift/loop';
import {
  Camera,
  createEnvironment,
  createMaterial,
  createRenderer,
  createShader,
  createTexture,
  MeshBuilder,
  SceneNode,
} from '@drift/render';

export function showGallery(canvas: HTMLCanvasElement): () => void {
  const renderer = createRenderer(canvas, { maxPixelRatio: 2 });

  // #region plain
  const plastic = createMaterial({ color: [0.85, 0.25, 0.2], roughness: 0.3 });
  const gold = createMaterial({ color: [1, 0.86, 0.57], metallic: 1, roughness: 0.3 });
  const glass = createMaterial({ color: [0.6, 0.85, 1], opacity: 0.4, roughness: 0.1, doubleSided: true });
  const neon = createMaterial({ color: [0, 0, 0], emissive: [0.2, 0.9, 1], emissiveIntensity: 2 });
  // #endregion plain

  // #region texture
  const light = [235, 230, 220, 255];
  const dark = [70, 90, 120, 255];
  const pixels = { width: 2, height: 2, data: new Uint8Array([...light, ...dark, ...dark, ...light]) };
  const chequered = createMaterial({
    colorMap: createTexture(renderer, pixels, { filter: 'nearest', scale: [6, 3] }),
  });
  // #endregion texture

  // #region shader
  const shader = createShader(renderer, {
    vertex: `
      uniform float time;
      void vertex(inout Vertex v) {
        v.position += 0.04 * v.normal * sin(12.0 * v.position.y - 4.0 * time);
      }`,
    surface: `
      uniform float time;
      void surface(inout Surface s) {
        s.emissive = vec3(2.0, 0.5, 0.1) * smoothstep(0.6, 1.0, sin(12.0 * s.position.y - 4.0 * time));
      }`,
    boundsPadding: 0.04,
  });
  const lava = createMaterial({ color: [0.25, 0.2, 0.2], shader, uniforms: { time: 0 } });
  // #endregion shader

  const ball = renderer.createMesh(new MeshBuilder().addSphere([0, 0.55, 0], 0.5).build());
  const floor = renderer.createMesh(
    new MeshBuilder().addBox([0, -0.5, 0], [100, 0.5, 100], [0.5, 0.53, 0.58]).build(),
  );
  const row = [plastic, gold, glass, neon, chequered, lava];
  const env = createEnvironment({ sunDirection: [0.6, 0.7, 0.5], fogStart: 10, fogEnd: 60 });
  const camera = new Camera({ fovYDeg: 36 }).setPosition(0, 2, 7.5).lookAt(0, 0.7, 0);
  const node = new SceneNode();
  let time = 0;

  const stop = startLoop({
    simulate() {},
    render(_, frameDt) {
      time += frameDt;
      lava.uniforms.time = time;
      camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
      renderer.beginFrame();
      renderer.bindMeshPass(camera, env);
      renderer.drawMesh(floor, node.setPosition(0, 0, 0).updateWorld().worldMatrix);
      for (let i = 0; i < row.length; i++) {
        renderer.drawMesh(ball, node.setPosition(1.3 * (i - 2.5), 0, 0).updateWorld().worldMatrix, row[i]);
      }
      renderer.endFrame();
    },
  });
  return () => {
    stop();
    renderer.dispose();
  };
}
// #endregion whole
