#include "encoder/positional/play/stated_strategies.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "encoder/board/motions.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/exhibits/sets.hpp"
#include "encoder/positional/exhibits/tilings.hpp"
#include "encoder/positional/rules/diagrams.hpp"
#include "encoder/support/format.hpp"

namespace pairproof::positional {
namespace {

// Diagrams count up to symmetry. This has a node for each opening, which is made when it is first asked for.
class DiagramStrategy : public Strategy {
 public:
  DiagramStrategy(Game game, std::vector<Diagram> diagrams)
      : game_(std::move(game)), diagrams_(std::move(diagrams)) {}

  [[nodiscard]] Reason start() const override { return {.then = link_after({})}; }
  [[nodiscard]] Node node(std::uint32_t number) const override { return {.reason = unfolded(number).reason}; }
  [[nodiscard]] Annotation annotation(std::uint32_t number) const override {
    return unfolded(number).annotation;
  }

  [[nodiscard]] DiagramBook& book() const {
    return book_ ? *book_ : book_.emplace(game_, diagrams_, Deadline());
  }

 private:
  struct Opening {
    Cells stones;
    bool is_unfolded = false;
    Reason reason;
    Annotation annotation;
  };
  static constexpr Link unanswered{0};

  [[nodiscard]] std::string note_of(const DiagramUse& use) const {
    return fmt::format("Diagram {} applies, {}.", use.diagram + 1, symmetry_words(game_.board, use.map));
  }

  [[nodiscard]] Link link_after(const Cells& stones, const std::string& note = "") const {
    const auto [entry, is_new] = numbers_.try_emplace(game_.after(stones), openings_.size());
    if (is_new) openings_.push_back({.stones = stones, .annotation = {.note = note}});
    return {entry->second};
  }

  [[nodiscard]] const Opening& unfolded(std::uint32_t number) const {
    Opening& opening = openings_.at(number);
    if (opening.is_unfolded) return opening;
    opening.is_unfolded = true;
    if (const std::optional<DiagramUse> use = book().closest_diagram(opening.stones)) {
      const Diagram& diagram = diagrams_[use->diagram];
      const Picture picture = diagram_picture(game_, diagram);
      Pairs& pairs = opening.reason.pairs.emplace();
      for (const auto& [a, b] : diagram.pairs) {
        pairs.emplace_back(Cell(use->map[a]), Cell(use->map[b]));
        opening.annotation.labels.push_back(picture.marks[a].label);
      }
      if (!opening.stones.empty()) opening.annotation.note = note_of(*use);
      return opening;
    }
    const Position position = game_.after(opening.stones);
    for (const Cell cell : game_.board.cells()) {
      if (position[cell] != '.') continue;
      const Cells longer = extended(opening.stones, cell);
      Answer answer{unanswered, {cell}};
      if (const std::optional<DiagramUse> use = book().closest_reply(longer)) {
        const Cell reply(use->map[diagrams_[use->diagram].stones[longer.size()]]);
        answer = {link_after(extended(longer, reply), note_of(*use)), {cell}, reply};
      }
      opening.reason.answers.push_back(answer);
    }
    return opening;
  }

  Game game_;
  std::vector<Diagram> diagrams_;
  mutable std::optional<DiagramBook> book_;
  mutable std::deque<Opening> openings_{
      Opening{{}, true, {.pairs = Pairs()}, {.note = "No diagram answers this opening."}}};
  mutable std::map<Position, std::uint32_t> numbers_;
};

class SetStrategy : public Strategy {
 public:
  explicit SetStrategy(Sets sets) : sets_(std::move(sets)) {}

  [[nodiscard]] Reason start() const override { return {.then = Link()}; }
  [[nodiscard]] Node node(std::uint32_t /*number*/) const override { return {.reason = {.sets = sets_}}; }

 private:
  Sets sets_;
};

// The cells of the line that are not X's.
Cells lacking(const Game& game, const Position& position, std::size_t line) {
  Cells cells = game.board.lines[line].cells;
  std::erase_if(cells, [&](Cell cell) { return position[cell] == 'X'; });
  return cells;
}

// The first move of a way to complete a line with so many, if there is one.
std::optional<Cell> win_within(const Follower& follower, const Play& play, std::size_t moves,
                               const Deadline& deadline) {
  deadline.check();
  const Game& game = follower.setting().race;
  const auto is_in_reach = [&](std::size_t line) { return lacking(game, play.position, line).size() <= moves; };
  if (follower.is_over(play) ||
      std::ranges::none_of(game.unblocked_lines(play.position, play.cursor.pairs()), is_in_reach))
    return std::nullopt;
  for (const Cell cell : game.board.cells()) {
    if (play.position[cell] != '.') continue;
    const Play next = follower.after(play, cell);
    if (game.completed_line(next.position) || win_within(follower, next, moves - 1, deadline)) return cell;
  }
  return std::nullopt;
}

std::string hint_against_diagrams(DiagramBook& book, const Follower& follower, const Play& play,
                                  const Deadline& deadline) {
  const Game& game = follower.setting().race;
  const bool is_safe = play.cursor.has_answers()
                           ? !book.fault(play.moves)
                           : game.unblocked_lines(play.position, play.cursor.pairs()).empty();
  for (std::size_t moves = 1; !is_safe && 2 * moves <= game.board.size() + 1; ++moves) {
    if (const std::optional<Cell> move = win_within(follower, play, moves, deadline))
      return game.board.names[*move] + " leads to a win.";
  }
  return fmt::format("O blocks every line whatever you do, so any move, such as {}, leads to a draw.",
                     game.board.names[play.position.find('.')]);
}

// The open lines in which no set is sure to get an O, first those that lack least.
std::vector<std::size_t> weak_lines(const Game& game, Sets sets, const Position& position,
                                    const Deadline& deadline) {
  std::set<Cell> safe;
  for (const Block& block : open_blocks(game_of_sets(game, sets), position)) {
    const bool o_wins = block.sets.size() == 1 ? block.cells.size() > 1 : !winning_move(block, 'X', deadline);
    if (o_wins) safe.insert(block.cells.begin(), block.cells.end());
  }
  std::erase_if(sets, [&](const Cells& set) {
    return std::ranges::none_of(set, [&](Cell cell) { return safe.contains(cell); });
  });
  Position of_breaker = position;
  std::ranges::replace(of_breaker, 'X', '.');
  std::vector<std::size_t> weak = lines_without_set(game, of_breaker, sets);
  std::ranges::stable_sort(weak, {}, [&](std::size_t line) { return lacking(game, position, line).size(); });
  return weak;
}

// X takes the cells of the line in turn, after winning each block of `attacked` that has some. O's replies are
// fixed, so one play shows whether that wins. If so, this is its first move.
std::optional<Cell> go_for(const Follower& follower, Play play, std::size_t line, const Sets& attacked,
                           const Deadline& deadline) {
  const Game& game = follower.setting().race;
  const Game set_game = game_of_sets(game, attacked);
  const std::size_t first = play.moves.size();
  while (!game.completed_line(play.position)) {
    deadline.check();
    const Cells wanted = lacking(game, play.position, line);
    if (follower.is_over(play) ||
        std::ranges::any_of(wanted, [&](Cell cell) { return play.position[cell] == 'O'; }))
      return std::nullopt;
    Cell move = wanted.front();
    for (const Block& block : open_blocks(set_game, play.position)) {
      if (std::ranges::find_first_of(block.cells, wanted) == block.cells.end()) continue;
      const std::optional<Cell> cell = winning_move(block, 'X', deadline);
      if (!cell || *cell >= follower.setting().shown().size()) continue;
      move = *cell;
      break;
    }
    play = follower.after(std::move(play), move);
  }
  return play.moves.at(first);
}

std::string hint_against_sets(const Sets& sets, const Follower& follower, const Play& play,
                              const Deadline& deadline) {
  const Game& game = follower.setting().race;
  const std::vector<std::size_t> weak = weak_lines(game, sets, play.position, deadline);
  for (const Sets& attacked : {Sets(), sets}) {
    for (const std::size_t line : weak) {
      if (const std::optional<Cell> cell = go_for(follower, play, line, attacked, deadline))
        return game.board.names[*cell] + " leads to a win.";
    }
  }
  const std::string outlook = weak.empty()
                                  ? fmt::format("O blocks every line{} whatever you do",
                                                follower.setting().window ? " of this window" : "")
                                  : "the sets do not promise to block every line, but no way past O was found";
  return fmt::format("{}. Any move will do, such as {}.", outlook, game.board.names[play.position.find('.')]);
}

// Diagrams and sets are for moving second.
PlaySetting with_x_first(Game game, const SharedStrategy& strategy) {
  PlaySetting setting{.race = std::move(game), .read_strategy = [strategy] { return strategy; }};
  if (setting.race.breaker_first)
    setting.remarks =
        "In this game O could move first, but the strategy is one for moving second, so O passes.\n";
  setting.race.breaker_first = false;
  return setting;
}

}  // namespace

PlaySetting against_diagrams(Game game, std::vector<Diagram> diagrams) {
  const auto strategy = std::make_shared<const DiagramStrategy>(game, std::move(diagrams));
  PlaySetting setting = with_x_first(std::move(game), strategy);
  setting.hint = [strategy](const Follower& follower, const Play& play, const Deadline& deadline) {
    return hint_against_diagrams(strategy->book(), follower, play, deadline);
  };
  return setting;
}

PlaySetting against_sets(Game game, const Sets& sets) {
  PlaySetting setting = with_x_first(std::move(game), std::make_shared<SetStrategy>(sets));
  setting.remarks += fmt::format("{}\n", how_sets_play);
  setting.hint = std::bind_front(hint_against_sets, sets);
  return setting;
}

PlaySetting against_tiling(const Plane& plane, const Tiling& tiling) {
  constexpr long least_side = 12;
  constexpr long most_side = 64;
  Box window{{1, 1}, least_side, least_side};
  for (const Shape& line : plane.shapes)
    window.rows = window.columns = std::max(window.rows, 2 * box_around(line).rows);
  window.rows = window.columns = std::min(window.rows, most_side);
  Game game = plane.window(window.rows, window.columns);
  const Board shown{game.board, {}};

  const SetGame set_game(tiling);
  std::map<Point, Cell> cells;
  for (const Point point : window.points()) cells.emplace(point, Cell(cells.size()));
  const auto cell_at = [&](Point point) {
    const auto [entry, is_new] = cells.emplace(point, Cell(cells.size()));
    if (is_new) game.board.names.push_back(point.name());
    return entry->second;
  };
  Sets sets;
  for (const Block& block : blocks_of(set_game.sets)) {
    std::set<Point> shifts;
    for (const Point point : window.points()) {
      const auto home = set_game.by_class.find(tiling.periods.class_of(point));
      if (home != set_game.by_class.end() && std::ranges::count(block.cells, home->second) > 0)
        shifts.insert(point - set_game.points[home->second]);
    }
    for (const Point shift : shifts) {
      for (Cells set : block.sets) {
        for (Cell& cell : set) cell = cell_at(set_game.points[cell] + shift);
        std::sort(set.begin(), set.end());
        sets.push_back(std::move(set));
      }
    }
  }
  game.start.assign(game.board.size(), '.');
  PlaySetting setting = against_sets(std::move(game), sets);
  setting.kind = PlaySetting::Kind::window;
  setting.window = shown;
  setting.marks = repetitions_picture(tiling, window).marks;
  setting.remarks += "You play in a window of the plane, and O may answer outside it.\n";
  return setting;
}

}  // namespace pairproof::positional
