// Runs in the page: one scene with every pass and most shader variants.

/** Makes the scene's things on a stage, and returns `draw` for a frame's contents, and `view` for `shoot`. */
export function makeEverything(stage) {
  const { renderer, cube, quad, place, createMaterial, texels } = stage;
  const skin = { joints: Array(16).fill(0), weights: Array(4).fill([1, 0, 0, 0]).flat() };
  const source = stage.modelOf(
    [{ primitive: { ...skin, targets: [{ positions: Array(12).fill(0.5) }] }, skin: { jointOffset: 0 } }],
    1,
  );
  source.restPose.weights[0] = 1;
  const model = stage.createModel(renderer, source);
  const surface = 'uniform vec3 uPaint; void surface(inout Surface s) { s.color = uPaint * s.uv.x; }';
  const holes = texels([
    [
      [255, 0, 0, 255],
      [0, 0, 0, 0],
    ],
  ]);
  const materials = [
    { emissive: [1, 0.5, 0], emissiveIntensity: 4 },
    {
      transmission: 1,
      thickness: 0.5,
      roughness: 0.1,
      clearcoat: 1,
      sheenColor: [0, 0.3, 0],
      doubleSided: true,
    },
    { alphaMode: 'mask', colorMap: holes, normalMap: texels([[[170, 128, 240, 255]]]) },
    { shader: stage.createShader(renderer, { surface }), uniforms: { uPaint: [0, 1, 0] }, metallic: 1 },
  ].map((options) => createMaterial(options));
  const scenery = stage.createInstances(
    renderer,
    cube,
    [-3, 3].flatMap((x) => [...place(x, 0.5, -3)]),
  );
  const lamp = stage.createLight({ position: [0, 2, 2], color: [1, 0, 1], range: 9, castShadow: true });
  const smoke = stage.createParticles({ count: 20, size: 0.5, lit: true, softness: 0.2 });
  const effects = [
    stage.createAmbientOcclusion(),
    stage.createEffect(renderer, {
      stage: 'light',
      glsl: 'vec4 effect(vec2 uv) { return sceneColor(uv) * vec4(vec3(sceneDepth(uv) > 9.0 ? 0.7 : 1.0), 1.0); }',
    }),
    stage.createColorGrade({ saturation: 1.2 }),
    stage.createVignette(),
  ];
  const panorama = stage.createPanorama(
    renderer,
    stage.paintPanorama(16, ([x, y]) => [0.4 + 0.2 * x, 0.4, 0.5 + 0.4 * y]),
  );
  const outline = stage.createOutline();
  return {
    view: {
      camera: stage.look(new stage.Camera(), [1, 2.5, 5], [0, 1, 0]),
      env: stage.createEnvironment({
        panorama,
        sunIntensity: 1.5,
        shadowMapSize: 512,
        shadowDistance: 30,
        shadowAtlasSize: 1024,
      }),
      background: null,
    },
    draw() {
      stage.drawFloor();
      for (const [i, material] of materials.entries())
        renderer.drawMesh(cube, place(1.2 * i - 1.8, 0.6, 0), material);
      renderer.drawMesh(quad, place(-1, 1, -2), undefined, [0.2, 0.4, 1, 0.8]);
      renderer.setOutline(outline);
      renderer.drawModel(model, place(1, 1, -2));
      renderer.setOutline(null);
      renderer.drawInstances(scenery);
      renderer.drawLight(lamp);
      renderer.drawLines({ positions: [-2, 0, 1, 2, 2, 1] }, { color: [0, 0, 0], width: 3 });
      renderer.drawParticles(smoke, [1.5, 0.5, 1.5], 0.5);
      renderer.drawSprite(stage.createSprite({ texture: holes, height: 0.2 }), [0, 2.5, 0]);
      renderer.drawText(stage.createTextStyle({ size: 0.6, outline: 0.1 }), 8, [-1.5, 2.5, 0]);
      renderer.drawDecal(stage.createDecal({ color: [0, 0, 1] }), place(0, 0, 1.5));
      for (const effect of effects) renderer.drawEffect(effect);
    },
  };
}
