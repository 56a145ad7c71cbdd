import { damp } from '@drift/loop';
import { type BodyType, DebugLines } from '@drift/physics';
import { Camera, createEnvironment, createRenderer, MeshBuilder, type Vec3 } from '@drift/render';
import { type Course, GENTLE_RAMP, HILLS, STEEP_RAMP } from './course.js';

const COLOURS: Record<BodyType, Vec3> = {
  static: [0.72, 0.74, 0.78],
  kinematic: [0.25, 0.55, 0.95],
  dynamic: [0.9, 0.6, 0.25],
};
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function createCourseView(canvas: HTMLCanvasElement, first: Course) {
  const renderer = createRenderer(canvas, { maxPixelRatio: 2 });
  const environment = createEnvironment({ sunDirection: [0.6, 0.7, 0.25], groundColor: [0.4, 0.56, 0.68] });
  const scenery = renderer.createMesh(
    new MeshBuilder()
      .addMesh(GENTLE_RAMP, IDENTITY, [0.35, 0.7, 0.65])
      .addMesh(STEEP_RAMP, IDENTITY, [0.85, 0.35, 0.3])
      .addMesh(HILLS, IDENTITY, [0.45, 0.68, 0.35])
      .build(),
  );
  const meshes = first.physics.bodies().map(({ shape, type }) => {
    if (shape.kind !== 'box') return null;
    return renderer.createMesh(
      new MeshBuilder().addRoundedBox([0, 0, 0], shape.bounds.slice(3), 0.03, COLOURS[type]).build(),
    );
  });
  const capsule = renderer.createMesh(
    new MeshBuilder().addCapsule([0, 0, 0], 0.35, 0.55, [1, 0.85, 0.3]).build(),
  );
  const camera = new Camera();
  const focus: Vec3 = [first.player.x, first.player.y, first.player.z];
  const matrix = new Float32Array(16);
  const lines = new DebugLines();

  return {
    showsLines: false,

    draw({ physics, player }: Course, alpha: number, frameDt: number): void {
      player.interpolate(alpha, matrix);
      for (let axis = 0; axis < 3; axis++) focus[axis] = damp(focus[axis], matrix[12 + axis], 6, frameDt);
      camera.setPosition(focus[0] + 1.5, focus[1] + 4.5, focus[2] + 7.5);
      camera.lookAt(focus[0], focus[1] + 0.5, focus[2] - 1.5);
      camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);

      renderer.beginFrame();
      renderer.bindMeshPass(camera, environment);
      renderer.drawMesh(capsule, matrix);
      renderer.drawMesh(scenery, IDENTITY);
      for (const body of physics.bodies()) {
        const mesh = meshes[body.id];
        if (mesh) renderer.drawMesh(mesh, body.interpolate(alpha, matrix));
      }
      if (this.showsLines) {
        // #region lines
        renderer.drawLines(lines.update(physics)); // lines = new DebugLines(), made once
        // #endregion lines
      }
      renderer.endFrame();
    },

    dispose: (): void => renderer.dispose(),
  };
}
