// The script of a report: plays to step through, proofs that open, and the theme. Without it, and in
// print, a play shows its last board with the moves numbered.
/* exported addControls, isPlain, reveal */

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
  // The caption tells how the play ends, so before that it gives way to the move, and keeps its room.
  const caption = play.querySelector('figcaption');
  const whole = make(caption, 'div');
  whole.append(...[...caption.childNodes].slice(0, -1));
  const partial = make(caption, 'div');
  let shown = items.length;
  const show = (move) => {
    shown = Math.max(0, Math.min(items.length, move));
    for (const part of play.querySelectorAll('[data-move]')) {
      part.classList.toggle('later', Number(part.dataset.move) > shown);
      part.classList.toggle('now', Number(part.dataset.move) === shown);
    }
    for (const {step, button} of buttons) button.setAttribute('aria-disabled', shown === (step < 0 ? 0 : items.length));
    whole.style.visibility = shown === items.length ? '' : 'hidden';
    partial.textContent = shown === items.length ? '' : shown ? `After move ${shown}: ${items[shown - 1].textContent}.` : 'Before the first move.';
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

// In a large proof, a case gets its figure when it is opened.
for (const data of document.querySelectorAll('.proof > script')) {
  const pieces = JSON.parse(data.textContent);
  data.parentNode.addEventListener('toggle', ({target}) => {
    const place = target.querySelector(':scope > .case > [data-pieces]');
    if (place) place.outerHTML = place.dataset.pieces.split(' ').map((number) => pieces[number]).join('');
  }, true);
}
const openCase = () => {
  const target = document.getElementById(location.hash.slice(1));
  for (let outer = target?.closest('details'); outer; outer = outer.parentNode.closest('details')) outer.open = true;
  if (target?.matches('details')) target.scrollIntoView();
};
addEventListener('hashchange', openCase);
openCase();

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
