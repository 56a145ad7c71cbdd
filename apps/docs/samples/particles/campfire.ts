// #region whole
import {
  Camera,
  createEnvironment,
  createLight,
  createParticles,
  MeshBuilder,
  type Renderer,
  SceneNode,
  type Vec3,
} from '@drift/render';

// #region burst
const firework = createParticles({
  count: 90,
  lifetime: [0.9, 1.6],
  speed: [3, 4],
  drag: 2,
  gravity: [0, -1.5, 0],
  size: 0.04,
  trail: 0.3,
  blending: 'additive',
  colorOverLife: [
    [2, 2, 2],
    [1.5, 1.5, 1.5],
    [1, 1, 1, 0],
  ],
  palette: [
    [1, 0.4, 0.5],
    [0.4, 0.7, 1],
  ],
});
// #endregion burst

// #region stream
const flames = createParticles({
  rate: 90,
  lifetime: [0.5, 0.9],
  radius: 0.25,
  spread: 0.2,
  speed: [0.6, 1.2],
  gravity: [0, 1.5, 0],
  size: [0.4, 0.7],
  sizeOverLife: [0.7, 1, 0.2],
  colorOverLife: [
    [1, 0.8, 0.4, 0],
    [1, 0.55, 0.15, 0.7],
    [0.9, 0.25, 0.05, 0.4],
    [0.5, 0.1, 0, 0],
  ],
  blending: 'additive',
  softness: 0.15,
});
const smoke = createParticles({
  rate: 12,
  lifetime: [3, 4],
  spread: 0.2,
  speed: 0.8,
  gravity: [0.15, 0, 0],
  turbulence: 0.1,
  size: 1.8,
  sizeOverLife: [0.3, 1],
  colorOverLife: [
    [0.7, 0.7, 0.7, 0],
    [0.7, 0.7, 0.7, 0.3],
    [0.7, 0.7, 0.7, 0.15],
    [0.7, 0.7, 0.7, 0],
  ],
  lit: true,
});
// #endregion stream

// #region path
const stardust = createParticles({
  rate: 200,
  speed: 0.2,
  gravity: [0, -0.4, 0],
  size: 0.06,
  blending: 'additive',
  colorOverLife: [
    [1, 2, 1.6],
    [0.2, 0.8, 1, 0],
  ],
});
const ribbon = createParticles({
  count: 1,
  lifetime: 1e6,
  speed: 0,
  follow: true,
  trail: 0.5,
  size: 0.15,
  blending: 'additive',
});

function orbit(time: number, out: Vec3): void {
  out[0] = 2.5 * Math.sin(2 * time);
  out[1] = 1 + 0.4 * Math.sin(5 * time);
  out[2] = 2.5 * Math.cos(2 * time);
}
// #endregion path

export function campfire(renderer: Renderer): (time: number) => void {
  const site = new MeshBuilder().addBox([0, -0.5, 0], [40, 0.5, 40], [0.4, 0.5, 0.35]);
  for (let i = 0; i < 9; i++)
    site.addSphere([0.7 * Math.sin(0.7 * i), 0.05, 0.7 * Math.cos(0.7 * i)], 0.17, [0.6, 0.6, 0.6]);
  const camp = renderer.createMesh(site.build());
  const night = createEnvironment({ sunIntensity: 0, skyIntensity: 0.08, fogEnd: 30 });
  const firelight = createLight({
    position: [0, 0.7, 0],
    color: [1, 0.65, 0.35],
    intensity: 6,
    range: 10,
    castShadow: true,
  });
  const camera = new Camera().setPosition(0, 2.2, 6).lookAt(0, 1.7, 0);
  const origin = new SceneNode().worldMatrix;

  return (time) => {
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame([0.03, 0.04, 0.1]);
    renderer.bindMeshPass(camera, night);
    renderer.drawMesh(camp, origin);
    renderer.drawLight(firelight);
    // #region draw
    // A new firework every two seconds, each with its own seed.
    renderer.drawParticles(firework, [-3, 3.5, -2], time % 2, Math.floor(time / 2));
    // Ten seconds in, the fire is already burning when it is first seen.
    renderer.drawParticles(flames, [0, 0.15, 0], time + 10);
    renderer.drawParticles(smoke, [0, 1, 0], time + 10);
    renderer.drawParticles(stardust, orbit, time);
    renderer.drawParticles(ribbon, orbit, time);
    // #endregion draw
    renderer.endFrame();
  };
}
// #endregion whole
