import { mat4, type Vec3, vec3 } from '@drift/math/vectors';
import { createEnvironment, createLight, type Environment, type Renderer } from '@drift/render';
import { rgb } from '../../art/colors.js';
import { createDepths } from '../../art/depths.js';
import { EMBERS, FLAME, PORTAL } from '../../art/particles.js';
import { buildScenery, FLAMES, THEMES } from '../../art/scenery.js';
import { LEVELS } from '../rules/assets.js';
import type { Dungeon } from '../rules/dungeon.js';
import { blocksOf, placesOf } from '../rules/maps.js';
import type { Paint } from './painter.js';

const IDENTITY = mat4.identity();
const DEPTH = 5;
const torch = createLight({ color: [1, 0.7, 0.42], range: 11, castShadow: true });
const glow = createLight({ intensity: 45, range: 9 });

export interface LevelView {
  environment: Environment;
  draw(world: Dungeon, time: number): void;
}

/** The stone of one level, and the lights in it. */
export function createLevelView(renderer: Renderer, paint: Paint, depth: number): LevelView {
  const { map } = LEVELS[depth];
  const theme = THEMES[depth];
  const pieces = buildScenery(map, theme).map((piece) => renderer.createMesh(piece));
  const fires = Object.entries(FLAMES).flatMap(([tile, offset]) =>
    placesOf(map, tile).map((place) => ({ place: vec3.add(place, offset), size: tile === 'B' ? 1.8 : 1 })),
  );
  const pits = blocksOf(map, /[~=]+/g, -DEPTH, -DEPTH);
  const vents = placesOf(map, '~').filter(([x, , z]) => x % 6 === 2 && z % 6 === 2);
  const gloom = rgb(theme.gloom);
  const depths = rgb(theme.depths);
  const molten = createDepths(renderer);
  const shine = (place: Vec3, color: Vec3): void =>
    renderer.drawLight(Object.assign(glow, { position: place, color }));

  return {
    environment: createEnvironment({
      sunIntensity: 0,
      skyIntensity: 0.36,
      skyColor: gloom,
      horizonColor: vec3.scale(gloom, 0.7),
      groundColor: vec3.scale(gloom, 0.3),
      fogStart: 17,
      fogEnd: 42,
    }),
    draw({ exit, isSealed }, time) {
      for (const piece of pieces) renderer.drawMesh(piece, IDENTITY);
      // #region torches
      fires.forEach(({ place, size }, i) => {
        // It flickers in strength and stays put, so its shadows are drawn again only when something moves.
        torch.intensity =
          (16 + 10 * size) * (1 + 0.08 * Math.sin(11 * time + i) + 0.06 * Math.sin(23 * time + 5 * i));
        renderer.drawLight(torch, mat4.translation(vec3.add(place, [0, 0.55 * size, 0.45 / size])));
        renderer.drawParticles(FLAME, mat4.uniformScale(mat4.translation(place), size), time + 1, i);
      });
      // #endregion torches
      molten.uniforms.time = time;
      for (const { centre, half } of pits) {
        paint('tile', mat4.scale(mat4.translation(centre), [2 * half[0], 1, 2 * half[2]]), depths, molten);
      }
      vents.forEach(([x, , z], i) => {
        shine([x, 1.8 - DEPTH, z], depths);
        renderer.drawParticles(EMBERS, [x, -DEPTH, z], time + 5, i, depths);
      });
      if (isSealed) return;
      shine(vec3.add(exit, [0, 1.5, 0]), [0.4, 0.75, 1]);
      renderer.drawParticles(PORTAL, exit, time);
    },
  };
}
