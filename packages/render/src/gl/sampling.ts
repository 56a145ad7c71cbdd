import type { Gl } from './resource.js';

/** Makes the bound texture one that does not repeat, and by default has no mipmaps. */
export function setClampedSampling(gl: Gl, target: GLenum, filter: GLenum, minFilter = filter): void {
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, minFilter);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(target, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(target, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
}

/** Makes the bound depth texture one that a shader compares with, filtering the results. */
export function setShadowSampling(gl: Gl, target: GLenum): void {
  setClampedSampling(gl, target, gl.LINEAR);
  gl.texParameteri(target, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
}

export function bindTexture(
  gl: Gl,
  unit: number,
  texture: WebGLTexture | null,
  target: GLenum = gl.TEXTURE_2D,
): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(target, texture);
}
