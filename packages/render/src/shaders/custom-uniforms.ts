import { checkNumbers, reject } from '../arguments.js';
import type { Gpu } from '../gl/gpu.js';
import type { Program } from '../gl/program.js';
import type { Gl } from '../gl/resource.js';
import { CUSTOM_UNITS, FIRST_CUSTOM_UNIT, SAMPLER_UNITS } from '../gl/texture-units.js';
import { hashWords, mixHash } from '../hash.js';
import type { UniformValue } from '../scene/material.js';
import { type BindableTexture, isMapUniform } from '../textures/texture-maps.js';
import type { Numbers } from '../vectors.js';

interface CustomUniform {
  name: string;
  set(gpu: Gpu, value: UniformValue | undefined): void;
}

/** The uniforms that Drift's own GLSL declares, besides samplers and the pass's block. */
const BUILT_IN = ['uEntryList', 'uCasterMatrix', 'uCasterSlack', 'uMaterial', 'uMorphStride'];

const uniformsOf = /* @__PURE__ */ new WeakMap<WebGLProgram, CustomUniform[]>();
const hashed = /* @__PURE__ */ new Float32Array(1);
const hashedWord = /* @__PURE__ */ (() => new Int32Array(hashed.buffer))();

function textureUniform(
  gl: Gl,
  argument: string,
  name: string,
  location: WebGLUniformLocation,
  index: number,
): CustomUniform {
  if (index >= CUSTOM_UNITS)
    throw new RangeError(`A shader may have ${CUSTOM_UNITS} textures; ${name} is one more`);
  gl.uniform1i(location, FIRST_CUSTOM_UNIT + index);
  return {
    name,
    set(gpu, value) {
      const texture = value as BindableTexture | undefined;
      if (!texture?.isTexture) reject(argument, 'a Texture', value);
      texture.bind(gpu, FIRST_CUSTOM_UNIT + index, texture.srgb, argument);
    },
  };
}

function numberUniform(
  gl: Gl,
  argument: string,
  name: string,
  location: WebGLUniformLocation,
  { type, size }: WebGLActiveInfo,
): CustomUniform {
  const floats = (count: number) => new Float32Array(count * size);
  const ints = (count: number) => new Int32Array(count * size);
  const uniform = <Values extends Float32Array | Int32Array>(
    values: Values,
    upload: (values: Values) => void,
  ): CustomUniform => ({
    name,
    set(_, value = 0) {
      if (value === 0 || (values.length === 1 && (typeof value === 'boolean' || Number.isFinite(value)))) {
        values.fill(Number(value));
      } else {
        checkNumbers(argument, value as Numbers, values.length);
        values.set(value as Numbers);
      }
      upload(values);
    },
  });
  for (const count of [1, 2, 3, 4] as const) {
    const isA = (base: 'FLOAT' | 'INT' | 'BOOL') =>
      type === gl[count === 1 ? base : (`${base}_VEC${count}` as const)];
    const setFloats = gl[`uniform${count}fv`].bind(gl, location);
    const setInts = gl[`uniform${count}iv`].bind(gl, location);
    if (isA('FLOAT') || isA('BOOL')) return uniform(floats(count), setFloats);
    if (isA('INT')) return uniform(ints(count), setInts);
    if (count !== 1 && type === gl[`FLOAT_MAT${count}`]) {
      return uniform(floats(count * count), gl[`uniformMatrix${count}fv`].bind(gl, location, false));
    }
  }
  throw new TypeError(
    `The uniform ${name} must be a float, int, bool, vector, square matrix or single sampler2D`,
  );
}

function findUniforms(gl: Gl, program: Program, owner: string): CustomUniform[] {
  const uniforms: CustomUniform[] = [];
  let textureCount = 0;
  for (let index = 0; index < gl.getProgramParameter(program.handle, gl.ACTIVE_UNIFORMS); index++) {
    const info = gl.getActiveUniform(program.handle, index);
    const name = info?.name.replace(/\[0\]$/, '') ?? '';
    // The members of a block have no location.
    const location = program.uniform(name);
    if (!info || !location || BUILT_IN.includes(name) || name in SAMPLER_UNITS || isMapUniform(name))
      continue;
    const argument = `${owner}.uniforms.${name}`;
    uniforms.push(
      info.type === gl.SAMPLER_2D && info.size === 1
        ? textureUniform(gl, argument, name, location, textureCount++)
        : numberUniform(gl, argument, name, location, info),
    );
  }
  uniformsOf.set(program.handle, uniforms);
  return uniforms;
}

/** Sets every uniform that a user's GLSL reads, so that no value is left over from another `owner`. */
export function bindCustomUniforms(
  gpu: Gpu,
  program: Program,
  values: Record<string, UniformValue>,
  owner: string,
): void {
  if (gpu.rehearsed) return;
  const uniforms = uniformsOf.get(program.handle) ?? findUniforms(gpu.gl, program, owner);
  for (let i = 0; i < uniforms.length; i++) uniforms[i].set(gpu, values[uniforms[i].name]);
}

export function hashUniforms(start: number, values: Record<string, UniformValue>): number {
  let hash = start;
  for (const name in values) {
    const value = values[name];
    const isList = typeof value === 'object';
    if (isList && value && 'isTexture' in value) hash = mixHash(hash, value.signature());
    for (let i = 0; i < (isList ? (value as Numbers)?.length : 1); i++) {
      hashed[0] = isList ? (value as Numbers)[i] : Number(value);
      hash = hashWords(hash, hashedWord, 0, 1);
    }
  }
  return hash;
}
