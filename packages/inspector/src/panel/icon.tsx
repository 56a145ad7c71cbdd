import type { VNode } from 'preact';

const PATHS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M7.5 6h2v12h-2zM14.5 6h2v12h-2z',
  back: 'M17 7v10l-7-5zM6.5 7v10',
  forward: 'M7 7v10l7-5zM17.5 7v10',
  branch: 'M3 17h18M8 17c5 0 3-10 8-10h5M18 4l3 3-3 3',
  open: 'M3 7v12h15l3-9H7l-4 9M3 7V5h6l2 2h7v3',
  save: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  close: 'M6 6l12 12M18 6L6 18',
  side: 'M4 5h16v14H4zM14 5v14',
  plot: 'M3 17l5-8 5 6 3-4 5-5',
  history: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5',
  chevron: 'M9.5 7l5 5-5 5',
  plus: 'M6 12h12M12 6v12',
  minus: 'M6 12h12',
  playhead: 'M12 9v11M8 4h8l-4 5z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** The shortcut, for the tooltip. */
  hint?: string;
  class?: string;
  pressed?: boolean;
  tabIndex?: number;
  onClick(): void;
}

export function IconButton({ icon, label, hint, pressed, onClick, ...rest }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      title={hint ? `${label} (${hint})` : label}
      onClick={() => onClick()}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
