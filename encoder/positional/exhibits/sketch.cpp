#include "encoder/positional/exhibits/sketch.hpp"

#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {

void Viewpoint::turn(const Permutation& symmetry) { drawn = compose(drawn, inverse(symmetry)); }

Position Viewpoint::as_drawn(const Position& of_node) const {
  Position shown = of_node;
  for (std::size_t cell = 0; cell < shown.size(); ++cell) shown[drawn[cell]] = of_node[cell];
  return shown;
}

Cells Viewpoint::as_drawn(Cells of_node) const {
  for (Cell& cell : of_node) cell = Cell(drawn[cell]);
  return of_node;
}

Sketch::Sketch(const Sides& shown_sides, const Strategy& strategy)
    : sides(shown_sides),
      view{sides.race.start, sides.race.start, sides.race.race.stones, identity(sides.race.board.size())},
      base(sides.race.start) {
  const Reason start = strategy.start();
  if (!start.then) {
    follow(strategy, {.reason = start}, 0);
    return;
  }
  if (start.move) put(*start.move, sides.winner);
  follow(strategy, strategy.node(start.then->node), start.then->symmetry);
}

Sketch::Sketch(const Sides& shown_sides, const Strategy& strategy, Viewpoint before, const Cells& moves,
               std::optional<Cell> reply, Link link)
    : sides(shown_sides), view(std::move(before)), base(view.position) {
  put(moves.front(), sides.loser(), true);
  if (reply) put(*reply, sides.winner);
  follow(strategy, strategy.node(link.node), link.symmetry);
  if (!key.empty()) return;
  // A leaf has no position of its own. It was checked for each of the moves, but not for all at once.
  const std::vector<bool> matters = cells_that_matter();
  for (const Cell cell : Cells(moves.begin() + 1, moves.end())) {
    if (matters[cell]) {
      other_moves.push_back(cell);
    } else {
      base[cell] = sides.loser();
    }
  }
}

// Those on which one more stone of the loser's could spoil the figure of a leaf.
std::vector<bool> Sketch::cells_that_matter() const {
  std::vector<bool> matters(base.size());
  Sets used = sets;
  for (const auto& [one, other] : pairs) used.push_back({one, other});
  for (const Stone& stone : run) used.push_back({stone.cell});
  // Where each open line holds a pair or a set, its other cells are of no use.
  if (!run.empty() || rule == Rule::potential || view.stones) {
    std::ranges::move(sides.winner == 'X' ? live_lines_of_o(sides.race, base) : sides.race.open_lines(base),
                      std::back_inserter(used));
  }
  for (const Cells& cells : used) {
    for (const Cell cell : cells) matters[cell] = true;
  }
  return matters;
}

// The entry ends with the winner's first move, or with a move that is forced.
void Sketch::put(Cell cell, char player, bool is_chosen) {
  const bool is_first_reply = player == sides.winner && std::ranges::count(entry, player, &Stone::player) == 0;
  (run.empty() && (is_chosen || is_first_reply) ? entry : run).push_back({cell, player, ++view.moves});
  view.position[cell] = view.played[cell] = player;
  if (run.empty()) base[cell] = player;
  if (player == 'X' && view.stones && *view.stones > 0) --*view.stones;
}

void Sketch::enter(const Node& node) {
  view.position = view.as_drawn(node.position);
  // A node of O's may allow X more stones than the play has left.
  view.stones = sides.winner == 'O' ? std::min(view.stones, node.stones) : node.stones;
  if (!key.empty() || !run.empty()) return;
  base = view.position;
  drawn_at_base = view.drawn;
  key = node.position;
  if (node.reason.move) key[*node.reason.move] = sides.winner;
  key += std::to_string(view.stones.value_or(0));
}

void Sketch::take_up_pairs(const Pairs& of_node) {
  for (const auto& [one, other] : of_node) {
    const Cells ends = view.as_drawn(Cells{one, other});
    if (view.position[ends[0]] != '.' || view.position[ends[1]] != '.') continue;
    pairs.emplace_back(std::minmax(ends[0], ends[1]));
    view.position[ends[0]] = view.position[ends[1]] = 'X';
    view.has_pairs = true;
  }
  std::sort(pairs.begin(), pairs.end());
}

// O's strategy may go on past the limit of moves, but its figure ends once X cannot complete a line in time.
bool Sketch::is_out_of_moves() const {
  return sides.winner == 'O' && view.stones && live_lines_of_x(sides.race, view.position, view.stones).empty();
}

std::optional<Cell> Sketch::forced_move(const Answer& answer) const {
  const auto last_cells = [&](char player) {
    Sets lines = player == 'X' ? live_lines_of_x(sides.race, view.position, view.stones)
                               : live_lines_of_o(sides.race, view.position);
    std::erase_if(lines, [](const Cells& free) { return free.size() != 1; });
    return lines;
  };
  if (!last_cells(sides.loser()).empty()) return std::nullopt;
  const Cells moves = view.as_drawn(answer.moves);
  for (const Cells& last : last_cells(sides.winner)) {
    if (std::ranges::count(moves, last[0]) > 0) return last[0];
  }
  return std::nullopt;
}

void Sketch::follow(const Strategy& strategy, const Node& first, std::uint32_t symmetry) {
  for (std::optional<Link> next = step(strategy, first, symmetry); next;)
    next = step(strategy, strategy.node(next->node), next->symmetry);
}

std::optional<Link> Sketch::step(const Strategy& strategy, const Node& node, std::uint32_t symmetry) {
  const Reason& reason = node.reason;
  rule = reason.rule();
  if (symmetry != 0) view.turn(strategy.symmetry(symmetry));
  if (!node.position.empty()) enter(node);
  if (reason.move) put(Cell(view.drawn[*reason.move]), sides.winner);
  if (is_out_of_moves()) {
    rule = Rule::threats;
    return std::nullopt;
  }
  char mover = 'X';
  for (const Cell cell : view.as_drawn(reason.threats.value_or(Cells()))) {
    if (mover == 'X' && is_out_of_moves()) break;
    put(cell, mover);
    mover = mover == 'X' ? 'O' : 'X';
  }
  if (rule == Rule::pairs) take_up_pairs(reason.pairs.value_or(Pairs()));
  for (const Cells& set : reason.sets) {
    Cells& shown = sets.emplace_back(view.as_drawn(set));
    std::sort(shown.begin(), shown.end());
  }
  if (rule == Rule::potential) {
    for (const std::size_t line : sides.race.unblocked_lines(view.position, pairs)) {
      Cells free = sides.race.board.lines[line].cells;
      std::erase_if(free, [&](Cell cell) { return view.position[cell] != '.'; });
      if (free.size() <= view.stones.value_or(max_cells)) counted_lines.push_back(free);
    }
  }
  if (reason.then) return reason.then;
  for (const Answer& answer : reason.answers) {
    const std::optional<Cell> forced = forced_move(answer);
    if (!forced) continue;
    put(*forced, sides.loser());
    if (answer.reply) put(Cell(view.drawn[*answer.reply]), sides.winner);
    return answer.link;
  }
  answers = reason.answers;
  return std::nullopt;
}

bool Sketch::is_shaded(Cell cell) const {
  return base[cell] == sides.loser() && view.played[cell] != sides.loser() &&
         std::ranges::count(run, cell, &Stone::cell) == 0;
}

Cells Sketch::needless_differences() const {
  Cells cells;
  for (const Cell cell : sides.race.board.cells()) {
    if (base[cell] == view.played[cell] || std::ranges::count(run, cell, &Stone::cell) > 0) continue;
    if (base[cell] == sides.winner || view.played[cell] == sides.loser()) cells.push_back(cell);
  }
  return cells;
}

Picture Sketch::picture() const {
  Position stones = base;
  for (const Cell cell : sides.race.board.cells()) {
    if (is_shaded(cell)) stones[cell] = '.';
  }
  for (const Stone& stone : run) stones[stone.cell] = stone.player;
  Picture picture = position_picture(sides.race, sides.is_swapped ? with_players_exchanged(stones) : stones);
  picture.is_one_of_many = true;
  for (const Cell cell : sides.race.board.cells()) {
    if (is_shaded(cell)) picture.marks[cell] = {.word = "~", .is_shaded = true};
  }
  for (const std::vector<Stone>* moves : {&entry, &run}) {
    for (const Stone& stone : *moves) {
      Mark& mark = picture.marks[stone.cell];
      if (stones[stone.cell] == stone.player) mark.word = mark.label = mark.word + std::to_string(stone.number);
    }
  }
  if (const std::optional<Cells> line = owned_line(sides.race, view.position, sides.winner))
    picture.marked = {*line};
  return picture;
}

}  // namespace pairproof::positional
