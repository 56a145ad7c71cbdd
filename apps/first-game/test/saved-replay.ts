import { openAsBlob } from 'node:fs';
import { readRecording } from '@drift/replay';

/** Clicks a "Save replay" button and opens the download. */
export async function saveReplay(page, within = page.locator('.buttons')) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    within.getByRole('button', { name: 'Save replay' }).dispatchEvent('click'),
  ]);
  return readRecording(await openAsBlob(await download.path()));
}
