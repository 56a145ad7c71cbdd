import { Controls } from '@drift/input';
import { type Vec3, vec3 } from '@drift/math/vectors';
import type { Dungeon } from './rules/dungeon.js';
import { nearest, toward } from './rules/fighter.js';

const COMPASS: Vec3[] = [
  [0, 0, -1],
  [0, 0, 1],
  [-1, 0, 0],
  [1, 0, 0],
];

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
  const wayTo = (goal: Vec3): Vec3 => {
    const points = world.level.paths.findPath(place, goal)?.points ?? [];
    const corner = points.find(([x, , z]) => distanceTo([x, place[1], z]) > 0.35);
    return toward(place, corner ?? goal);
  };
  const goTo = (goal: Vec3, keys: string[] = []): Controls => {
    const way = wayTo(goal);
    // Paths know nothing of a parked cart, so it sidles round that, or climbs through where it is wedged.
    const toCart = cart && distanceTo(cart.place) < 2 ? toward(place, cart.place) : null;
    if (!toCart || vec3.dot(way, toCart) < 0.3) return push(way, keys);
    const side = vec3.cross(toCart, [0, 1, 0]);
    const isWedged = knight.pace < 0.1 && !knight.action;
    return push(vec3.scale(side, vec3.dot(side, way) < -0.5 ? -1 : 1), isWedged ? tap('grab') : keys);
  };

  const shut = world.doors.filter(({ isBroken }) => !isBroken);
  if (cart && shut.length > 0) {
    if (!knight.isRiding) return goTo(cart.place, knight.withinGrasp(world) === cart ? tap('grab') : []);
    // Down the gallery until it is nearly level with the door, and then through it.
    const [x, , z] = shut[0].place;
    return push(toward(place, place[0] < x - 5 ? [x, 0, cart.depot[2]] : [x, 0, z - 2]), tap('attack'));
  }
  if (cart && knight.isRiding) {
    if (cart.vehicle.speed > 1) return push(vec3.negate(cart.facing));
    const keys = tap('grab');
    return push(keys.length > 0 ? wayTo(nearest(foes, place)?.place ?? world.exit) : [0, 0, 0], keys);
  }

  const threats = foes.filter(
    ({ action, actionTime, blow }) =>
      action && actionTime < 0.7 && distanceTo(blow.centre) < blow.radius + 0.6,
  );
  const threat = threats.find(({ actionTime }) => actionTime > 0.45);
  if (threat) {
    const ways = [toward(threat.place, place), ...COMPASS];
    const way = ways.find((way) => world.level.paths.isClear(place, vec3.addScaled(place, way, 4)));
    if (way) return push(way, knight.next ? [] : ['roll']);
  }
  // A cut that is begun now would not end in time for the roll.
  if (threats.some(({ kind, actionTime }) => kind !== 'skeleton' && actionTime > 0.15)) return Controls.NONE;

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
