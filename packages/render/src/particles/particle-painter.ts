import { checkFinite } from '../arguments.js';
import { WHITE } from '../color.js';
import type { BlendedPainter } from '../frame/blended-list.js';
import { findTargets } from '../frame/culling.js';
import { DATA_GLSL } from '../frame/data-buffer.js';
import { PASS_GLSL } from '../frame/pass-uniforms.js';
import { IN_PICTURE } from '../frame/routes.js';
import { defines, Program } from '../gl/program.js';
import { FIRST_MAP_UNIT } from '../gl/texture-units.js';
import { hashWords } from '../hash.js';
import type { MeshPass } from '../passes/mesh-pass.js';
import { ADDED, OUTPUT_GLSL, OVER_LIT, SCENE_DEPTH_GLSL, setBlending } from '../passes/output-glsl.js';
import { readPlace } from '../passes/placement.js';
import type { BindableTexture } from '../textures/texture-maps.js';
import type { Numbers, Vec3 } from '../vectors.js';
import {
  checkParticles,
  LIFETIME,
  type ParticleProperties,
  SHAPES,
  SPREAD_FLOATS,
  streamSlots,
} from './emitter.js';
import { EMITTER_FLOATS, writeColor, writeEmitter, writeReach } from './emitter-uniforms.js';
import {
  PARTICLE_FRAGMENT,
  PARTICLE_VARIANT_NAMES,
  PARTICLE_VERTEX,
  PATH_KNOTS,
  RIBBON_SEGMENTS,
} from './particle-glsl.js';

/** Where a moving emitter was at `time`, on the clock that `drawParticles` is given. Fill `out`, or return a point. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function that only fills `out` returns void.
export type ParticlePath = (time: number, out: Vec3) => Numbers | void;

// A draw's record, in floats.
const TIME = 0;
/** Two halves of 16 bits. */
const SEED = 1;
const SCALE = 3;
/** Of the stream's newest particle: its age, its number in 24 bits, and how many came before it. */
const NEWEST_AGE = 4;
const NEWEST_NUMBER = 5;
const EARLIER = 6;
const TINT = 8;
const AXES = 12;
/** The first knot's fourth float is the seconds between knots, or 0 if it stands still. The second's is its age. */
const KNOTS = 24;

/** Gathers and draws a pass's particles. Neighbouring draws of one emitter are one GL draw. */
export class ParticlePainter implements BlendedPainter<ParticleProperties> {
  readonly #pass: MeshPass;
  readonly #programs = new Map<number, Program>();
  readonly #values = new Float32Array(EMITTER_FLOATS);
  readonly #look = new Float32Array(4);
  readonly #sphere = new Float64Array(4);
  readonly #reach = new Float64Array(2);
  readonly #knot = new Float64Array(3);
  readonly #point: Vec3 = [0, 0, 0];
  readonly #seed = new Float64Array(1);
  readonly #seedWords = new Int32Array(this.#seed.buffer);
  readonly #spreads = new Float64Array(SPREAD_FLOATS);

  constructor(pass: MeshPass) {
    this.#pass = pass;
  }

  add(
    emitter: ParticleProperties,
    place: Numbers | ParticlePath,
    time: number,
    seed: number,
    tint: Numbers | undefined,
  ): void {
    const pass = this.#pass;
    const { data, gpu } = pass;
    const sphere = this.#sphere;
    checkParticles(emitter, this.#spreads);
    checkFinite('drawParticles: time', time);
    checkFinite('drawParticles: seed', seed);
    const isMoving = typeof place === 'function';
    const isMatrix = !isMoving && readPlace('drawParticles: place', place, sphere);
    const life = this.#spreads[LIFETIME + 1];
    if ((time < 0 || time >= life + (emitter.rate ? emitter.duration : 0)) && !gpu.rehearsed) return;

    const at = data.append(KNOTS / 4 + (isMoving ? PATH_KNOTS : 1));
    const { floats } = data;
    let scale = 0;
    for (let axis = 0; axis < 3; axis++) {
      let squared = 0;
      for (let i = 0; i < 3; i++) {
        floats[at + AXES + 4 * axis + i] = isMatrix ? (place as Numbers)[4 * axis + i] : axis === i ? 1 : 0;
        squared += floats[at + AXES + 4 * axis + i] ** 2;
      }
      scale = Math.max(scale, Math.sqrt(squared));
      floats[at + KNOTS + axis] = sphere[axis];
    }
    floats[at + KNOTS + 3] = sphere[3] = 0;
    floats[at + TIME] = time;
    if (isMoving) this.#writePath(emitter, place, time, at + KNOTS);
    writeReach(emitter, this.#spreads, this.#reach);
    sphere[3] += scale * this.#reach[0] + this.#reach[1];
    if (!(findTargets(pass.view, sphere) & IN_PICTURE) && !gpu.rehearsed) {
      data.length = at;
      return;
    }

    // Worked out in doubles, so that a torch that has burnt for a week is as smooth as a new one.
    const newest = emitter.rate
      ? Math.min(Math.floor(time * emitter.rate), Math.ceil(emitter.duration * emitter.rate) - 1)
      : 0;
    this.#seed[0] = seed + 0;
    const hash = hashWords(1, this.#seedWords, 0, 2);
    floats[at + SEED] = hash & 0xffff;
    floats[at + SEED + 1] = hash >>> 16;
    floats[at + SCALE] = scale;
    floats[at + NEWEST_AGE] = emitter.rate ? Math.max(0, time - newest / emitter.rate) : 0;
    floats[at + NEWEST_NUMBER] = newest & 0xffffff;
    floats[at + EARLIER] = newest;
    writeColor(tint ?? WHITE, floats, at + TINT);
    pass.isBright = true;
    pass.blended.add(this, emitter, at / 4, sphere);
  }

  paint(emitter: ParticleProperties, first: number, count: number): void {
    const pass = this.#pass;
    const { gpu } = pass;
    const { gl } = gpu;
    const { texture, softness, trail } = emitter;
    const isAdditive = emitter.blending === 'additive';
    checkParticles(emitter, this.#spreads);
    const slots = streamSlots(emitter, this.#spreads);
    if (softness) pass.bindSceneDepth();
    const own =
      (texture ? 1 : 0) |
      (emitter.lit ? 2 : 0) |
      (softness ? 4 : 0) |
      (trail ? 8 : 0) |
      (isAdditive ? 16 : 0);
    const program = this.#programFor(own | pass.lighting.variant).use();
    (texture as BindableTexture | null)?.bind(gpu, FIRST_MAP_UNIT, true, 'particles.texture');
    writeEmitter(emitter, this.#spreads, this.#values);
    this.#look.set(emitter.frames);
    this.#look[2] = SHAPES.indexOf(emitter.shape);
    this.#look[3] = 1 / (softness || 1);
    gl.uniform4fv(program.uniform('uEmitter'), this.#values);
    gl.uniform4fv(program.uniform('uParticleLook'), this.#look);
    gl.uniform3i(program.uniform('uParticleList'), first, emitter.count, slots);
    setBlending(gl, isAdditive ? ADDED : OVER_LIT);
    gl.depthMask(false);
    gpu.drawStrips(trail ? 2 * RIBBON_SEGMENTS + 2 : 4, count * (emitter.count + slots));
    pass.painter.begin(false);
  }

  /** Writes the knots, and leaves the sphere around them. */
  #writePath(emitter: ParticleProperties, path: ParticlePath, time: number, at: number): void {
    const { data } = this.#pass;
    const sphere = this.#sphere;
    const knot = this.#knot;
    const interval = ((emitter.follow ? emitter.trail : this.#spreads[LIFETIME + 1]) || 1) / (PATH_KNOTS - 2);
    const newest = Math.floor(time / interval);
    for (let index = 0; index < PATH_KNOTS; index++) {
      const moment = index ? Math.max(0, (newest + 1 - index) * interval) : time;
      readPlace("drawParticles: the path's point", path(moment, this.#point) ?? this.#point, knot);
      if (!index) sphere.set(knot);
      data.floats.set(knot, at + 4 * index);
      sphere[3] = Math.max(
        sphere[3],
        Math.sqrt((knot[0] - sphere[0]) ** 2 + (knot[1] - sphere[1]) ** 2 + (knot[2] - sphere[2]) ** 2),
      );
    }
    data.floats[at + 3] = interval;
    data.floats[at + 7] = time - newest * interval;
  }

  #programFor(variant: number): Program {
    let program = this.#programs.get(variant);
    if (!program) {
      const { gpu, lighting } = this.#pass;
      const head = defines(PARTICLE_VARIANT_NAMES, variant) + PASS_GLSL;
      const vertex = head + DATA_GLSL + lighting.glsl() + PARTICLE_VERTEX;
      program = new Program(gpu, vertex, head + OUTPUT_GLSL + SCENE_DEPTH_GLSL + PARTICLE_FRAGMENT);
      this.#programs.set(variant, program);
    }
    return program;
  }
}
