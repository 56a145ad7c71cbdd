import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface CardProps {
  title: string;
  text?: string | null;
  role?: 'dialog' | 'alert';
  children?: ComponentChildren;
}

/** A panel over the game. Nothing behind it can be pressed. */
export function Card({ title, text, role = 'dialog', children }: CardProps): VNode {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    const game = (element.getRootNode() as ShadowRoot).host.closest('.drift-play') as HTMLElement;
    // An embedded game must not take the keyboard from someone who is reading the page.
    if (game.hasAttribute('tabindex') && !game.matches(':focus-within')) return;
    (element.querySelector<HTMLElement>('.primary') ?? element).focus({ preventScroll: true });
  }, [title]);
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both of its roles take a label.
    <div class="card" part="card" role={role} aria-label={title} tabIndex={-1} ref={card}>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

export function Progress({ label, value }: { label: string; value: number | null }): VNode {
  return (
    <div
      class="progress"
      role="progressbar"
      aria-label={label}
      aria-valuenow={value === null ? undefined : Math.round(100 * value)}
    >
      <div style={value === null ? undefined : { width: `${100 * value}%` }} />
    </div>
  );
}
