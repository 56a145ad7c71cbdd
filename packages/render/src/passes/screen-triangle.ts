import type { Gl } from '../gl/gpu.js';
import type { FrameStats } from './stats.js';

/** One triangle on the far plane that covers the viewport, across which `vScreen` runs 0..1. */
export const SCREEN_VERTEX = `
out vec2 vScreen;
void main() {
  vScreen = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(2.0 * vScreen - 1.0, 1.0, 1.0);
}`;

export function drawScreenTriangle(gl: Gl, stats: FrameStats): void {
  gl.bindVertexArray(null);
  gl.disable(gl.CULL_FACE);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  stats.drawCalls++;
}
