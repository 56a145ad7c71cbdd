import { mat4, vec3 } from '@drift/math/vectors';
import { FollowCamera } from '@drift/physics';
import { Camera, createLight, createRenderer, createTextStyle, createVignette } from '@drift/render';
import type { View } from '@drift/sim';
import type { Dungeon } from '../rules/dungeon.js';
import { createFighterView } from './fighters.js';
import { createLevelView, type LevelView } from './level.js';
import { drawMarks, shake } from './marks.js';
import { createPainter, type Frame } from './painter.js';
import { createRehearsal } from './rehearsal.js';
import { drawThings } from './things.js';

const LOOK = { yaw: 0, pitch: -0.88 };
const STEP = 1 / 60;
const lantern = createLight({ color: [1, 0.85, 0.7], intensity: 16, range: 9 });
const prompt = createTextStyle({ units: 'pixels', size: 15, outline: 0.14, depthTest: false });
const vignette = createVignette();

export async function createView(canvas: HTMLCanvasElement): Promise<View<Dungeon>> {
  const renderer = createRenderer(canvas);
  const paint = createPainter(renderer);
  const drawFighters = createFighterView(renderer, paint);
  const levels: LevelView[] = [];
  const camera = new Camera({ fovYDeg: 42 });
  // Walls on the camera's side are drawn low, so it keeps out of none.
  const follow = new FollowCamera({ mask: 0 });
  const matrix = mat4.identity();
  let zoom = 1;

  const view: View<Dungeon> = {
    draw(world, alpha, frameDt, seat = 0) {
      const ago = (1 - alpha) * STEP;
      const time = Math.max(0, world.time - ago);
      const locate: Frame['locate'] = (key, mover) => {
        mover.interpolate(alpha, matrix);
        view.smoothing?.apply(key, matrix);
        return matrix;
      };
      const frame = { alpha, time, ago, locate };

      const knight = world.knights[seat] ?? world.standing[0];
      const cart = knight?.isRiding ? world.cart : null;
      const aspect = renderer.cssWidth / renderer.cssHeight;
      zoom += ((cart ? 1.3 : 1) - zoom) * Math.min(1, 2 * frameDt);
      // An upright phone needs a wider lens, to see as far to each side.
      camera.fovYDeg = aspect < 1 ? 64 : 42;
      follow.distance = 15 * zoom;
      if (knight) follow.update(world.physics, cart?.vehicle ?? knight.walker, alpha, frameDt, LOOK);
      follow.pivot[1] += shake(world.marks, time);
      follow.position[1] += shake(world.marks, time);
      follow.aim(camera).updateMatrices(aspect);

      const { depth } = world.progress;
      levels[depth] ??= createLevelView(renderer, paint, depth);
      renderer.beginFrame([0.03, 0.027, 0.05]);
      renderer.bindMeshPass(camera, levels[depth].environment);
      levels[depth].draw(world, time);
      renderer.drawLight(lantern, mat4.translation(vec3.add(follow.pivot, [0, 2.2, 1.5])));
      drawThings(renderer, paint, world, frame);
      drawFighters(world, frame);
      drawMarks(renderer, world.marks, time);
      const thing = knight?.withinGrasp(world);
      if (thing)
        renderer.drawText(
          prompt,
          thing === world.cart ? 'Grab to ride' : 'Grab',
          vec3.add(thing.place, [0, 1.1, 0]),
        );
      renderer.drawEffect(vignette);
      renderer.endFrame();
    },
    poses({ knights, foes, props, cart }, pose) {
      for (const [seat, knight] of knights.entries())
        if (knight) pose(`knight ${seat}`, knight.walker.interpolate(1, matrix));
      for (const { id, walker } of foes) pose(`skeleton ${id}`, walker.interpolate(1, matrix));
      for (const { body } of props) pose(body.id, body.interpolate(1, matrix));
      if (cart) pose('cart', cart.vehicle.body.interpolate(1, matrix));
    },
    reset: () => follow.reset(),
    dispose: () => renderer.dispose(),
  };
  const rehearsal = await createRehearsal();
  await renderer.compile(() => view.draw(rehearsal, 1, 0));
  return view;
}
