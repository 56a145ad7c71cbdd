import { checkNumbers, reject } from '../arguments.js';
import type { Gl, Gpu } from '../gl/gpu.js';
import type { Program } from '../gl/program.js';
import { FIRST_CUSTOM_UNIT, UNIT_COUNT } from '../gl/texture-units.js';
import type { Numbers } from '../vectors.js';
import type { Material, UniformValue } from './material.js';
import type { Texture } from './texture.js';

interface CustomUniform {
  name: string;
  set(gpu: Gpu, value: UniformValue | undefined): void;
}

/** The uniforms outside the pass's block that Drift's own GLSL declares. */
const BUILT_IN =
  /^u(Data|ShadowMaps|FirstEntry|Cascade|Material|Maps|Morphs|MorphStride|(Color|MetallicRoughness|Normal|Occlusion|Emissive)Map)$/;

const uniformsOf = /* @__PURE__ */ new WeakMap<Program, CustomUniform[]>();

function textureUniform(gl: Gl, name: string, location: WebGLUniformLocation, unit: number): CustomUniform {
  if (unit >= UNIT_COUNT)
    throw new RangeError(`A shader may have ${UNIT_COUNT - FIRST_CUSTOM_UNIT} textures; ${name} is one more`);
  gl.uniform1i(location, unit);
  return {
    name,
    set(gpu, value) {
      const texture = value as Texture | undefined;
      if (!texture?.extension) reject(`material.uniforms.${name}`, 'a Texture', value);
      texture.bind(gpu, unit, texture.srgb, name);
    },
  };
}

function numberUniform(
  gl: Gl,
  name: string,
  location: WebGLUniformLocation,
  { type, size }: WebGLActiveInfo,
): CustomUniform {
  const argument = `material.uniforms.${name}`;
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

function findUniforms(gl: Gl, program: Program): CustomUniform[] {
  const uniforms: CustomUniform[] = [];
  let unit = FIRST_CUSTOM_UNIT;
  for (let index = 0; index < gl.getProgramParameter(program.handle, gl.ACTIVE_UNIFORMS); index++) {
    const info = gl.getActiveUniform(program.handle, index);
    const name = info?.name.replace(/\[0\]$/, '') ?? '';
    // The members of a block have no location.
    const location = program.uniform(name);
    if (!info || !location || BUILT_IN.test(name)) continue;
    const isTexture = info.type === gl.SAMPLER_2D && info.size === 1;
    uniforms.push(
      isTexture ? textureUniform(gl, name, location, unit++) : numberUniform(gl, name, location, info),
    );
  }
  uniformsOf.set(program, uniforms);
  return uniforms;
}

/** Sets every uniform that a custom shader uses, so that no value is left over from another material. */
export function bindCustomUniforms(gpu: Gpu, program: Program, material: Material): void {
  const uniforms = uniformsOf.get(program) ?? findUniforms(gpu.gl, program);
  for (let i = 0; i < uniforms.length; i++) uniforms[i].set(gpu, material.uniforms[uniforms[i].name]);
}
