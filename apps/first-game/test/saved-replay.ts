import { openAsBlob } from 'node:fs';
import { readRecording } from '@drift/replay';

/** Presses "Save replay", from the menu unless a card is open, and opens the download. */
export async function saveReplay(page) {
  const press = (name) => page.getByRole('button', { name }).dispatchEvent('click');
  const hasCard = (await page.locator('[data-card]').count()) > 0;
  if (!hasCard) await press(/^(Pause|Menu)$/);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save replay')]);
  if (!hasCard) await press('Resume');
  return readRecording(await openAsBlob(await download.path()));
}
