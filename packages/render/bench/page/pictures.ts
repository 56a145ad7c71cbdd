// Draws real art with Drift and with three.js, side by side, on whatever GPU the browser has.
import { type Contestant, pictureDifference, type Size } from './contest.js';
import { driftDungeon, threeDungeon } from './dungeon.js';
import { planDungeon } from './dungeon-plan.js';
import { driftParticles, quarksParticles } from './particles.js';
import { showroom } from './showroom.js';

const dungeon = (roomsASide: number, knights: number) => (size: Size) => {
  const plan = planDungeon(roomsASide, knights);
  return Promise.all([driftDungeon(size, plan), threeDungeon(size, plan, false)]);
};

export const SCENES: Record<string, (size: Size) => Promise<[Contestant, Contestant]>> = {
  clearcoat: (size) => showroom(size, 'ClearCoatTest.glb'),
  specular: (size) => showroom(size, 'SpecularTest.glb'),
  transmission: (size) => showroom(size, 'TransmissionRoughnessTest.glb'),
  room: dungeon(1, 3),
  dungeon: dungeon(4, 30),
  fountain: (size) => Promise.all([driftParticles(size, 100_000), quarksParticles(size, 100_000)]),
};

/** Adds a scene's two pictures to the page, Drift's on the left, and gives them as a PNG's URL. */
export async function show(name: string, size: Size): Promise<{ difference: number; picture: string }> {
  const pair = await SCENES[name](size);
  const sheet = Object.assign(document.createElement('canvas'), {
    width: 2 * size.width,
    height: size.height,
  });
  const difference = pictureDifference(...pair);
  pair.forEach(({ gl, dispose }, i) => {
    sheet.getContext('2d')?.drawImage(gl.canvas, i * size.width, 0);
    dispose();
  });
  document.body.append(sheet);
  return { difference, picture: sheet.toDataURL() };
}
