// The style sheet and the script of a report. Without the script, and in print, a play shows its last board
// with the moves numbered.
#pragma once

namespace pairproof {

inline constexpr const char* page_style = R"css(
body { font: 16px/1.5 system-ui, sans-serif; color: #1c1c1c; background: #fff; max-width: 62rem;
       margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: .3rem; } h2 { margin-top: 2.5rem; border-top: 2px solid; padding-top: 1rem; }
h1, h2, h3, h4 { line-height: 1.2; break-after: avoid; } h4 { margin: 0 0 .4rem; }
pre { white-space: pre-wrap; background: #f4f3ef; padding: .7rem; font-size: .85rem; }
small, figcaption { display: block; font-size: .88rem; color: #444; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .35rem .7rem .35rem 0; border-bottom: 1px solid #ddd; }
th, td:nth-child(-n+2) { overflow-wrap: break-word; } tr, figure, .card { break-inside: avoid; }
figure { margin: 0 0 1rem; } svg { max-width: 100%; height: auto; display: block; }
.row { display: flex; flex-wrap: wrap; gap: .8rem 1.2rem; align-items: flex-start; }
.pairs { display: flex; flex-wrap: wrap; gap: .3rem; max-width: 33.5rem; }
.card { width: 13.5rem; } .card .pairs svg { width: 6.5rem; } .card > p { margin: .3rem 0; font-size: .88rem; }
.children { flex: 1 1 28.5rem; border-left: 3px solid #bbb; padding-left: .7rem; } .family { flex-basis: 100%; }
.verdict { font-weight: 700; white-space: nowrap; } .proved { color: #11632c; } .refuted { color: #b3170b; }
.summary { font-size: 1.15rem; border: 2px solid; padding: .6rem .9rem; }
.cell { fill: #fff; stroke: #999; } .marked { fill: #fff3c4; stroke: #222; stroke-width: 2.5; }
.tint0 { fill: #d5e6f7; } .tint1 { fill: #fbdcc4; } .tint2 { fill: #d6eccd; } .tint3 { fill: #e8d9f2; }
.tint4 { fill: #f7f0bd; } .tint5 { fill: #cdeeea; } .tint6 { fill: #f6d3de; } .heading { font-size: 20px; fill: #555; }
.set { fill: none; stroke: #2f6fb0; stroke-opacity: .35; stroke-width: 9; stroke-linecap: round; stroke-linejoin: round; }
.line { stroke: #d99a2b; stroke-width: 4; stroke-linecap: round; }
.light, .dark, .hole { stroke: #222; stroke-width: 1.5; } .light { fill: #ecd9b4; } .dark { fill: #4a3320; }
.tile { stroke: none; } .hole { fill: #fff; } .flag { stroke: #222; stroke-width: 4; }
text { text-anchor: middle; fill: #1c1c1c; } .name { font: italic 13px Georgia, serif; }
.name, .corner { stroke: #fff; stroke-width: 3; paint-order: stroke; } output { white-space: nowrap; }
.label { font-size: 25px; } .inverse { fill: #fff; } .corner { font-size: 10px; text-anchor: start; }
.play ol { columns: 2 9rem; margin: 0; flex: 1 1 16rem; max-width: 28rem; } .play .now { font-weight: 700; }
.play li { margin-right: 1.5rem; } button { font: inherit; padding: .35rem .8rem; margin: .5rem .3rem 0 0; }
@media screen { .later { opacity: .25; } g.later, .unfinished .line { display: none; }
                .unfinished .marked { fill: #fff; stroke: #999; stroke-width: 1; } }
@media (max-width: 34rem) { .card { width: 9.6rem; } .card .pairs svg { width: 4.6rem; } thead { display: none; }
                            tr { display: block; border-bottom: 1px solid #ddd; padding: .4rem 0; }
                            td { display: inline-block; border: 0; padding: 0 .6rem 0 0; } }
@media print { body { font-size: 10pt; } .controls { display: none; } .card { width: 10rem; }
               .card .pairs svg { width: 4.8rem; } }
)css";

inline constexpr const char* page_script = R"js(
for (const play of document.querySelectorAll('.play')) {
  const moves = play.querySelectorAll('li').length;
  const controls = play.appendChild(document.createElement('div'));
  const counter = document.createElement('output');
  let shown = moves;
  const show = (move) => {
    shown = Math.max(0, Math.min(moves, move));
    for (const item of play.querySelectorAll('[data-move]')) {
      item.classList.toggle('later', Number(item.dataset.move) > shown);
      item.classList.toggle('now', Number(item.dataset.move) === shown);
    }
    play.classList.toggle('unfinished', shown < moves);
    counter.textContent = `move ${shown} of ${moves}`;
  };
  for (const [label, step] of [['Start', -moves], ['Back', -1], ['Next', 1], ['End', moves]]) {
    const button = controls.appendChild(document.createElement('button'));
    button.textContent = label;
    button.addEventListener('click', () => show(shown + step));
  }
  controls.className = 'controls';
  controls.append(counter);
  show(moves);
}
)js";

}  // namespace pairproof
