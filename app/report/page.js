// The script of a report: plays to step through, strategies to explore, and the theme. Without it, and in
// print, a play shows its last board with the moves numbered. `followers` is defined before it.
/* global followers */

const make = (parent, tag, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
const addControls = (figure) => make(figure.querySelector('.stage'), 'div', {className: 'controls'});
const isPlain = (key) => !(key.altKey || key.ctrlKey || key.metaKey || key.shiftKey);
// Only the list scrolls, and never the page.
const reveal = (list, item) => {
  list.scrollTop = item ? Math.min(Math.max(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight), item.offsetTop) : 0;
};

const steppers = new Map();
for (const play of document.querySelectorAll('.play')) {
  const items = [...play.querySelectorAll('li')];
  const controls = addControls(play);
  const steps = {Start: -items.length, Back: -1, Next: 1, End: items.length};
  const buttons = Object.entries(steps).map(([textContent, step]) => (
    {step, button: make(controls, 'button', {textContent, onclick: () => show(shown + step)})}));
  const counter = make(controls, 'output');
  let shown = items.length;
  const show = (move) => {
    shown = Math.max(0, Math.min(items.length, move));
    for (const part of play.querySelectorAll('[data-move]')) {
      part.classList.toggle('later', Number(part.dataset.move) > shown);
      part.classList.toggle('now', Number(part.dataset.move) === shown);
    }
    for (const {step, button} of buttons) button.setAttribute('aria-disabled', shown === (step < 0 ? 0 : items.length));
    counter.textContent = `${shown} of ${items.length}`;
    if (steppers.has(play)) reveal(items[0].parentNode, items[shown - 1]);
  };
  items.forEach((item, index) => {
    item.tabIndex = -1;
    item.onclick = () => show(index + 1);
  });
  play.tabIndex = 0;
  show(shown);
  steppers.set(play, (step) => show(shown + step));
}

// The keys go to the play that has the focus, or else to the one that shows most of itself.
document.addEventListener('keydown', (key) => {
  if (key.defaultPrevented || !isPlain(key)) return;
  const visible = (play) => {
    const box = play.querySelector('.stage').getBoundingClientRect();
    return Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
  };
  const inSight = [...steppers.keys()].filter((play) => visible(play) > 0).sort((a, b) => visible(b) - visible(a));
  const focused = inSight.find((play) => play.contains(document.activeElement));
  const step = {ArrowLeft: -1, ArrowRight: 1, ...(focused && {Home: -Infinity, End: Infinity})}[key.key];
  if (!step || !inSight.length) return;
  steppers.get(focused ?? inSight[0])(step);
  key.preventDefault();
});

for (const figure of document.querySelectorAll('.explorer')) {
  const follow = followers[figure.dataset.follower](JSON.parse(figure.querySelector('script').textContent));
  const spots = [...figure.querySelectorAll('.spot')];
  const cellOf = (spot) => Number(spot.dataset.cell);
  const edges = figure.querySelectorAll('.cell-edge');  // by cell, if the cells are the edges of a graph
  const list = figure.querySelector('ol');
  const controls = addControls(figure);
  const keepOnly = (count) => show(choices.slice(0, count));
  const buttons = [make(controls, 'button', {textContent: 'Start again', onclick: () => keepOnly(0)}),
                   make(controls, 'button', {textContent: 'Take back', onclick: () => keepOnly(-1)})];
  const opening = follow([]).moves.length;
  let choices = [];
  let view;
  const show = (chosen) => {
    choices = chosen;
    view = follow(choices);
    const stones = new Map(view.stones.map((stone) => [stone.cell, stone]));
    for (const spot of spots) {
      const cell = cellOf(spot);
      const stone = stones.get(cell);
      const room = spot.querySelector('.stone').getAttribute('r') / 4.5;  // in letters
      const inscription = () => [`${stone.name}${stone.move || ''}`, `${stone.move}`].find((text) => text.length <= room) ?? stone.name;
      const classes = ['spot', stone && (stone.dark ? 'by-dark' : 'by-light'), view.legal.includes(cell) && 'free',
                       view.marked.includes(cell) && 'won', stone?.move > 0 && stone.move === view.moves.length && 'last'];
      spot.setAttribute('class', classes.filter(Boolean).join(' '));
      spot.setAttribute('aria-disabled', !view.legal.includes(cell));
      spot.lastChild.textContent = stone ? inscription() : view.labels.get(cell) ?? '';
      edges[cell]?.setAttribute('class', stone ? `cell-edge ${stone.dark ? 'dark' : 'light'}-edge` : 'cell-edge');
    }
    figure.querySelector('[role=status]').textContent = view.status;
    list.replaceChildren();
    view.moves.forEach((textContent, index) => (
      make(list, 'li', {textContent, tabIndex: -1, onclick: () => keepOnly(Math.floor((index + 2 - opening) / 2))})));
    reveal(list, list.lastChild);
    for (const button of buttons) button.setAttribute('aria-disabled', !choices.length);
  };
  const choose = (cell) => view.legal.includes(cell) && show([...choices, cell]);
  // The nearest spot that way, rather straight than aside. From the last row of a layer it is in the next layer.
  const below = (index, way) => {
    const offset = (spot, axis) => spot.lastChild.getAttribute(axis) - spots[index].lastChild.getAttribute(axis);
    const distance = (spot) => Math.abs(offset(spot, 'y')) + 2 * Math.abs(offset(spot, 'x'));
    const inTurn = way > 0 ? spots : [...spots].reverse();
    const near = inTurn.filter((spot) => spot.parentNode === spots[index].parentNode && offset(spot, 'y') * way > 0);
    return near.sort((a, b) => distance(a) - distance(b))[0] ??
           inTurn.slice(inTurn.indexOf(spots[index]) + 1).find((spot) => offset(spot, 'x') === 0);
  };
  spots.forEach((spot, index) => {
    const cell = cellOf(spot);
    spot.tabIndex = index === 0 ? 0 : -1;
    spot.addEventListener('click', () => choose(cell));
    spot.addEventListener('keydown', (key) => {
      const goTo = (next) => {
        if (!next) return;
        for (const one of spots) one.tabIndex = one === next ? 0 : -1;
        next.focus({preventScroll: true});
        next.scrollIntoView({block: 'nearest', inline: 'nearest'});
      };
      const action = {
        ArrowLeft: () => goTo(spots[index - 1]), ArrowRight: () => goTo(spots[index + 1]),
        ArrowUp: () => goTo(below(index, -1)), ArrowDown: () => goTo(below(index, 1)),
        Enter: () => choose(cell), ' ': () => choose(cell), Backspace: () => keepOnly(-1)}[key.key];
      if (!action || !isPlain(key)) return;
      action();
      key.preventDefault();
    });
  });
  figure.hidden = false;
  show([]);
}

// The page follows the system's theme until the reader chooses.
const theme = make(document.body, 'button', {className: 'theme', title: 'Change the theme'});
const systemTheme = matchMedia('(prefers-color-scheme: dark)');
const rootClasses = document.documentElement.classList;
const isNight = () => rootClasses.contains('night') || (systemTheme.matches && !rootClasses.contains('day'));
const nameTheme = () => { theme.textContent = isNight() ? 'Light' : 'Dark'; };
theme.onclick = () => {
  document.documentElement.className = isNight() ? 'day' : 'night';
  nameTheme();
};
systemTheme.addEventListener('change', nameTheme);
document.body.prepend(theme);
nameTheme();
