// What a player and the client of `@drift/play/vite` know of each other. They meet through a global,
// since the development server may bundle the two apart.

/** A running game, as an edit sees it. */
export interface HotTarget {
  /** The options as the last edit left them. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Takes new values of `game`, `view`, `hud` or `sound`. Resolves to false if only a page reload can. */
  replace(parts: Record<string, unknown>): Promise<boolean>;
  /** Shows why an edit is broken. Resolves to false if it has nowhere to. */
  showError(error: unknown): Promise<boolean>;
}

export interface HotHost {
  add(target: HotTarget, signal: AbortSignal): void;
}

export const HOT_HOST: unique symbol = /* @__PURE__ */ Symbol.for('drift.play.hot');

export const hotHost = (): HotHost | undefined => (globalThis as { [HOT_HOST]?: HotHost })[HOT_HOST];
