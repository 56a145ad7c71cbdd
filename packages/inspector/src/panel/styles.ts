// Sizes are in px, since rem would follow the page. Important rules on :host outrank the page's own.
const FRAME = /* css */ `
:host {
  all: initial !important;
  position: fixed !important; inset: 0 !important; z-index: 2147483000 !important;
  display: block !important; direction: ltr !important; container-type: size !important;
  pointer-events: none !important;
}
:host([contained]) { position: absolute !important; z-index: 10 !important; overflow: clip !important; border-radius: inherit !important; }
* { box-sizing: border-box; min-width: 0; scrollbar-width: thin; scrollbar-color: #ffffff30 transparent; }
[hidden] { display: none !important; }
.panel {
  --ink: #e9edf7; --dim: #9aa4bb; --line: #ffffff17; --well: #ffffff0b; --ground: #11141d;
  --accent: #5ce1d0; --amber: #ffc857; --red: #ff7081; --blue: #7fb2ff; --pink: #ff8fd6;
  --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  --gutter: 120px;
  --margin: 12px;
  position: absolute; inset: 0; padding: var(--margin); gap: 10px; outline: none;
  display: grid; grid-template: 'notices side' minmax(0, 1fr) 'dock dock' auto / minmax(0, 1fr) auto;
  color: var(--ink); color-scheme: dark; font: 12px/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
.card {
  position: relative; pointer-events: auto; background: #11141dfa; border: 1px solid var(--line);
  border-radius: 12px; box-shadow: 0 6px 24px #0005;
}
.dock {
  grid-area: dock; margin: 0 calc(-1 * var(--margin)) calc(-1 * var(--margin)); padding: 7px 16px 12px 12px;
  border-width: 1px 0 0; border-radius: 0; background: var(--ground); user-select: none; -webkit-user-select: none;
}
.spring { flex: 1; }
.mode-paused { --mode: var(--amber); } .mode-replay { --mode: var(--accent); } .mode-live { --mode: var(--red); }
`;

const CONTROLS = /* css */ `
button, input, select { font: inherit; color: inherit; }
button {
  display: inline-flex; flex: none; align-items: center; justify-content: center; gap: 6px;
  height: 28px; min-width: 28px; padding: 0 5px; border: 0; border-radius: 7px;
  background: none; color: var(--dim); cursor: pointer; white-space: nowrap;
}
button:hover { background: #ffffff14; color: var(--ink); }
button[aria-pressed=true] { color: var(--accent); }
button.primary { padding: 0 14px; background: var(--accent); color: var(--ground); font-weight: 600; }
button.outlined, button.take-over { padding: 0 10px; color: var(--ink); box-shadow: inset 0 0 0 1px #ffffff2e; }
:is(button, input, select, summary):focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
fieldset { margin: 0; padding: 0; border: 0; }
input, select { width: 100%; height: 28px; padding: 0 8px; border: 1px solid var(--line); border-radius: 7px; background: #1c202c; color: var(--ink); }
progress { flex: 1; height: 6px; appearance: none; border: 0; border-radius: 3px; overflow: hidden; background: #ffffff1c; }
progress::-webkit-progress-bar { background: none; }
progress::-webkit-progress-value { background: var(--accent); }
progress::-moz-progress-bar { background: var(--accent); }
kbd { display: inline-block; min-width: 20px; margin-right: 3px; padding: 1px 5px; border-radius: 5px; background: #ffffff17; color: var(--ink); font: inherit; text-align: center; }
.icon { flex: none; width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }
.icon-play, .icon-pause, .icon-back, .icon-forward { fill: currentColor; }
.chart { display: block; width: 100%; height: 100%; overflow: visible; }
.chart path, .trails path { vector-effect: non-scaling-stroke; stroke-linecap: round; stroke-linejoin: round; }
.line { fill: none; stroke: var(--accent); stroke-width: 1.5; }

.bar { display: flex; align-items: center; gap: 3px; }
.bar .play { width: 32px; height: 32px; border-radius: 50%; background: var(--ink); color: var(--ground); }
.bar .play:hover { background: #fff; }
.clock { display: flex; flex: none; align-items: baseline; gap: 8px; min-width: 138px; margin-left: 10px; font-family: var(--mono); }
.clock b { font-size: 15px; font-weight: 600; }
.clock span { color: var(--dim); font-size: 11px; }
.mode { display: flex; flex: none; align-items: center; gap: 6px; width: 74px; margin-left: 6px; color: var(--mode); font-size: 10px; font-weight: 700; letter-spacing: .08em; text-transform: uppercase; }
.mode::before { content: ''; width: 7px; height: 7px; border-radius: 50%; background: var(--mode); }
.speeds { display: flex; flex: none; margin-right: 8px; padding: 2px; border-radius: 8px; background: var(--well); }
.speeds button { height: 24px; padding: 0 7px; font-size: 11px; }
.speeds button[aria-pressed=true] { background: #ffffff1c; color: var(--ink); }
.bar select { width: auto; min-width: 28px; padding: 0 5px; font-size: 11px; }
.speed { display: none; }
.take-over .icon { color: var(--red); }
`;

const SCRUBBER = /* css */ `
.scrubber { position: relative; margin-top: 3px; }
.lanes { display: grid; gap: 2px; max-height: 30cqh; overflow: hidden auto; scrollbar-width: none; }
.plots { display: flex; flex-direction: column; gap: 2px; max-height: 36cqh; margin-top: 2px; overflow: hidden auto; scrollbar-width: none; }
.lane { display: grid; grid-template-columns: var(--gutter) 1fr; height: 14px; }
.label { padding-right: 8px; overflow: hidden; color: var(--dim); font-size: 10.5px; line-height: 14px; text-overflow: ellipsis; white-space: nowrap; }
.label button { height: 18px; min-width: 22px; padding: 0; border-radius: 5px; }
.label .icon { width: 14px; height: 14px; }
.lane-axis .label, .lane-key .label, .lane-plot .label { font-family: var(--mono); }
.label.held { color: var(--blue); }
.track { position: relative; min-height: 0; border-radius: 3px; background: var(--well); cursor: ew-resize; touch-action: pan-y; }
.lane-ruler { height: 22px; }
.ruler { background: none; }
.ruler span { position: absolute; bottom: 2px; padding-left: 4px; border-left: 1px solid #ffffff30; color: var(--dim); font: 10px/12px var(--mono); }
.round { position: absolute; inset-block: 0; overflow: hidden; border-left: 2px solid #b79dff; border-radius: 3px; background: #b79dff2b; color: #d6c8ff; font-size: 10px; line-height: 14px; text-indent: 5px; white-space: nowrap; }
.dots { stroke-width: 7; }
.lane-axis path, .lane-key path { fill: var(--blue); }
.lane-axis path { opacity: .8; }
.lane-plot { height: 40px; min-height: 30px; grid-template-rows: 100%; }
.lane-plot .label { display: grid; grid-template: auto auto / 1fr auto; align-content: center; align-items: center; }
.lane-plot b { color: var(--accent); font-size: 12px; font-weight: 600; }
.plot-name { grid-column: span 2; overflow: hidden; direction: rtl; text-align: left; text-overflow: ellipsis; }
.bound { position: absolute; left: 2px; padding: 0 2px; border-radius: 3px; background: #1b1e27cc; color: var(--dim); font: 9px/12px var(--mono); }
.bound.top { top: 1px; } .bound.bottom { bottom: 1px; }
.slider { position: absolute; inset: 0 0 0 var(--gutter); outline: none; pointer-events: none; }
.slider > div { position: absolute; inset-block: 22px 0; }
.future { background: #11141d73; }
.clip { border: 1px solid var(--accent); border-radius: 3px; background: #5ce1d01f; }
.hover { width: 1px; background: #ffffff55; }
.failure { width: 8px; margin-left: -4px; border-radius: 2px; background: #ff708199; }
.slider > .playhead { top: 6px; width: 2px; margin-left: -1px; background: var(--mode); }
.playhead::before { content: ''; position: absolute; top: -2px; left: -5px; width: 12px; height: 13px; border-radius: 3px 3px 6px 6px; background: var(--mode); }
.slider:focus-visible .playhead::before { outline: 2px solid #fff; outline-offset: 1px; }
`;

const SIDE = /* css */ `
.side { grid-area: side; align-self: end; display: flex; flex-direction: column; width: 300px; height: min(420px, 100% - 52px); overflow: hidden; }
.tabs { display: flex; flex: none; padding: 0 6px; border-bottom: 1px solid var(--line); }
.tabs button { height: 34px; padding: 0 10px; border-radius: 0; font-weight: 500; }
.tabs [aria-selected=true] { color: var(--ink); box-shadow: inset 0 -2px var(--accent); }
.page { display: flex; flex: 1; flex-direction: column; min-height: 0; }
.sheet { margin: 0; padding: 10px 12px; overflow: auto; }
.note { position: absolute; inset: 50% 0 auto; margin: 0; color: var(--dim); text-align: center; }
.tree-head { display: flex; flex: none; align-items: center; padding: 3px 6px 1px 12px; }
.tree-head button { height: 22px; font-size: 11px; }
.tree-head button::before { content: ''; width: 7px; height: 7px; border-radius: 50%; box-shadow: inset 0 0 0 1px currentColor; }
.tree-head [aria-pressed=true] { color: var(--amber); }
.tree-head [aria-pressed=true]::before { background: currentColor; }
.chips { display: flex; flex: 1; gap: 4px; overflow: hidden; }
.chip { flex: none; padding: 0 7px; border-radius: 9px; background: #ffffff14; font-size: 11px; line-height: 18px; }
.tree { position: relative; flex: 1; padding-bottom: 6px; overflow: hidden auto; outline: none; font: 11.5px/21px var(--mono); }
.row { display: flex; align-items: center; height: 21px; padding-right: 6px; white-space: pre; cursor: default; }
.row > .icon { width: 15px; height: 15px; color: var(--dim); visibility: hidden; }
.row[aria-expanded] { cursor: pointer; }
.row[aria-expanded] > .icon { visibility: visible; }
.row[aria-expanded=true] > .icon { rotate: 90deg; }
.row:hover { background: #ffffff0f; }
.tree:focus-visible [aria-selected=true] { outline: 1px solid var(--accent); outline-offset: -1px; }
.key { flex: none; max-width: 55%; margin-right: 9px; overflow: hidden; text-overflow: ellipsis; }
.value { flex: 1; overflow: hidden; color: var(--dim); text-overflow: ellipsis; }
.type-number .value { color: var(--blue); } .type-string .value { color: #a5e39a; } .type-boolean .value { color: var(--pink); }
.type-more .key { color: var(--dim); cursor: pointer; }
.changed { box-shadow: inset 2px 0 var(--amber); background: #ffc8570d; }
.changed .key, .changed:not([aria-expanded]) .value { color: var(--amber); }
.row button { display: none; height: 19px; min-width: 22px; padding: 0; border-radius: 5px; }
.row button .icon { width: 14px; height: 14px; }
.row:hover button, .tree:focus-within [aria-selected=true] button, .row [aria-pressed=true] { display: inline-flex; }

.gauge { display: grid; grid-template: auto clamp(14px, 5cqh - 8px, 34px) / 1fr auto auto; align-items: baseline; gap: 3px 10px; margin-bottom: 9px; }
.gauge small { color: var(--dim); font-size: 10.5px; }
.gauge b { min-width: 54px; font: 600 13px var(--mono); text-align: right; }
.gauge .chart { grid-column: span 3; align-self: stretch; border-radius: 4px; background: var(--well); }
.stall { color: var(--red); stroke: var(--red); }
dl { display: grid; grid-template-columns: auto 1fr; align-content: start; gap: 4px 12px; margin: 0; }
dt { color: var(--dim); } dd { margin: 0; text-align: right; }
.keys { gap: 7px 8px; } .keys dd { text-align: left; }
.fields { display: grid; grid-template-columns: 1fr 1fr; gap: 9px 10px; }
.fields:disabled { opacity: .5; }
.fields label { display: grid; flex: 1; gap: 3px; color: var(--dim); font-size: 11px; }
.field { display: flex; align-items: end; gap: 2px; }
.export { display: flex; align-items: center; justify-content: space-between; gap: 12px; margin-top: 14px; color: var(--dim); }
`;

const NOTICES = /* css */ `
.notices { grid-area: notices; display: flex; flex-direction: column; align-items: start; justify-content: end; gap: 8px; min-height: 0; }
.notices .card { display: flex; flex: none; align-items: center; gap: 12px; max-width: min(560px, 100%); min-height: 36px; padding: 3px 4px 3px 13px; }
.task { width: 380px; }
.task span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.task progress { min-width: 80px; margin-right: 9px; }
.notices .notice { flex: 0 1 auto; align-items: start; overflow: auto; box-shadow: inset 3px 0 var(--tone), 0 6px 24px #0005; }
.notice > div { padding: 6px 0 6px 2px; }
.notice b { color: var(--tone); font-weight: 600; }
.notice p { margin: 2px 0 0; overflow-wrap: anywhere; white-space: pre-wrap; }
.notice summary { margin-top: 4px; color: var(--dim); cursor: pointer; }
.notice pre { margin: 4px 0 0; overflow: auto; color: var(--dim); font: 11px/1.5 var(--mono); }
.error { --tone: var(--red); } .warning { --tone: var(--amber); } .success { --tone: var(--accent); }
.before { --trail: var(--pink); } .after { --trail: var(--accent); }
.legend span::before { content: ''; display: inline-block; width: 18px; margin-right: 6px; border-top: 3px solid var(--trail); vertical-align: middle; }
.legend .before::before { border-top-style: dotted; }
.trails { position: absolute; fill: none; }
.trails.map { top: 12px; left: 12px; width: 200px; height: 200px; border-radius: 12px; background: #11141df2; }
.trails .halo { stroke: #11141d8c; stroke-width: 6; }
.trails .path { stroke: var(--trail); stroke-width: 3; }
.trails .before .path { stroke-dasharray: 1 6; stroke-width: 4; }
.trails .here { stroke: var(--trail); stroke-width: 12; }
`;

const SMALL = /* css */ `
@container (max-width: 800px) {
  .panel { --gutter: 76px; --margin: 6px; gap: 6px; }
  .speeds { display: none; }
  .bar .speed { display: block; flex: none; margin-right: 3px; appearance: none; }
  .side { width: 270px; }
}
@container (max-width: 600px) {
  .panel { grid-template: 'notices' minmax(0, 1fr) 'side' auto 'dock' auto / minmax(0, 1fr); }
  .side { width: auto; height: 36cqh; }
  .dock { padding-inline: 8px; }
  .bar { flex-wrap: wrap; gap: 0; }
  .clock { min-width: 0; margin-inline: 4px; }
  .clock b { font-size: 12px; }
  .clock span, .mode, .take-over span { display: none; }
  button.take-over { padding: 0 5px; }
}
@container (max-height: 480px) {
  .dock { padding-block: 4px 7px; }
  .lanes { gap: 1px; }
  .lane-axis, .lane-key { height: 11px; }
  .lane-axis .label, .lane-key .label { font-size: 9.5px; line-height: 11px; }
}
@container (max-height: 480px) and (min-width: 601px) {
  .side { height: 100%; }
}
`;

/** A function, so that a bundle which never opens the panel drops the text. */
export const panelStyles = (): string => [FRAME, CONTROLS, SCRUBBER, SIDE, NOTICES, SMALL].join('');
