const SPEAKER = 'M4 9v6h3l5 4V5L7 9z';

/** SVG path data, 24 units square, drawn as strokes. */
export const ICONS = {
  pause: 'M8.5 6v12M15.5 6v12',
  sound: `${SPEAKER}M16 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  save: 'M12 4v11m-4.5-4l4.5 4.5 4.5-4.5M5 19.5h14',
};
