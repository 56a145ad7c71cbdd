// #region whole
import {
  Camera,
  createAmbientOcclusion,
  createColorGrade,
  createEffect,
  createEnvironment,
  createMaterial,
  createOutline,
  createVignette,
  MeshBuilder,
  type Renderer,
  SceneNode,
} from '@drift/render';

function buildYard(): MeshBuilder {
  const plaster = [0.86, 0.82, 0.76];
  const yard = new MeshBuilder()
    .addBox([0, -0.5, 0], [60, 0.5, 60], plaster)
    .addBox([0, 1.5, -3.5], [6, 1.5, 0.3], plaster)
    .addBox([-5.7, 1.5, -1], [0.3, 1.5, 2.5], plaster)
    .addBox([1.2, 0.7, 1.5], [0.5, 0.7, 0.15], plaster);
  for (let step = 0; step < 5; step++)
    yard.addBox([-4, 0.15 + 0.3 * step, -2.2 - 0.2 * step], [1.2, 0.15, 1 - 0.2 * step], plaster);
  for (let i = 0; i < 4; i++)
    yard.addRoundedBox([2 + 0.85 * i, 0.4, -2.6 + 0.3 * (i % 2)], [0.4, 0.4, 0.4], 0.04, [0.75, 0.55, 0.35]);
  return yard;
}

export function courtyard(renderer: Renderer): (time: number) => void {
  const yard = renderer.createMesh(buildYard().build());
  const hero = renderer.createMesh(
    new MeshBuilder().addCapsule([0, 0.8, 0], 0.35, 0.45, [0.3, 0.5, 0.9]).build(),
  );
  const orb = renderer.createMesh(new MeshBuilder().addSphere([-1, 2, -3], 0.2).build());
  const neon = createMaterial({ emissive: [1, 0.5, 0.2], emissiveIntensity: 10 });
  const env = createEnvironment({
    sunIntensity: 0.8,
    sunDirection: [-0.5, 0.6, 0.4],
    skyColor: [0.7, 0.76, 0.85],
  });
  const camera = new Camera({ fovYDeg: 40 }).setPosition(2, 4, 9).lookAt(-0.5, 0.5, -1);
  const origin = new SceneNode().worldMatrix;
  const node = new SceneNode();

  // #region custom
  const sonar = createEffect(renderer, {
    stage: 'light',
    glsl: `
      uniform float radius;
      vec4 effect(vec2 uv) {
        vec4 color = sceneColor(uv);
        float ring = 1.0 - smoothstep(0.0, 0.08, abs(length(scenePosition(uv)) - radius));
        return vec4(color.rgb + vec3(0.0, 1.0, 1.5) * ring, color.a);
      }`,
  });
  // #endregion custom

  // #region effects
  const occlusion = createAmbientOcclusion();
  const grade = createColorGrade({ contrast: 1.1, highlights: [1, 0.97, 0.9] });
  const vignette = createVignette();
  const selected = createOutline({ color: [1, 0.85, 0.2], width: 3, throughWalls: true });

  return (time) => {
    camera.updateMatrices(renderer.cssWidth / renderer.cssHeight);
    renderer.beginFrame();
    renderer.bindMeshPass(camera, env);
    renderer.drawMesh(yard, origin);
    renderer.drawMesh(orb, origin, neon);

    renderer.setOutline(selected);
    renderer.drawMesh(hero, node.setPosition(1.5 * Math.sin(0.7 * time), 0, 0.8).updateWorld().worldMatrix);
    renderer.setOutline(null);

    sonar.uniforms.radius = (3 * time) % 12;
    renderer.drawEffect(occlusion);
    renderer.drawEffect(sonar);
    renderer.drawEffect(grade);
    renderer.drawEffect(vignette);
    renderer.endFrame();
  };
  // #endregion effects
}
// #endregion whole
