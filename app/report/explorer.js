// The strategies of a report that the reader plays against. It follows page.js, and `followers` is defined before both.
/* global followers, make, addControls, isPlain, reveal */

// Scrolls the board as little as will show the spot. Returns whether it was in sight already.
const bringIntoSight = (board, spot) => {
  const [frame, box] = [board.getBoundingClientRect(), spot.getBoundingClientRect()];
  const shift = (from, to, start, size) => Math.min(from - start, Math.max(0, to - start - size));
  const [left, top] = [shift(box.left, box.right, frame.left, board.clientWidth), shift(box.top, box.bottom, frame.top, board.clientHeight)];
  board.scrollBy(Math.abs(left) < 1 ? 0 : left, Math.abs(top) < 1 ? 0 : top);
  return Math.abs(left) < 1 && Math.abs(top) < 1;
};

// A copy of the cells around a spot.
const detailAround = (spot) => {
  const side = 100;
  const copy = spot.ownerSVGElement.cloneNode(true);
  const stone = spot.querySelector('.stone');
  const corner = (centre, size) => Math.max(0, Math.min(size - side, centre.baseVal.value - side / 2));
  const {width, height} = copy.viewBox.baseVal;
  copy.setAttribute('viewBox', `${corner(stone.cx, width)} ${corner(stone.cy, height)} ${side} ${side}`);
  for (const one of [copy, ...copy.querySelectorAll('.spot')]) {
    for (const name of ['style', 'role', 'tabindex', 'aria-label', 'data-cell']) one.removeAttribute(name);
  }
  copy.setAttribute('aria-hidden', true);
  return copy;
};

for (const figure of document.querySelectorAll('.explorer')) {
  const follow = followers[figure.dataset.follower](JSON.parse(figure.querySelector('script').textContent));
  const spots = [...figure.querySelectorAll('.spot')];
  const cellOf = (spot) => Number(spot.dataset.cell);
  const edges = figure.querySelectorAll('.cell-edge');  // by cell, if the cells are the edges of a graph
  const names = new Map(spots.map((spot) => [spot, spot.getAttribute('aria-label')]));
  const [stage, board, news, status] = ['.stage', '.board', '.news', '[role=status]'].map((part) => figure.querySelector(part));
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
                       view.marked.includes(cell) && 'meant', stone?.move > 0 && stone.move === view.moves.length && 'last'];
      spot.setAttribute('class', classes.filter(Boolean).join(' '));
      spot.setAttribute('aria-disabled', !view.legal.includes(cell));
      const [label, tint] = view.labels.get(cell) ?? ['', 0];
      spot.lastChild.textContent = stone ? inscription() : label.length <= room + 1 ? label : '';
      spot.firstChild.setAttribute('class', tint ? `area tint${(tint - 1) % 7}` : 'area');
      spot.setAttribute('aria-label', [names.get(spot), stone?.name ?? (label && `labelled ${label}`)].filter(Boolean).join(', '));
      edges[cell]?.setAttribute('class', stone ? `cell-edge ${stone.dark ? 'dark' : 'light'}-edge` : 'cell-edge');
    }
    status.textContent = view.status;
    status.dataset.reason = view.reason;
    news.querySelector('svg')?.remove();
    list.replaceChildren();
    view.moves.forEach((textContent, index) => (
      make(list, 'li', {textContent, tabIndex: -1, onclick: () => keepOnly(Math.floor((index + 2 - opening) / 2))})));
    reveal(list, list.lastChild);
    for (const button of buttons) button.setAttribute('aria-disabled', !choices.length);
  };
  // The cursor stays in sight with the status. A reply too far from it is shown again beside the status.
  const keepInSight = (cursor) => {
    const reply = board.querySelector('.last');
    stage.scrollIntoView({block: 'nearest', inline: 'nearest'});
    if (reply) bringIntoSight(board, reply);
    bringIntoSight(board, cursor);
    const [left, top] = [board.scrollLeft, board.scrollTop];
    news.querySelector('svg')?.remove();
    if (reply && !bringIntoSight(board, reply)) news.append(detailAround(reply));
    board.scrollTo(left, top);
  };
  const choose = (spot) => {
    if (!view.legal.includes(cellOf(spot))) return;
    show([...choices, cellOf(spot)]);
    keepInSight(spot);
  };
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
    spot.tabIndex = index === 0 ? 0 : -1;
    spot.addEventListener('click', () => choose(spot));
    spot.addEventListener('keydown', (key) => {
      const goTo = (next) => {
        if (!next) return;
        for (const one of spots) one.tabIndex = one === next ? 0 : -1;
        next.focus({preventScroll: true});
        keepInSight(next);
      };
      const action = {
        ArrowLeft: () => goTo(spots[index - 1]), ArrowRight: () => goTo(spots[index + 1]),
        ArrowUp: () => goTo(below(index, -1)), ArrowDown: () => goTo(below(index, 1)),
        Enter: () => choose(spot), ' ': () => choose(spot), Backspace: () => keepOnly(-1)}[key.key];
      if (!action || !isPlain(key)) return;
      action();
      key.preventDefault();
    });
  });
  figure.hidden = false;
  show([]);
}
