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
  const byDanger = (sets) => [...weights(sets, (size) => 2 ** -size)].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([cell]) => cell);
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

  // As the figures name them: a block of several sets has a letter, and any other a number.
  const namedBlocks = (sets) => {
    const blocks = [];
    const letters = [...game.letters];
    let large = 0;
    for (const set of sets) {
      if (blocks.some((block) => block.cells.includes(set[0]))) continue;
      const own = blockAround(sets, set[0]);
      const round = Math.floor(large / letters.length);
      const mark = own.length > 1 ? [letters[large % letters.length] + (round ? round + 1 : ''), ++large] : [`${blocks.length - large + 1}`, 0];
      const noun = own.length > 1 ? 'block' : set.length === 2 ? 'pair' : 'set';
      blocks.push({cells: [...new Set(own.flat())], noun, mark});
    }
    return blocks;
  };
  const named = (some) => some.map((cell) => game.names[cell]).join(' ');
  // A reply has a cell unless any will do, a word for its reason, that reason in full, and the cells to mark.
  const needless = (why, marked = []) => ({reason: 'spare', text: `No answer was needed: ${why}.`, marked});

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
      this.blocks = [];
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
      if (node.rule === 'sets') {
        this.promise(node.sets ?? []);
        this.blocks = namedBlocks((node.sets ?? []).map((set) => set.map((cell) => this.real[cell])));
      }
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

    replyTo(move) {
      const pair = this.pairs.find(({ends}) => ends.includes(move));
      if (pair) {
        const cell = pair.ends.find((end) => end !== move);
        return {cell, reason: 'pair', text: `That is the other cell of pair ${pair.label}.`, marked: pair.ends};
      }
      if (this.rule === 'branch') return this.replyByAnswers(move);
      if (this.rule === 'threats') return this.nextDue('');
      if (this.rule === 'pairs') return needless('your cell is in no pair');
      return this.rule === 'sets' ? this.replyInBlock(move) : this.replyByPotential(move);
    }

    nextDue(text) {
      return this.due.length ? {cell: this.due.shift(), reason: 'case', text, marked: []} : needless('the proof has no move here');
    }

    answeredFor(imagined) {
      const answered = this.answers.flatMap(([moves]) => moves);
      if (answered.includes(imagined)) return imagined;
      const onAll = (lines) => (lines.length ? answered.find((cell) => lines.every((line) => line.includes(cell))) : undefined);
      const ofX = through(this.live(), imagined);
      return onAll([...through(liveLines('O', this.position), imagined), ...ofX]) ?? onAll(ofX);
    }

    replyByAnswers(move) {
      const made = this.real.indexOf(move);
      let imagined = this.answers.length ? this.answeredFor(made) : undefined;
      const isPass = imagined === undefined;
      if (isPass && (game.winner === 'O' || !this.answers.length)) return needless('the proof allows for your stone there');
      if (isPass) imagined = this.answers[0][0][0];
      const text = imagined === made ? "That is the strategy's answer to your move." :
        `Your move is no better than ${game.names[this.real[imagined]]}, and gets the answer to that.`;
      if (!isPass) [this.real[made], this.real[imagined]] = [this.real[imagined], move];
      const [, link, reply] = this.answers.find(([moves]) => moves.includes(imagined));
      this.imagine(imagined, loser);
      if (reply !== null) {
        this.due.push(this.real[reply]);
        this.imagine(reply, 'O');
      }
      this.enter(link);
      return this.nextDue(this.note ? '' : text);
    }

    // What is left of some promises, all of which now lose the cell.
    giveToX(sets, move) {
      const left = (some) => afterX(some, move).filter((set) => set.length);
      this.promises = left(this.promises);
      return left(sets);
    }

    replyInBlock(move) {
      const block = this.blocks.find((one) => one.cells.includes(move));
      if (!block) return needless('your cell is in no pair or block');
      const label = game.marks[move]?.[0] ?? block.mark[0];
      const name = /^\w+$/.test(label) ? `${block.noun} ${label}` : `the ${block.noun} ${named(block.cells)}`;
      const open = blockAround(this.promises, move);
      const atStake = this.giveToX(open, move);
      if (!open.length) {
        return needless(`${called('O')} has a stone in ${block.noun === 'block' ? `each set of ${name} that has your cell` : name} already`, block.cells);
      }
      if (!atStake.length) return {reason: 'spare', text: `You have taken a whole set of ${name}, so no answer is left.`, marked: block.cells};
      const sums = weights(atStake, (size) => (atStake.length + 1) ** -size);
      const cell = savingMove(atStake) ?? best([...sums.keys()], (one) => sums.get(one));
      const text = block.noun === 'pair' ? `That is the other cell of ${name}.` : `That answers inside ${name}.`;
      return {cell, reason: block.noun === 'pair' ? 'pair' : 'block', text, marked: block.cells};
    }

    replyByPotential(move) {
      const atStake = this.giveToX(this.promises, move);
      if (!atStake.length) return needless('no line is left to count');
      const sums = weights(atStake, (size) => 2 ** -Math.min(40, size));
      const cell = best(cells, (one) => sums.get(one) ?? 0);
      const text = 'That is the heaviest cell in the count of Erdős and Selfridge, by the marked lines.';
      return {cell, reason: 'count', text, marked: through(atStake, cell).flat()};
    }

    labels() {
      if (game.marks.length) return new Map(game.marks.entries());
      return new Map([...this.pairs.flatMap(({ends, label}) => ends.map((cell) => [cell, [label, 0]])),
                      ...this.blocks.flatMap((block) => block.cells.map((cell) => [cell, block.mark]))]);
    }
  }

  return (choices) => {
    const position = [...game.start];
    const moves = [];
    const cursor = new Cursor();
    const mover = () => (moves.length % 2 === 0 ? game.first : other(game.first));
    const lineOf = (player) => game.lines[player].find((line) => line.every((cell) => position[cell] === player));
    const isFull = () => !position.slice(0, game.shown).includes('.');
    const isBlocked = (player) => !liveLines(player, position).length;
    const isOver = () => moves.length === game.limit || isFull() || lineOf('X') || lineOf('O') || (isBlocked('X') && isBlocked('O'));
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
    const openLine = (player, lack, cell) => game.lines[player].find((line) => (
      line.includes(cell) && freeParts([line], position, other(player))[0]?.length === lack));
    // A move of a case has a plainer reason if it makes a threat, or parries one.
    const withThreat = (reply, parried) => {
      const line = openLine(game.winner, 1, reply.cell);
      const last = line?.find((cell) => position[cell] === '.');
      if (parried) return {reason: 'parry', text: `That blocks your line ${named(parried)}.`, marked: parried};
      return line ? {reason: 'threat', text: `That threatens to complete the marked line on ${game.names[last]}.`, marked: line} : reply;
    };
    let why = null;  // of the last reply
    const respond = (ask) => {
      why = null;
      if (isOver()) return;
      const win = liveLines(game.winner, position).find((free) => free.length === 1 && isLegal(free[0]));
      why = win ? {cell: win[0], reason: 'win'} : ask();
      const wanted = why.cell;
      if (wanted !== undefined) cursor.promises = afterO(cursor.promises, wanted);
      if (wanted !== undefined && !isLegal(wanted)) {
        const owner = position[wanted] === game.winner ? `${called(game.winner)} has` : 'you have';
        why = needless(`the answer would be ${game.names[wanted]}, which ${owner} already`, why.marked);
      }
      const parried = openLine(loser, 1, wanted);
      put(why.cell ?? spareMove());
      if (why.reason === 'case') why = withThreat(why, parried);
      cursor.promises = afterO(cursor.promises, moves.at(-1));
    };
    if (mover() === game.winner) respond(() => cursor.nextDue(''));
    for (const cell of choices) {
      put(cell);
      respond(() => cursor.replyTo(cell));
    }

    const owner = ['X', 'O'].find(lineOf);
    const ending = () => {
      if (owner) return `${called(owner)} wins, with the line ${named(lineOf(owner))}.`;
      if (!isFull() && !(isBlocked('X') && isBlocked('O'))) return 'The limit of moves is reached, and nobody has a line.';
      if (game.ordinary) return 'Every line is blocked, and nobody has one: a draw.';
      return `Every line ${game.shown < cells.length || game.marks.length ? 'of the window ' : ''}is blocked: ${called('O')} wins.`;
    };
    const last = moves.at(-1);
    const status = [
      why && `${called(game.winner)} takes ${why.reason === 'spare' ? 'a spare cell, ' : ''}${game.names[last]}${last < game.shown ? '' : ', outside the window'}.`,
      why?.text, !isOver() && cursor.note,
      isOver() ? ending() : `${isBlocked(loser) && game.ordinary ? 'You have no open line left. ' : ''}Your move, as ${called(loser)}.`];
    return {
      stones: cells.filter((cell) => cell < game.shown && position[cell] !== '.').map((cell) => (
        {cell, dark: letter(position[cell]) === 'X', name: letter(position[cell]), move: moves.indexOf(cell) + 1})),
      labels: cursor.labels(),
      marked: owner ? lineOf(owner) : why?.marked ?? [],
      legal: isOver() ? [] : cells.filter((cell) => cell < game.shown && isLegal(cell)),
      moves: moves.map((cell) => `${called(position[cell])} on ${game.names[cell]}`),
      status: status.filter(Boolean).join(' '),
      reason: why?.reason ?? '',
    };
  };
}
