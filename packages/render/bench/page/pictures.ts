// Draws real art with Drift and with three.js, side by side, on whatever GPU the browser has.
import { type Contestant, pictureDifference, type Size } from './contest.js';
import { driftDungeon, threeDungeon } from './dungeon.js';
import { planDungeon } from './dungeon-plan.js';
import { driftParticles, quarksParticles } from './particles.js';
import { showroom } from './showroom.js';

const SIZE: Size = { width: 800, height: 600 };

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
export async function show(name: string): Promise<{ difference: number; picture: string }> {
  const pair = await SCENES[name](SIZE);
  const sheet = Object.assign(document.createElement('canvas'), {
    width: 2 * SIZE.width,
    height: SIZE.height,
  });
  const difference = pictureDifference(...pair);
  pair.forEach(({ gl, dispose }, i) => {
    sheet.getContext('2d')?.drawImage(gl.canvas, i * SIZE.width, 0);
    dispose();
  });
  document.body.append(sheet);
  return { difference, picture: sheet.toDataURL() };
}

// Opened as `?all`, it shows every scene, and logs each picture for a machine that has no screen.
if (location.search === '?all') {
  for (const name of Object.keys(SCENES)) {
    const { difference, picture } = await show(name);
    console.log(`${name}: the pictures differ by ${difference.toFixed(1)}/255 on average`);
    console.log(`PNG ${name} ${picture.split(',')[1]}`);
  }
  console.log('DONE');
}
