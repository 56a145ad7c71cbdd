import type { Camera, Environment, GpuModel, Light, Particles, Renderer } from '@drift/render';
import { SceneNode } from '@drift/render';

interface Level {
  camera: Camera;
  env: Environment;
  torch: Light;
  knight: GpuModel;
  explosion: Particles;
}

export async function warmUp(
  renderer: Renderer,
  { camera, env, torch, knight, explosion }: Level,
): Promise<void> {
  const origin = new SceneNode().worldMatrix;
  // #region compile
  await renderer.compile(() => {
    renderer.beginFrame();
    renderer.bindMeshPass(camera.updateMatrices(1), env);
    renderer.drawLight(torch);
    renderer.drawModel(knight, origin);
    // A model that will fade out needs shaders for that too.
    renderer.drawModel(knight, origin, undefined, [1, 1, 1, 0.5]);
    renderer.drawParticles(explosion, origin, 0);
    renderer.endFrame();
  });
  // #endregion compile
}
