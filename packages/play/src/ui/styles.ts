/** For the page: what a HUD should keep clear of, and what a card puts away. */
export const PAGE_STYLES = /* css */ `
.drift-screen > * { --drift-toolbar-width: 376px; --drift-toolbar-height: 56px; }
@container (width < 1100px) { .drift-screen > * { --drift-toolbar-width: 206px; } }
@container (width < 760px) { .drift-screen > * { --drift-toolbar-width: 56px; --drift-toolbar-height: 106px; } }
.drift-play:is([data-card], [data-status=inspecting]) .drift-touch, .drift-play[data-card] .drift-hud { visibility: hidden; }
.drift-play[data-touch] > .drift-screen > * { --hints: none; }
.drift-play[tabindex]:not(:focus-within) > .drift-screen > * { --move: none; --click: block; }
.drift-play[tabindex]:not(:focus-within) .drift-surface { touch-action: auto !important; }
.drift-play[tabindex]:not(:focus-within) .drift-touch { visibility: hidden; }
`;

// Sizes are in px, since rem would follow the page.
export const STYLES = /* css */ `
:host { all: initial; position: absolute; inset: 0; z-index: 2; pointer-events: none; }
* { box-sizing: border-box; margin: 0; min-width: 0; }
.interface {
  --ink: var(--drift-ink, #1d2238); --paper: var(--drift-paper, #fbfaf7); --accent: var(--drift-accent, #ffd35c);
  --radius: var(--drift-radius, 22px);
  --glass: color-mix(in srgb, var(--ink) 76%, transparent); --tint: color-mix(in srgb, var(--ink) 10%, var(--paper));
  position: absolute; inset: 0; display: flex; flex-direction: column; justify-content: end;
  padding: calc(12px + env(safe-area-inset-top)) calc(12px + env(safe-area-inset-right))
    calc(12px + env(safe-area-inset-bottom)) calc(12px + env(safe-area-inset-left));
  color: var(--paper); text-align: center; overflow-wrap: anywhere; user-select: none; -webkit-user-select: none;
  font: 600 15px/1.35 var(--drift-font, ui-rounded, 'Nunito', 'Segoe UI', system-ui, sans-serif);
}
button {
  display: inline-flex; flex: none; align-items: center; justify-content: center; gap: 6px; min-width: 44px; min-height: 44px;
  padding: 0 16px; border: 0; border-radius: var(--radius); background: var(--tint); color: var(--ink); font: inherit;
  cursor: pointer; pointer-events: auto; touch-action: manipulation; transition: filter .12s; overflow-wrap: normal;
}
button:hover { filter: brightness(.94); }
button:has(svg) { padding: 0 11px; }
:focus { outline: none; }
:is(button, input):focus-visible { outline: 3px solid var(--accent); }
svg { flex: none; width: 22px; fill: none; stroke: currentcolor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round; }
h1 { font-size: clamp(18px, min(max(26px, min(11cqw, 13cqh)), (100cqw - 128px) / var(--letters, 1) / .8), 110px); font-weight: 900; line-height: 1.05; letter-spacing: -.02em; }
small { font-size: 12px; font-weight: 500; opacity: .8; }
.pill { padding: 8px 16px; border-radius: var(--radius); background: var(--glass); }

.toolbar {
  position: absolute; top: calc(12px + env(safe-area-inset-top)); right: calc(12px + env(safe-area-inset-right));
  display: flex; flex-direction: row-reverse; gap: 6px;
}
.tool { background: var(--glass); color: var(--paper); font-size: 14px; }
.tool span { padding-right: 5px; }
.title { position: absolute; inset: max(15%, 64px) 64px auto; display: grid; justify-items: center; gap: 8px; }
.title h1 { margin-bottom: .15em; text-shadow: 0 .05em var(--ink), 0 .08em .35em var(--glass); }
.prompt { background: var(--accent); color: var(--ink); }
.move { display: var(--move, block); }
.click { display: var(--click, none); }

.foot, .notices { position: relative; display: flex; flex: none; flex-direction: column; align-items: center; gap: 6px; font-size: 13px; }
.foot { margin-bottom: var(--drift-touch-height, 0px); }
.notice { animation: appear .2s; }
.status { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 4px 10px; font-variant-numeric: tabular-nums; }
.status:has(button) { padding-block: 4px; padding-right: 4px; }
.hints { display: var(--hints, flex); flex-wrap: wrap; justify-content: center; gap: 6px 16px; font-size: 13px; }
kbd { margin-right: 3px; padding: 1px 6px; border-radius: 5px; background: var(--paper); box-shadow: 0 2px #0005; color: var(--ink); font: inherit; font-size: 11px; }
kbd:last-of-type { margin-right: 7px; }

.backdrop { display: flex; flex: 1; min-height: 0; align-items: center; justify-content: center; }
.backdrop::before { position: absolute; inset: 0; background: color-mix(in srgb, var(--ink) 45%, transparent); pointer-events: auto; content: ''; }
.backdrop:has(.loading) { animation: appear .2s .15s backwards; }
.backdrop.opaque { animation: none; }
.opaque::before { background: var(--ink); }
.backdrop + .foot { margin: 6px 0 0; }
.loading { position: relative; display: grid; justify-items: center; gap: 16px; }
.progress { width: 220px; max-width: 100%; height: 8px; margin: auto; overflow: hidden; border-radius: 4px; background: #8885; }
.progress div { width: 35%; height: 100%; border-radius: inherit; background: var(--accent); transition: width .2s; }
.progress:not([aria-valuenow]) div { animation: sweep 1.1s ease-in-out infinite; }
.card {
  position: relative; display: flex; flex-direction: column; gap: 12px; width: 400px; max-height: 100%; padding: 22px; overflow: auto;
  border-radius: var(--radius); background: var(--paper); box-shadow: 0 16px 48px #0005; color: var(--ink);
  pointer-events: auto; overscroll-behavior: contain;
}
.card > * { flex: none; }
h2 { font-size: 28px; font-weight: 900; line-height: 1.15; }
.card p { font-weight: 500; text-wrap: balance; }
.card :is(p, pre, input) { user-select: text; -webkit-user-select: text; }
.card .hints { padding: 0; background: none; }
.card kbd { background: var(--tint); }
pre { max-height: 7em; padding: 10px; overflow: auto; border-radius: 10px; background: var(--tint); font: 13px/1.4 ui-monospace, monospace; text-align: left; white-space: pre-wrap; }
.choices { display: flex; flex-wrap: wrap; gap: 8px; }
.choices button { flex: 1 1 40%; padding: 0 10px; }
.primary { background: var(--ink); color: var(--paper); }
ul { padding: 0; list-style: none; }
.card .rows { flex: 0 1 auto; min-height: 52px; margin: -4px; padding: 4px; overflow: auto; text-align: left; }
.rows li { display: flex; align-items: center; gap: 6px; padding: 3px 0; }
.rows span { flex: 1; }
.rows small, .seats small { display: block; }
.rows button { padding: 0 11px; font-size: 14px; }
.seats { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; }
.seats li { display: grid; align-content: center; min-width: 76px; padding: 5px 10px; border-radius: 12px; background: var(--tint); }
.seats .ready { background: var(--accent); }
.seats .free { border: 2px dashed #8886; background: none; font-size: 13px; font-weight: 500; }
.invitation { display: grid; grid-template-columns: 1fr auto; gap: 4px 8px; }
.invitation small { grid-column: span 2; }
input { padding: 0 12px; border: 2px solid var(--tint); border-radius: 12px; background: none; color: inherit; font: 13px ui-monospace, monospace; text-overflow: ellipsis; }

@container (width < 1100px) { .tool span { display: none; } }
@container (width < 760px) { .toolbar { flex-direction: column; } .wide { display: none; } }
@container (height < 480px) and (aspect-ratio > 1) {
  .title { gap: 5px; font-size: 13px; }
  .title .pill { padding-block: 5px; }
  .foot { margin: 0 var(--drift-touch-right, 0px) 0 var(--drift-touch-left, 0px); }
  .card { width: 540px; gap: 7px; padding: 12px 16px; }
  h2 { font-size: 21px; }
  .choices button { flex-basis: 28%; }
  .card .hints, .notice:not(:last-child), .foot:has(.status button) .notices { display: none; }
}
@keyframes appear { from { opacity: 0; } }
@keyframes sweep { from { translate: -100%; } to { translate: 290%; } }
@media (prefers-reduced-motion: reduce) { * { animation: none !important; } }
`;
