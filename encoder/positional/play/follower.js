// Follows a strategy in the reader's browser, as `Explorer` asks. A strategy answers far more plays than a page
// could list, so this does what cursor.cpp and follower.cpp do, and cursor.hpp says why it works. The browser
// tests compare the two. The file is one expression, which the page puts into a list.
(game) => {
  const cells = game.names.map((name, cell) => cell);
  const other = (player) => (player === 'X' ? 'O' : 'X');
  const letter = (player) => (game.swapped ? other(player) : player);
  const called = (player) => game.players[player];
  const loser = other(game.winner);
  const through = (sets, cell) => sets.filter((set) => set.includes(cell));
  const afterO = (sets, cell) => sets.filter((set) => !set.includes(cell));
  const afterX = (sets, cell) => sets.map((set) => set.filter((one) => one !== cell));
  const best = (choices, worth) => choices.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  const freeParts = (sets, position, stopper) => sets
      .filter((set) => set.every((cell) => position[cell] !== stopper))
      .map((set) => set.filter((cell) => position[cell] === '.'));
  const liveLines = (player, position, stones = null) =>
    freeParts(game.lines[player], position, other(player)).filter((free) => stones === null || free.length <= stones);
  const weights = (sets, weigh) => {
    const sums = new Map();
    for (const set of sets) for (const cell of set) sums.set(cell, (sums.get(cell) ?? 0) + weigh(set.length));
    return sums;
  };

  // A block is a small game, which is solved here. O is to move.
  const blockAround = (sets, cell) => {
    const reached = new Set([cell]);
    for (const one of reached) for (const set of through(sets, one)) set.forEach((next) => reached.add(next));
    return sets.filter((set) => reached.has(set[0]));
  };
  const byDanger = (sets) => [...weights(sets, (size) => 2 ** -size)].sort((a, b) => b[1] - a[1]).map(([cell]) => cell);
  const solved = new Map();
  const savingMove = (sets) => {
    const key = sets.join(' ');
    if (!solved.has(key)) {
      const forced = sets.find((set) => set.length === 1);
      solved.set(key, (forced ?? byDanger(sets)).find((cell) => isSafe(afterO(sets, cell))));
    }
    return solved.get(key);
  };
  const isSafe = (sets) => {
    if (sets.some((set) => set.length === 1)) return false;
    if (sets.reduce((sum, set) => sum + 2 ** -set.length, 0) < 0.5) return true;
    return byDanger(sets).every((cell) => savingMove(blockAround(sets, cell).map((set) => set.filter((one) => one !== cell))) !== undefined);
  };

  // The winner plays in an imagined position, and `real` maps its cells to those of the board.
  class Cursor {
    constructor() {
      this.position = [...game.start];
      this.stones = game.stones;
      this.real = [...cells];
      this.rule = 'branch';
      this.answers = [];
      this.due = [];
      this.pairs = [];
      this.promises = [];
      this.note = '';
      this.takeUpMoves(game.nodes[0]);
      if (game.nodes[0].link) this.enter(game.nodes[0].link);
    }

    live() { return liveLines('X', this.position, this.stones); }

    imagine(cell, stone) {
      this.position[cell] = stone;
      if (stone === 'X' && this.stones) --this.stones;
    }

    enter(link) {
      for (let next = [link]; next;) next = this.step(...next);
    }

    // Returns the arguments of the next step, if the node leaves the rest to another.
    step([number, symmetry], left) {
      const node = game.nodes[number];
      this.rule = node.rule;
      this.answers = [];
      this.note = node.note ?? '';
      if (symmetry && node.rule !== 'potential') {
        const [position, real] = [[...this.position], [...this.real]];
        game.symmetries[symmetry].forEach((image, cell) => {
          this.position[image] = position[cell];
          this.real[image] = real[cell];
        });
      }
      if (node.position) [this.position, this.stones] = [[...node.position], node.stones ?? null];
      if (node.rule === 'branch') this.takeUpMoves(node);
      const rest = node.rule === 'pairs' ? this.takeUpPairs(node) : null;
      if (node.rule === 'sets') this.promise(node.sets ?? []);
      if (node.rule === 'potential') this.promise(left ?? this.live());
      (node.threats ?? []).forEach((cell, index) => {
        if ((index % 2 === 0) === (game.winner === 'X')) this.due.push(this.real[cell]);
      });
      return node.link ? [node.link, rest] : null;
    }

    takeUpMoves(node) {
      this.answers = node.answers ?? [];
      if (node.move === undefined) return;
      this.due.push(this.real[node.move]);
      this.imagine(node.move, game.winner);
    }

    takeUpPairs(node) {
      let left = node.link ? this.live() : [];
      (node.pairs ?? []).forEach(([a, b], index) => {
        if (this.position[a] !== '.' || this.position[b] !== '.') return;
        const label = node.labels?.every((one) => one.length <= 2) ? node.labels[index] : `${this.pairs.length + 1}`;
        this.pairs.push({ends: [this.real[a], this.real[b]], label});
        this.position[a] = this.position[b] = 'X';
        left = left.filter((line) => !line.includes(a) || !line.includes(b));
      });
      return left;
    }

    promise(sets) {
      for (const set of freeParts(sets, this.position, 'O')) this.promises.push(set.map((cell) => this.real[cell]));
    }

    // Undefined where any move will do.
    replyTo(move) {
      const pair = this.pairs.find(({ends}) => ends.includes(move));
      if (pair) return pair.ends.find((cell) => cell !== move);
      if (this.rule === 'branch') return this.replyByAnswers(move);
      return this.rule === 'threats' ? this.due.shift() : this.replyByPromises(move);
    }

    answeredFor(imagined) {
      const answered = this.answers.flatMap(([moves]) => moves);
      if (answered.includes(imagined)) return imagined;
      const onAll = (lines) => (lines.length ? answered.find((cell) => lines.every((line) => line.includes(cell))) : undefined);
      const ofX = through(this.live(), imagined);
      return onAll([...through(liveLines('O', this.position), imagined), ...ofX]) ?? onAll(ofX);
    }

    replyByAnswers(move) {
      if (!this.answers.length) return undefined;
      const made = this.real.indexOf(move);
      let imagined = this.answeredFor(made);
      if (imagined !== undefined) [this.real[made], this.real[imagined]] = [this.real[imagined], move];
      else if (game.winner === 'O') return undefined;
      else imagined = this.answers[0][0][0];
      const [, link, reply] = this.answers.find(([moves]) => moves.includes(imagined));
      this.imagine(imagined, loser);
      if (reply !== null) {
        this.due.push(this.real[reply]);
        this.imagine(reply, 'O');
      }
      this.enter(link);
      return this.due.shift();
    }

    replyByPromises(move) {
      const left = (sets) => afterX(sets, move).filter((set) => set.length);
      const atStake = left(this.rule === 'sets' ? blockAround(this.promises, move) : this.promises);
      this.promises = left(this.promises);
      if (!atStake.length) return undefined;
      const sums = weights(atStake, (size) => 2 ** -Math.min(40, size));
      const heaviest = best(cells, (cell) => sums.get(cell) ?? 0);
      return (this.rule === 'sets' ? savingMove(atStake) : undefined) ?? heaviest;
    }

    explanation() {
      const name = called(game.winner);
      const parts = [this.note];
      if (this.pairs.length) parts.push(`${name} answers a labelled cell with its partner.`);
      if (this.rule === 'sets') parts.push(`${name} answers inside the block that you play in.`);
      if (this.rule === 'potential') parts.push(`${name} keeps the Erdős–Selfridge potential low.`);
      return parts.filter(Boolean).join(' ');
    }
  }

  return (choices) => {
    const position = [...game.start];
    const moves = [];
    const cursor = new Cursor();
    const mover = () => (moves.length % 2 === 0 ? game.first : other(game.first));
    const lineOf = (player) => game.lines[player].find((line) => line.every((cell) => position[cell] === player));
    const isFull = () => !position.slice(0, game.shown).includes('.');
    const isOver = () => moves.length === game.limit || isFull() || lineOf('X') || lineOf('O');
    const isLegal = (cell) => position[cell] === '.' && (moves.length > 0 || !game.openings.length || game.openings.includes(cell));
    const put = (cell) => {
      position[cell] = mover();
      moves.push(cell);
    };
    const spareMove = () => {
      if (game.sparesFirstCell) return cells.find(isLegal);
      const stones = game.limit === null ? null : Math.floor((game.limit - moves.length + (mover() === 'X' ? 1 : 0)) / 2);
      const sums = weights([...liveLines('X', position, stones), ...liveLines('O', position)], (size) => (size === 1 ? 1e5 : 1 / 3 ** size));
      return best(cells.filter(isLegal), (cell) => sums.get(cell) ?? 0);
    };
    const respond = (ask) => {
      if (isOver()) return;
      const wanted = liveLines(game.winner, position).find((free) => free.length === 1 && isLegal(free[0]))?.[0] ?? ask();
      if (wanted !== undefined) cursor.promises = afterO(cursor.promises, wanted);
      put(isLegal(wanted) ? wanted : spareMove());
      cursor.promises = afterO(cursor.promises, moves.at(-1));
    };
    if (mover() === game.winner) respond(() => cursor.due.shift());
    for (const cell of choices) {
      put(cell);
      respond(() => cursor.replyTo(cell));
    }

    const owner = ['X', 'O'].find(lineOf);
    const ending = () => {
      if (owner) return `${called(owner)} wins, with the line ${lineOf(owner).map((cell) => game.names[cell]).join(' ')}.`;
      if (!isFull()) return 'The limit of moves is reached, and nobody has a line.';
      if (game.ordinary) return 'The board is full, and nobody has a line: a draw.';
      return `The board is full, and ${called('O')} has blocked every line.`;
    };
    const last = moves.at(-1);
    const reply = last === undefined ? '' : `${called(game.winner)} takes ${game.names[last]}${last < game.shown ? '' : ', outside the window'}. `;
    return {
      stones: cells.filter((cell) => cell < game.shown && position[cell] !== '.').map((cell) => (
        {cell, dark: letter(position[cell]) === 'X', name: letter(position[cell]), move: moves.indexOf(cell) + 1})),
      labels: new Map(cursor.pairs.filter(({label}) => label.length <= 2).flatMap(({ends, label}) => ends.map((cell) => [cell, label]))),
      marked: owner ? lineOf(owner) : [],
      legal: isOver() ? [] : cells.filter((cell) => cell < game.shown && isLegal(cell)),
      moves: moves.map((cell) => `${called(position[cell])} on ${game.names[cell]}`),
      status: isOver() ? ending() : `${reply}Your move, as ${called(loser)}. ${cursor.explanation()}`,
    };
  };
}
