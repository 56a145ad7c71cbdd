export const REPORT_STYLE = `
:root { color-scheme: dark; --page: #0e1119; --card: #171b27; --edge: #272d3f; --text: #e6e9f2; --dim: #98a1b8;
  --good: #5fdca0; --bad: #ff7285; --link: #8db4ff }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 1080px; margin: auto; padding: 36px 20px 60px; display: grid; gap: 18px; grid-template-columns: minmax(0, 1fr) }
h1, h2, h3, p, figure, dl, dd, ul, pre { margin: 0; padding: 0 }
h1 { font-size: 30px; letter-spacing: -0.02em }
h2, dt, th, .over { color: var(--dim); font-size: 12px; font-weight: 600; letter-spacing: 0.07em; text-transform: uppercase; text-align: left }
h3 { font-size: 17px }
a { color: var(--link) }
small, figcaption, .note { color: var(--dim); font-size: 13px; font-weight: 400 }
header, .row { display: flex; gap: 8px 12px; align-items: center; flex-wrap: wrap }
header { justify-content: space-between }
.good { --tone: var(--good) } .bad { --tone: var(--bad) } .start { --tone: #fff }
.pill { color: var(--tone); background: color-mix(in srgb, var(--tone) 14%, transparent); border-radius: 99px; padding: 2px 11px; font-size: 13px; font-weight: 600 }
header .pill { font-size: 16px; padding: 7px 18px }
.card, dl div { background: var(--card); border: 1px solid var(--edge); border-radius: 12px; padding: 16px 18px }
.card, .stack { display: grid; gap: 12px; align-content: start; grid-template-columns: minmax(0, 1fr) }
.stack { gap: 18px }
.card.bad { border-left: 3px solid var(--bad) }
dl { display: grid; gap: 18px; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)) }
dd { font-size: 25px; font-weight: 600 }
.columns { display: grid; gap: 18px; grid-template-columns: 4fr 3fr; align-items: start }
@media (max-width: 760px) { .columns { grid-template-columns: minmax(0, 1fr) } }
li { display: grid; grid-template-columns: 22px 1fr; padding: 7px 0; border-top: 1px solid var(--edge) }
li b { color: var(--tone) } li small { display: block }
pre, td { font: 13px/1.5 ui-monospace, monospace }
pre { background: var(--page); border-radius: 8px; padding: 10px 12px; white-space: pre-wrap }
table { border-collapse: collapse } th:first-child { width: 96px } td { border-top: 1px solid var(--edge); padding: 4px 0 }
svg { display: block; width: 100% } svg text { text-anchor: middle; font-size: 13px }
.floor { fill: var(--page) } .ticks { fill: var(--dim) } .end text { text-anchor: end }
.mark { pointer-events: none; font-weight: 700; fill: var(--page) } .mark circle { fill: var(--tone); stroke: var(--page); stroke-width: 2.5 }
.area { fill: var(--link); opacity: 0.14 } .line { fill: none; stroke: var(--link); stroke-width: 2; stroke-linejoin: round }
.scale { display: flex; gap: 8px; align-items: center } .scale i { width: 110px; height: 8px; border-radius: 4px }
`;
