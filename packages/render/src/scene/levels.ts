import { reject } from '../arguments.js';

/** Checks and copies levels of detail. `isThing` says whether a level's `field` can be drawn. */
export function copyLevels<Level extends { distance: number }>(
  levels: readonly Level[],
  field: keyof Level & string,
  isThing: (level: Level) => boolean,
): Level[] | null {
  if (!Array.isArray(levels)) reject('setLevels: levels', `a list of { distance, ${field} }`, levels);
  levels.forEach((level, index) => {
    const nearer = index ? levels[index - 1].distance : 0;
    if (!(level?.distance > nearer))
      reject(`setLevels: levels[${index}].distance`, `more than ${nearer}`, level?.distance);
    if (level[field] !== null && !isThing(level))
      reject(`setLevels: levels[${index}].${field}`, `null or a ${field} of this renderer`, level[field]);
  });
  return levels.length ? levels.map((level) => ({ ...level })) : null;
}

/** The index of the level for `point`, as seen from `eye`, or −1 if it is nearer than them all. */
export function findLevel(
  levels: readonly { distance: number }[],
  point: Float64Array,
  eye: Float64Array,
): number {
  const squared = (point[0] - eye[0]) ** 2 + (point[1] - eye[1]) ** 2 + (point[2] - eye[2]) ** 2;
  let level = -1;
  while (level + 1 < levels.length && squared >= levels[level + 1].distance ** 2) level++;
  return level;
}
