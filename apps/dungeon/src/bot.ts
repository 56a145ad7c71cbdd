import { Controls } from '@drift/input';
import { type Vec3, vec3 } from '@drift/math/vectors';
import type { Dungeon } from './rules/dungeon.js';
import { nearest, toward } from './rules/fighter.js';

/** Plays one seat. It remembers nothing, so it can take over a loaded or rewound game. */
export function bot(world: Dungeon, seat = 0): Controls {
  const knight = world.knights[seat];
  if (!knight || knight.ragdoll || world.phase !== 'playing') return Controls.NONE;
  const { place } = knight;
  const { cart, foes } = world;
  const distanceTo = (target: Vec3): number => vec3.distance(place, target);
  const tap = (key: string): string[] => (Math.round(world.time * 60) % 8 ? [] : [key]);
  const push = ([moveX, , moveY]: Vec3, keys: string[] = []): Controls =>
    new Controls({ keys, axes: { moveX, moveY } });
  const goTo = (goal: Vec3, keys: string[] = []): Controls => {
    const points = world.level.paths.findPath(place, goal)?.points ?? [];
    const corner = points.find(([x, , z]) => distanceTo([x, place[1], z]) > 0.35);
    return push(toward(place, corner ? vec3.copy(corner) : goal), keys);
  };

  const shut = world.doors.filter(({ isBroken }) => !isBroken);
  if (cart && shut.length > 0) {
    if (!knight.isRiding) return goTo(cart.place, knight.withinGrasp(world) === cart ? tap('grab') : []);
    // Down the gallery until it is nearly level with the door, and then through it.
    const [x, , z] = shut[0].place;
    return push(toward(place, place[0] < x - 5 ? [x, 0, cart.depot[2]] : [x, 0, z - 2]), tap('attack'));
  }
  if (knight.isRiding)
    return push([0, 0, 0], Math.abs(cart?.vehicle.speed ?? 0) < 3 ? tap('grab') : ['roll']);

  const threat = foes.find(
    ({ action, actionTime, blow }) =>
      action && actionTime > 0.45 && actionTime < 0.7 && distanceTo(blow.centre) < blow.radius + 0.6,
  );
  if (threat) {
    const ways = [1, -1].map((side) => vec3.scale(toward(threat.place, place), side));
    const way = ways.find((way) => world.level.paths.isClear(place, vec3.addScaled(place, way, 4)));
    if (way) return push(way, knight.next ? [] : ['roll']);
  }

  const foe = nearest(foes, place);
  const range = foe && world.isOpenBetween(place, foe.place) ? distanceTo(foe.place) : Infinity;
  if (foe && knight.held && range < 8) return push(toward(place, foe.place), tap('grab'));
  if (foe && range < 1.9 + foe.walker.radius) return push([0, 0, 0], ['attack']);
  const door = nearest(shut, place, 2.6);
  if (door) return push(toward(place, door.place), ['attack']);

  const heart = world.hearts.find((heart) => knight.health < 75 && distanceTo(heart) < 8);
  const wantsProp = foe && range > 4 && knight.withinGrasp(world) && knight.withinGrasp(world) !== cart;
  return goTo(heart ?? foe?.place ?? world.exit, wantsProp ? tap('grab') : []);
}
