import { PhysicsWorld, sphereShape } from '@drift/physics';
import { expect, test } from 'vitest';
import { describeWorld } from '../src/history/describe-world.js';
import { numberAt } from '../src/history/plots.js';
import { treeRows } from '../src/panel/tree-rows.js';

function worldWithBalls() {
  const physics = new PhysicsWorld();
  const add = (type, x) => physics.addBody({ type, shape: sphereShape(0.5), position: [x, 5, 0] });
  return { physics, post: add('static', 0), ball: add('dynamic', 3) };
}

test('a body is shown at its handle, and marked when it moves', () => {
  const world = worldWithBalls();
  const before = describeWorld(world);
  world.physics.step(1 / 60);
  const now = describeWorld(world);
  expect(numberAt(now, ['.ball', '.position', '[1]'])).toBe(world.ball.getPosition()[1]);
  const changed = treeRows({ tick: 1, now, before }, new Map([['ball', 100]]), true);
  expect(changed.map(({ id }) => id)).toEqual(['physics', 'ball', 'ball.position', 'ball.velocity']);
});

test('with two physics worlds, a handle is not guessed at', () => {
  const state = describeWorld({ ...worldWithBalls(), other: new PhysicsWorld() });
  expect(numberAt(state, ['.ball', '.position', '[1]'])).toBeNaN();
});
