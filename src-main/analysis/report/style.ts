export const STYLE = `
:root { color-scheme: dark; --muted: #9db0ac; --line: #263638; --gold: #f3bb45; --bad: #ff9484; --good: #6fe0a8 }
body { max-width: 860px; margin: 0 auto; padding: 24px 14px; background: #0d1517; color: #eef3f1;
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0 } h2 { margin: 28px 0 8px; font-size: 18px } h3 { margin: 14px 0 6px; font-size: 13px; color: var(--muted) }
a { color: var(--gold) } small, .muted, thead { color: var(--muted) }
#faces { position: absolute; width: 0; height: 0; overflow: hidden }
.tile { width: 22px; height: 30px; margin-right: 1px; border-radius: 3px; background: #fbf7ea; vertical-align: middle;
  box-shadow: inset 0 -2px #d9962b }
.hand .tile { width: clamp(20px, 5.4vw, 38px); height: auto; aspect-ratio: 3 / 4 }
.group { display: inline-block; margin: 2px 8px 2px 0 }
.tile.tsumogiri { filter: brightness(.75) } .tile.riichi { outline: 2px solid var(--bad); outline-offset: -1px }
details { margin: 8px 0; padding: 10px 14px; border: 1px solid var(--line); border-radius: 12px; background: #121f21 }
details.inaccuracy { border-color: #8a6d2c } details.mistake { border-color: #9b5548 }
summary { font-weight: 600; cursor: pointer }
#all:not(:checked) ~ section :is(details.best, details.close), #all:not(:checked) ~ section.clean { display: none }
.scrolls { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 4px 6px; border-bottom: 1px solid var(--line); font-weight: inherit; text-align: right; white-space: nowrap }
th:first-child, .rivers td { text-align: left } .rivers :is(th, td) { white-space: normal } .rivers th { width: 24% }
.choices tbody tr:first-child td:last-child { color: var(--good); font-weight: 700 }
tr.played { background: #ffffff12 }
.danger { display: flex; flex-wrap: wrap; gap: 6px; font-size: 12px } .danger span { display: grid; justify-items: center }
`;
