import { ActionMap, InputSource } from '@drift/input';
import { TouchControls } from '@drift/input/touch';
import { startLoop } from '@drift/loop';
import type { Shape } from '@drift/physics';
import { Camera, createEnvironment, createRenderer, MeshBuilder, SceneNode } from '@drift/render';
import { Session } from '@drift/sim';
import { Workshop } from './workshop.js';

function model({ kind, bounds }: Shape): MeshBuilder {
  const [x, y, z] = bounds.slice(3);
  if (kind === 'sphere') return new MeshBuilder().addSphere([0, 0, 0], x, [0.85, 0.3, 0.25]);
  if (kind === 'capsule') return new MeshBuilder().addCapsule([0, 0, 0], x, y - x, [0.3, 0.5, 0.8]);
  return new MeshBuilder().addBox([0, 0, 0], [x, y, z], [0.9, 0.65, 0.3]);
}

export default function mount(host: HTMLElement): () => void {
  const canvas = host.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%';
  canvas.tabIndex = 0;
  canvas.ariaLabel = 'A windmill, a chain, a ball on a rope, a lift, and a figure on a plank bridge';
  const source = new InputSource(canvas, { keyTarget: canvas });
  const actions = new ActionMap(source, {
    shove: { keys: ['Space'], buttons: ['south'] },
    move: { left: ['ArrowLeft', 'KeyA'], right: ['ArrowRight', 'KeyD'], stick: 'left' },
  });
  const touch = new TouchControls(actions, host, {
    stick: 'move',
    buttons: [{ action: 'shove', label: 'Shove' }],
  });
  const session = new Session({ world: () => new Workshop() });
  const { bodies, physics, walker } = session.world;

  const renderer = createRenderer(canvas);
  const env = createEnvironment({ sunDirection: [0.4, 0.8, 0.5], fogStart: 20, fogEnd: 50 });
  const camera = new Camera().setPosition(0.6, 3.8, 9.5).lookAt(0.6, 2.3, 0);
  const stand = new MeshBuilder()
    .addBox([0, -0.5, 0], [50, 0.5, 50], [0.75, 0.78, 0.8])
    .addBox([-3.6, 1.25, -0.4], [0.12, 1.25, 0.12], [0.4, 0.4, 0.45])
    .addBox([-0.35, 5.08, 0], [1.8, 0.08, 0.12], [0.4, 0.4, 0.45])
    .addBox([5.4, 1.6, -1], [0.08, 1.6, 0.08], [0.4, 0.4, 0.45]);
  const scenery = renderer.createMesh(stand.build());
  const meshes = bodies.map(({ shape }) => renderer.createMesh(model(shape).build()));
  const figure = renderer.createMesh(
    new MeshBuilder().addCapsule([0, 0, 0], 0.35, 0.55, [0.3, 0.7, 0.4]).build(),
  );
  const [{ a: ball }] = physics.joints().filter(({ type }) => type === 'distance');
  const rope = { positions: Float32Array.of(1.2, 5, 0, 0, 0, 0) };
  const origin = new SceneNode().updateWorld().worldMatrix;
  const matrix = new Float32Array(16);

  const stop = startLoop({
    simulate: () => session.advance(actions.sample()),
    render(alpha) {
      const aspect = renderer.cssWidth / renderer.cssHeight;
      camera.fovYDeg = aspect < 1 ? 98 : 55; // so that a phone shows both ends of the bridge
      camera.updateMatrices(aspect);
      renderer.beginFrame();
      renderer.bindMeshPass(camera, env);
      renderer.drawMesh(scenery, origin);
      for (let i = 0; i < bodies.length; i++)
        renderer.drawMesh(meshes[i], bodies[i].interpolate(alpha, matrix));
      renderer.drawMesh(figure, walker.interpolate(alpha, matrix));
      rope.positions.set(ball.interpolate(alpha, matrix).subarray(12, 15), 3);
      renderer.drawLines(rope, { width: 2, color: [0.25, 0.2, 0.15] });
      renderer.endFrame();
    },
  });

  return () => {
    stop();
    for (const part of [touch, actions, source, renderer]) part.dispose();
  };
}
