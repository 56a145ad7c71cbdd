// What frames allocate over ten minutes at 60 Hz, garbage included, by Chromium's sampling heap profiler.
import { report } from '@tools/bench';
import { launchChromium, openPage, serveScript } from '@tools/browser';

const FRAMES = 36_000;

const site = await serveScript('bench/page/busy-frame.ts');
const browser = await launchChromium();
try {
  const { page } = await openPage(browser, site.url, { viewport: { width: 64, height: 32 } });
  const play = (frames: number) => page.evaluate(`exported.then(({ play }) => play(${frames}))`);
  await play(FRAMES / 2);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await play(FRAMES);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const bytesIn = (node: typeof profile.head): number => {
    if (node.selfSize > FRAMES)
      console.error(`${node.callFrame.functionName}: ${node.selfSize / FRAMES} B a frame`);
    return node.children.reduce((sum, child) => sum + bytesIn(child), node.selfSize);
  };
  // The smallest object is 12 bytes, so anything less is not a frame's doing.
  report({
    work: 'Allocated by a rendered frame, over ten minutes',
    value: bytesIn(profile.head) / FRAMES,
    unit: 'B',
    atMost: 11,
  });
} finally {
  await browser.close();
  await site.close();
}
