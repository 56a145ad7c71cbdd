import { mat4, type Vec3, vec3 } from '@drift/math/vectors';
import type { Body } from '@drift/physics';
import { createLight, type Renderer } from '@drift/render';
import { FUSE } from '../../art/particles.js';
import type { Dungeon } from '../rules/dungeon.js';
import { type Frame, GLOWING, type Paint } from './painter.js';

const headlamp = createLight({
  type: 'spot',
  position: [0, 0.5, 1.3],
  direction: [0, -0.15, 1],
  color: [1, 0.9, 0.7],
  intensity: 90,
  range: 16,
  outerAngle: 0.6,
});
const matrix = mat4.identity();

/** Draws all that is neither stone nor a fighter. */
export function drawThings(renderer: Renderer, paint: Paint, world: Dungeon, frame: Frame): void {
  const { alpha, time } = frame;
  for (const { kind, body, explodesAt } of world.props) {
    const isLit = explodesAt < Infinity;
    const flash = isLit && Math.sin(25 * time) > 0 ? 2 : 1;
    const place = frame.locate(body.id, body);
    paint(kind, place, [flash, flash, flash]);
    if (isLit) renderer.drawParticles(FUSE, vec3.transformMat4([0, 0.6, 0], place), time);
  }
  for (const { planks } of world.doors)
    for (const plank of planks) paint('plank', plank.interpolate(alpha, matrix));
  for (const slats of world.bridges) drawBridge(paint, slats, alpha);
  for (const [x, y, z] of world.hearts) {
    mat4.rotateY(mat4.translation([x, y + 0.1 * Math.sin(3 * time), z], matrix), 2 * time, matrix);
    paint('heart', matrix, [1.8, 0.3, 0.45], GLOWING);
  }
  if (!world.cart) return;
  const { vehicle, riders } = world.cart;
  const place = frame.locate('cart', vehicle.body);
  paint('cart', place);
  if (riders.length > 0) renderer.drawLight(headlamp, place);
  // The wheels follow the body through any smoothing.
  const shift = mat4.multiply(place, mat4.inverse(vehicle.body.interpolate(alpha, matrix)));
  for (const wheel of vehicle.wheels.keys()) {
    paint('wheel', mat4.multiply(shift, vehicle.interpolateWheel(wheel, alpha, matrix), matrix));
  }
}

function drawBridge(paint: Paint, slats: Body[], alpha: number): void {
  const rope = (from: Vec3, to: Vec3): void =>
    paint('rope', mat4.scale(mat4.aim(from, to, [1, 0, 0]), [1, 1, vec3.distance(from, to)]));
  const middles = slats.map((slat): Vec3 => {
    paint('slat', slat.interpolate(alpha, matrix));
    return [matrix[12], matrix[13], matrix[14]];
  });
  const posts = [
    vec3.add(middles[0], [0, 0.2, -0.45]),
    vec3.add(middles[middles.length - 1], [0, 0.2, 0.45]),
  ];
  for (const x of [-1, 1]) {
    const rail = [posts[0], ...middles, posts[1]].map((point) => vec3.add(point, [1.1 * x, 0.9, 0]));
    for (let i = 1; i < rail.length; i++) rope(rail[i - 1], rail[i]);
    for (const [i, middle] of middles.entries()) rope(vec3.add(middle, [x, 0, 0]), rail[i + 1]);
  }
}
