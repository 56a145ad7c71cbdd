import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const CODE_FENCE = /^\s*```(ts|typescript|js|javascript|tsx|jsx)\b/m;

/**
 * What is wrong with a page's samples and demos. VitePress would show a whole file for a mistyped
 * region, and nothing would check code typed into the page.
 */
export function sampleFaults(markdown: string, root: string): string[] {
  const faults: string[] = [];
  if (CODE_FENCE.test(markdown)) faults.push('has inline code; make it a region of a file under samples/');
  for (const [, path, region] of markdown.matchAll(/^\s*<<< @\/([^\s#{]+)(?:#([\w-]+))?/gm)) {
    if (!existsSync(join(root, path))) faults.push(`${path} does not exist`);
    else if (region) {
      const source = readFileSync(join(root, path), 'utf8');
      const hasMark = (mark: string): boolean => new RegExp(`#${mark} ${region}(\\s|$)`).test(source);
      if (!hasMark('region') || !hasMark('endregion')) faults.push(`${path} has no region "${region}"`);
    }
  }
  for (const [, name] of markdown.matchAll(/<Demo [^>]*name="([^"]+)"/g)) {
    if (!existsSync(join(root, `samples/${name}.demo.ts`))) faults.push(`there is no demo "${name}"`);
  }
  return faults;
}
