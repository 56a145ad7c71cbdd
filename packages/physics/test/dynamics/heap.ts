import { boxShape } from '@drift/physics';
import { mulberry32 } from '@drift/sim';
import { addCrate, cube, DT, times, withFloor } from './stage.js';

/** Tumbled bodies above a bin that they fill some layers deep. */
export function heap(
  count,
  seed,
  { shapeAt = (_random) => cube, massAt = (_random) => 10, half = count > 500 ? 10 : 6.5 } = {},
) {
  const { physics } = withFloor();
  for (const side of [-half - 0.5, half + 0.5]) {
    physics.addBody({ type: 'static', shape: boxShape(0.5, 40, half + 1), position: [side, 40, 0] });
    physics.addBody({ type: 'static', shape: boxShape(half + 1, 40, 0.5), position: [0, 40, side] });
  }
  const random = mulberry32(seed);
  const columns = Math.floor((2 * half) / 1.8);
  const place = (index) => 1.8 * ((index % columns) - (columns - 1) / 2);
  const bodies = times(count, (i) =>
    addCrate(physics, [place(i), 1 + 1.8 * Math.floor(i / columns ** 2), place(Math.floor(i / columns))], {
      shape: shapeAt(random),
      mass: massAt(random),
      rotation: times(4, () => random.range(-1, 1)),
    }),
  );
  return { physics, bodies };
}

/** Infinity if it takes over `limit` seconds. */
export function secondsToSleep({ physics, bodies }, limit) {
  for (let step = 1; step * DT <= limit; step++) {
    physics.step(DT);
    if (bodies.every((body) => body.sleeping)) return step * DT;
  }
  return Infinity;
}
