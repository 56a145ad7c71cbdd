import type { Command } from 'commander';
import { type BakeFileOptions, bakeFile } from '../bake.js';
import { conclude, HANG_OPTION, newCommand, parseNumber } from './command.js';

export function bakeCommand(): Command {
  return newCommand('bake', "write a level's navigation mesh to a file")
    .argument('<level>', 'a .glb or .gltf, or a module whose default export is { positions, indices }')
    .option('--out <file>', 'where it goes (default: <level>.nav.json)')
    .option('--radius <m>', 'how far a walker keeps from walls and edges (default: 0.35)', parseNumber)
    .option('--height <m>', 'the lowest ceiling that it fits under (default: 1.8)', parseNumber)
    .option('--step-height <m>', 'the highest ledge that it walks up (default: 0.35)', parseNumber)
    .option('--max-slope-deg <n>', 'the steepest ground that it stands on (default: 45)', parseNumber)
    .option('--cell-size <m>', 'how finely the level is cut (default: a third of the radius)', parseNumber)
    .option(...HANG_OPTION)
    .action(async (level: string, { json, ...options }: BakeFileOptions & { json?: boolean }) => {
      const result = await bakeFile(level, options);
      const areas = result.areas.length > 0 ? `, and the areas ${result.areas.join(', ')}` : '';
      conclude(result, `Wrote ${result.file}: ${result.polygons} polygons${areas}.`, { json });
    });
}
