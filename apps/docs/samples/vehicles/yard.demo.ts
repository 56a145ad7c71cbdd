import { ActionMap, InputSource } from '@drift/input';
import { TouchControls } from '@drift/input/touch';
import { startLoop } from '@drift/loop';
import { mat4 } from '@drift/math/vectors';
import { FollowCamera } from '@drift/physics';
import { Camera, createEnvironment, createRenderer, MeshBuilder } from '@drift/render';
import { Session } from '@drift/sim';
import { Yard } from './yard.js';

export default function mount(host: HTMLElement): () => void {
  const canvas = host.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%';
  canvas.tabIndex = 0;
  canvas.ariaLabel = 'A car in a yard';
  const source = new InputSource(canvas, { keyTarget: canvas });
  const actions = new ActionMap(source, {
    move: {
      up: ['KeyW', 'ArrowUp'],
      down: ['KeyS', 'ArrowDown'],
      left: ['KeyA', 'ArrowLeft'],
      right: ['KeyD', 'ArrowRight'],
      stick: 'left',
    },
    handbrake: { keys: ['Space'], buttons: ['south'] },
    reset: { keys: ['KeyR'], buttons: ['north'] },
  });
  const touch = new TouchControls(actions, host, {
    stick: 'move',
    buttons: [
      { action: 'handbrake', label: 'Drift' },
      { action: 'reset', label: 'Reset' },
    ],
  });
  const session = new Session({ world: () => new Yard() });
  const { physics, car } = session.world;

  const renderer = createRenderer(canvas, { maxPixelRatio: 2 });
  const environment = createEnvironment();
  const meshes = physics.bodies().map((body) => {
    const builder = new MeshBuilder();
    const half = body.shape.bounds.slice(3);
    if (body === car.body) {
      builder.addRoundedBox([0, 0, 0], half, 0.15, [0.9, 0.25, 0.2]);
      builder.addRoundedBox([0, 0.45, -0.3], [0.72, 0.28, 0.95], 0.2, [0.15, 0.2, 0.3]);
    } else if (body.type === 'dynamic') builder.addRoundedBox([0, 0, 0], half, 0.03, [0.9, 0.6, 0.25]);
    else builder.addBox([0, 0, 0], half, body.id === 0 ? [0.42, 0.45, 0.5] : [0.85, 0.85, 0.8]);
    for (let z = -60; body.id === 0 && z <= 60; z += 8) {
      for (let x = -50; x <= 50; x += 20) builder.addBox([x, 0.5, z], [0.12, 0.01, 1.5], [0.95, 0.85, 0.4]);
    }
    return renderer.createMesh(builder.build());
  });
  const tyre = new MeshBuilder()
    .addCylinder([0, 0, 0], 0.36, 0.14, [0.1, 0.1, 0.12])
    .addBox([0, 0, 0], [0.22, 0.15, 0.05]);
  const wheel = renderer.createMesh(
    new MeshBuilder().addMesh(tyre.build(), mat4.rotationZ(Math.PI / 2)).build(),
  );
  const matrix = new Float32Array(16);
  const camera = new Camera();
  const follow = new FollowCamera({ distance: 9, height: 1.2 });

  const stop = startLoop({
    simulate: () => session.advance(actions.sample()),
    render(alpha, frameDt) {
      follow.update(physics, car, alpha, frameDt).aim(camera);
      camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
      renderer.beginFrame();
      renderer.bindMeshPass(camera, environment);
      for (const body of physics.bodies())
        renderer.drawMesh(meshes[body.id], body.interpolate(alpha, matrix));
      // #region wheels
      for (let i = 0; i < car.wheels.length; i++)
        renderer.drawMesh(wheel, car.interpolateWheel(i, alpha, matrix));
      // #endregion wheels
      renderer.endFrame();
    },
  });

  return () => {
    stop();
    for (const part of [touch, actions, source, renderer]) part.dispose();
  };
}
