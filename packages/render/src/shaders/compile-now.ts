import type { Gpu } from '../gl/gpu.js';
import type { Program } from '../gl/program.js';

/** A user's GLSL, marked so that the driver's log counts its lines as those of source string `number`. */
export function numbered(glsl: string, number: number): string {
  return `\n#line 1 ${number}\n${glsl}\n#line 1 0\n`;
}

/**
 * Compiles a program that holds a user's GLSL. `sources` are the names and texts of its numbered strings, from 1.
 * Each `ERROR: 2:7: …` of the driver's log is rewritten to name the string and quote the line.
 */
export function compileNow(
  caller: string,
  gpu: Gpu,
  program: Program,
  sources: [name: string, glsl: string][],
): void {
  try {
    if (!gpu.gl.isContextLost()) program.use();
  } catch (error) {
    const names = sources.map(([name]) => name).join(' or ');
    const log = (error as Error).message.replace(
      /^ERROR: (\d+):(\d+): (.*)$/gm,
      (_, number: string, line: string, message: string) => {
        const source = sources[Number(number) - 1];
        if (!source) return `${message} (check the signature of ${names}, and the closing braces)`;
        return `${source[0]}, line ${line}: ${message}\n    ${source[1].split('\n')[Number(line) - 1]?.trim() ?? ''}`;
      },
    );
    throw new SyntaxError(`${caller}: ${log.replaceAll('\0', '').trim()}`);
  }
}
