/** Whether play writes this slot by itself: `auto` alone, `online` in a match, or an earlier game of either. */
export const isAutosave = (slot: string): boolean => /^(auto|online)(-\d+)?$/.test(slot);
