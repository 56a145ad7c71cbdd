import { element } from './element.js';

export interface CardButton {
  label: string;
  onClick(): void;
}

export interface CardContent {
  title: string;
  text: string;
  /** Shown in a field, ready to copy. */
  link?: string;
  buttons: readonly CardButton[];
}

/** A panel over the game, such as the pause, win and lose screens. */
export class Card {
  readonly element: HTMLElement;

  constructor(parent: HTMLElement, kind: string) {
    this.element = element('div', `card ${kind}`, parent);
    this.element.role = 'dialog';
    this.element.ariaLive = 'polite';
    this.element.hidden = true;
  }

  show(content: CardContent | null): void {
    const card = this.element;
    // Focus would fall to the page, and an embedded game would stop hearing keys.
    if (card.contains(document.activeElement))
      card.closest<HTMLElement>('.orb-run')?.focus({ preventScroll: true });
    card.replaceChildren();
    card.hidden = !content;
    if (!content) return;

    card.ariaLabel = content.title;
    element('div', 'heading', card, content.title);
    element('div', 'text', card, content.text);
    if (content.link) {
      const field = element('input', '', card);
      Object.assign(field, {
        value: content.link,
        readOnly: true,
        ariaLabel: 'Link',
        onfocus: () => field.select(),
      });
    }
    const row = element('div', 'choices', card);
    for (const { label, onClick } of content.buttons) element('button', '', row, label).onclick = onClick;
  }
}
