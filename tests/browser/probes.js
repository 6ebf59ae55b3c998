// Measures a report in the browser. Each list of faults is empty for a good page.
window.probes = (() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const textNodes = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes.filter((node) => node.data.trim() && node.parentElement.getClientRects().length);
  };
  const box = (element) => element.getBoundingClientRect();
  const luminance = (colour) => colour.match(/[\d.]+/g).slice(0, 3)
      .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
      .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0);
  const background = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === 'rgba(0, 0, 0, 0)' ? background(element.parentElement) : colour;
  };

  const smallText = () => textNodes().filter(({parentElement: element}) => (
    parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1) < 11)).map((node) => node.data);

  const faintText = () => textNodes().filter(({parentElement: element}) => {
    const isOnPage = !element.closest('svg') || element.matches('.heading');
    const style = getComputedStyle(element);
    const [ink, paper] = [element.closest('svg') ? style.fill : style.color, background(element)];
    return isOnPage && Math.abs(Math.log((luminance(ink) + 0.05) / (luminance(paper) + 0.05))) < Math.log(4.5);
  }).map((node) => node.data);

  const brokenNumbers = () => textNodes().filter((node) => !node.parentElement.closest('svg, .command')).flatMap((node) => (
    [...node.data.matchAll(/\d[\d.,/]*\d%?/g)].filter((number) => {
      const range = new Range();
      range.setStart(node, number.index);
      range.setEnd(node, number.index + number[0].length);
      return new Set([...range.getClientRects()].filter((part) => part.width).map((part) => part.top)).size > 1;
    }).map((number) => number[0])));

  // The box of a text is higher than its ink, so two lines may share a little of it.
  const overprints = () => all('svg').flatMap((svg) => {
    const texts = all('text', svg).filter((text) => text.textContent).map((text) => ({text: text.textContent, at: box(text)}));
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
                           Math.abs(a.top + a.bottom - b.top - b.bottom) < 0.7 * (a.height + b.height);
    const frame = box(svg);
    return texts.filter(({at}, index) => at.left < frame.left - 2 || at.right > frame.right + 2 ||
                                         texts.slice(0, index).some((other) => meet(at, other.at))).map(({text}) => text);
  });

  const spills = () => all('body, td, .card, li, p').filter((one) => one.clientWidth && one.scrollWidth > one.clientWidth + 1)
      .map((one) => one.innerText.slice(0, 60));

  const badLinks = () => [
    ...all('a').filter((link) => !document.getElementById(link.getAttribute('href').slice(1))).map((link) => link.href),
    ...all('[id]').filter((one) => document.getElementById(one.id) !== one).map((one) => one.id)];

  // A board without headings names each of its cells.
  const unlabelledBoards = () => all('.board svg').filter((svg) => !svg.querySelector('.heading, .note')).map((svg) => svg.ariaLabel);

  // Whether the stones and the marked cells bear out what the page says of a reply. It may lie outside a window.
  const reasonFits = ({lines, names, winner}, {reason, words, move, reply, marked, stones}) => {
    const [own, yours] = stones[move] === 'X' ? ['O', 'X'] : ['X', 'O'];
    const isMarked = (cell) => marked.includes(cell) || cell >= stones.length;
    const isLineOf = (player) => lines[player].some((line) => line.length === marked.length && line.every(isMarked));
    const held = (stone) => marked.filter((cell) => stones[cell] === stone).length;
    const isAnswer = isMarked(move) && isMarked(reply);
    return words.includes(names[reply]) && {
      pair: () => isAnswer && marked.length <= 2 && /other cell of (the )?pair/.test(words),
      block: () => isAnswer && marked.length > 2 && /answers inside (the )?(block|set)/.test(words),
      count: () => isMarked(reply) && held(own) === 1 && words.includes('heaviest'),
      threat: () => isMarked(reply) && isLineOf(winner) && held(own) === marked.length - 1 && held('.') === 1,
      parry: () => isMarked(reply) && isLineOf(winner === 'X' ? 'O' : 'X') && held(yours) === marked.length - 1,
      win: () => isMarked(reply) && isLineOf(winner) && held(own) === marked.length,
      spare: () => words.includes('a spare cell') && words.includes('No answer was needed'),
      case: () => /answer to|Diagram \d+ applies/.test(words),
    }[reason]();
  };

  // Whether nothing covers the middle of an element, and it is on the screen.
  const isInView = (element) => {
    const {x, y, width, height} = box(element);
    return document.elementsFromPoint(x + width / 2, y + height / 2).slice(0, 1).some((top) => element.contains(top) || top === element.parentNode);
  };

  // Plays the explorer by clicks, from one opening, and judges by the stones that it shows. In a careful play the
  // reader completes lines, blocks them and builds on them.
  const playOut = (figure, opening, random, care) => {
    const game = JSON.parse(figure.querySelector('script').textContent);
    const {lines, names} = game;
    const spots = all('.spot', figure).sort((a, b) => a.dataset.cell - b.dataset.cell);
    const click = (element) => element.dispatchEvent(new MouseEvent('click'));
    const owners = () => spots.map((spot) => (spot.matches('.by-dark') ? 'X' : spot.matches('.by-light') ? 'O' : '.'));
    const freeCells = () => spots.flatMap((spot, cell) => (spot.matches('.free') ? [cell] : []));
    const everyLine = [...lines.X, ...lines.O];
    const choose = (free) => {
      const stones = owners();
      const worth = spots.map(() => random() / 1e6);
      for (const line of random() < care ? everyLine : []) {
        const held = line.map((cell) => stones[cell]).filter((stone) => stone !== '.');
        if (new Set(held).size < 2) for (const cell of line) worth[cell] += 4 ** (held.length - line.length) * (1 + random());
      }
      return free.reduce((a, b) => (worth[b] > worth[a] ? b : a));
    };
    click(figure.querySelector('button'));
    const chosen = [];
    const replies = [];
    const status = figure.querySelector('[role=status]');
    const moves = () => all('li', figure).map((item) => item.textContent.slice('X on '.length));
    for (let free = freeCells(); free.length; free = freeCells()) {
      chosen.push(chosen.length ? choose(free) : free[opening % free.length]);
      click(spots[chosen.at(-1)]);
      const [move, reply, stones] = [chosen.at(-1), names.indexOf(moves().at(-1)), owners()];
      const marked = spots.flatMap((spot, cell) => (spot.matches('.meant') ? [cell] : []));
      const {textContent: words, dataset: {reason}} = status;
      if (reply !== move) replies.push({reason, words, fits: reasonFits(game, {reason, words, move, reply, marked, stones})});
    }
    const stones = owners();
    const hasLine = (player) => lines[game.swapped === (player === 'X') ? 'O' : 'X'].some((line) => line.every((cell) => stones[cell] === player));
    return {
      chosen: chosen.map((cell) => names[cell]),
      moves: moves(),
      replies,
      free: stones.filter((stone) => stone === '.').length,
      winners: ['X', 'O'].filter(hasLine).join(''),
      status: status.textContent,
    };
  };

  return {
    faults: () => Object.fromEntries(Object.entries(
        {smallText, faintText, brokenNumbers, overprints, spills, badLinks, unlabelledBoards})
        .map(([name, find]) => [name, find().slice(0, 10)]).filter(([, found]) => found.length)),
    brightness: () => luminance(background(document.body)),
    plays: (selector, count, seed) => {
      const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      return Array.from({length: count}, (_, index) => playOut(document.querySelector(selector), index, random, [1, 0.8, 0][index % 3]));
    },
    inView: (selector) => all(selector).some(isInView),
    labels: () => Object.fromEntries(all('.explorer .board .spot').map((spot) => spot.getAttribute('aria-label').split(', ').concat('').slice(0, 2))),
    place: (selector) => box(document.querySelector(selector)).toJSON(),
    count: (selector) => all(selector).filter((one) => box(one).width).length,
    text: (selector) => document.querySelector(selector).textContent,
    scrollTo: (selector) => document.querySelector(selector).scrollIntoView(),
  };
})()
