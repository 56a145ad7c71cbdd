import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { gallery } from './support/gallery.js';
import { useSideBySide } from './support/side-by-side.js';

describeBrowser('beside three.js', () => {
  const compare = useSideBySide({ files: gallery });
  test.each(Object.keys(gallery))('%s looks the same', async (name) => {
    const { coverage, meanDifference } = await compare(name);
    expect(coverage).toBeGreaterThan(0.05);
    expect(meanDifference).toBeLessThan(4);
  });
});
