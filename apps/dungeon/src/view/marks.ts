import { mat4, vec3 } from '@drift/math/vectors';
import { createLight, createTextStyle, type Renderer } from '@drift/render';
import { BURSTS } from '../../art/particles.js';
import type { Happening, Mark } from '../rules/stage.js';

const digits = createTextStyle({ size: 0.6, weight: 900, outline: 0.13, depthTest: false });
const flare = createLight({ color: [1, 0.7, 0.35], range: 12 });
const INKS: Partial<Record<Happening, number[]>> = {
  hit: [1, 0.9, 0.45],
  wound: [1, 0.3, 0.3],
  heal: [0.45, 1, 0.55],
};
const FLARES: Partial<Record<Happening, number>> = { hit: 14, blast: 500 };
const JOLTS: Partial<Record<Happening, number>> = {
  hit: 0.04,
  wound: 0.12,
  slam: 0.2,
  splinter: 0.2,
  blast: 0.4,
};

// #region marks
/** Draws particles, flashes and damage numbers. They follow from the world's marks, so they rewind with it. */
export function drawMarks(renderer: Renderer, marks: Mark[], time: number): void {
  for (const mark of marks) {
    const { type, place, amount } = mark;
    const age = Math.max(0, time - mark.time);
    for (const burst of BURSTS[type] ?? [])
      renderer.drawParticles(burst, place, age, 60 * mark.time + place[0]);
    flare.intensity = (FLARES[type] ?? 0) * (1 - 4 * age);
    if (flare.intensity > 0) renderer.drawLight(flare, mat4.translation(vec3.add(place, [0, 1, 0.5])));
    const ink = INKS[type];
    if (!ink || age > 0.9) continue;
    const above = vec3.add(place, [age * Math.sin(99 * mark.time), 1 + 3 * age - 2 * age * age, 0]);
    const size = (amount > 24 ? 1.4 : 1) * Math.max(1, 1.6 - 6 * age);
    renderer.drawText(digits, amount, mat4.uniformScale(mat4.translation(above), size), [
      ...ink,
      Math.min(1, 4.5 - 5 * age),
    ]);
  }
}
// #endregion marks

/** How far recent blows throw the camera, in metres. */
export const shake = (marks: Mark[], time: number): number =>
  Math.sin(70 * time) *
  Math.max(0, ...marks.map((mark) => (JOLTS[mark.type] ?? 0) * (1 - 4 * (time - mark.time))));
