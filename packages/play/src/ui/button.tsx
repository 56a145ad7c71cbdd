import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

/** A click this soon after a second finger lifts is that same tap. */
const SAME_TAP_MS = 100;
const SPEAKER = 'M4 9v6h3l5 4V5L7 9z';

/** SVG paths, 24 units square, drawn as strokes. */
const ICONS = {
  pause: 'M8.5 6v12M15.5 6v12',
  menu: 'M5 7h14M5 12h14M5 17h14',
  sound: `${SPEAKER}M16 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  invite: 'M9.5 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3 20a6.5 6.5 0 0 1 13 0M19 8v6m-3-3h6',
  inspect: 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5',
};

interface ButtonProps {
  onPress(): unknown;
  children?: ComponentChildren;
  class?: string;
  /** Its name, where the text is not enough. */
  label?: string;
  icon?: keyof typeof ICONS;
  pressed?: boolean;
  disabled?: boolean;
}

export function Button({ onPress, children, label, icon, pressed, ...rest }: ButtonProps): VNode {
  // A browser makes no click of a finger while another is down, such as one on the stick.
  const touch = useRef({ id: -1, pressedAt: -Infinity }).current;
  const onPointerDown = (event: PointerEvent): void => {
    touch.id = event.pointerType === 'touch' && !event.isPrimary ? event.pointerId : -1;
  };
  const onPointerUp = (event: PointerEvent): void => {
    const { left, right, top, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (event.pointerId !== touch.id || rest.disabled || x < left || x > right || y < top || y > bottom)
      return;
    touch.pressedAt = event.timeStamp;
    onPress();
  };
  return (
    <button
      type="button"
      {...rest}
      aria-label={label}
      title={icon && label}
      aria-pressed={pressed}
      onPointerDown={onPointerDown}
      onPointerUp={onPointerUp}
      onClick={(event) => event.timeStamp - touch.pressedAt > SAME_TAP_MS && onPress()}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}
