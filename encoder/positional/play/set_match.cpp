#include "encoder/positional/play/set_match.hpp"

#include <algorithm>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/exhibits/sets.hpp"

namespace pairproof::positional {
namespace {

constexpr double seconds_for_a_hint = 10;

class SetMatch : public Match {
 public:
  SetMatch(Game game, Sets sets, const Layout& window)
      : game_(std::move(game)),
        sets_(std::move(sets)),
        promises_(game_of_sets(game_, sets_)),
        window_{window, {}},
        history_{{game_.start, {}}} {}

  [[nodiscard]] std::string rules() const override {
    return match_rules(game_) + how_sets_play + "\n" +
           (is_window() ? "You play in a window of the plane, and O may answer outside it.\n" : "");
  }

  [[nodiscard]] Picture board() const override {
    Picture picture = position_picture(game_, position());
    picture.layout = window_;
    picture.marks.resize(window_.size());
    if (const auto line = game_.completed_line(position())) picture.marked = {game_.board.lines[*line].cells};
    return picture;
  }

  [[nodiscard]] std::optional<std::string> ending() const override {
    if (!is_over(position())) return std::nullopt;
    return match_ending(game_, position());
  }

  std::string move(const Source& input) override {
    const Cell cell = read_cell(window_, {input.text, input.origin});
    if (position()[cell] != '.') throw InputError(input.origin, "{} is taken", game_.board.names[cell]);
    Turn next = history_.back();
    const std::optional<Cell> reply = play(next.position, cell, {});
    next.moves.push_back(cell);
    if (reply) next.moves.push_back(*reply);
    history_.push_back(next);
    std::string yours = "You take " + game_.board.names[cell] + ".";
    if (!reply) return yours;
    return fmt::format("{} O takes {}{}.", yours, game_.board.names[*reply],
                       *reply < window_.size() ? "" : ", outside the window");
  }

  bool undo() override {
    if (history_.size() == 1) return false;
    history_.pop_back();
    return true;
  }

  std::string hint() override {
    const Deadline deadline = Deadline::after(seconds_for_a_hint);
    std::vector<std::size_t> weak = weak_lines(position(), deadline);
    std::ranges::stable_sort(weak, {}, [&](std::size_t line) { return lacking(position(), line).size(); });
    for (const bool wins_blocks : {false, true}) {
      for (const std::size_t line : weak) {
        if (const std::optional<Cell> cell = go_for(line, wins_blocks, deadline))
          return "Hint: " + game_.board.names[*cell] + " leads to a win.";
      }
    }
    return fmt::format(
        "Hint: {}. Any move will do, such as {}.",
        weak.empty()
            ? fmt::format("O blocks every line{} whatever you do", is_window() ? " of this window" : "")
            : "the sets do not promise to block every line, but no way past O was found",
        game_.board.names[position().find('.')]);
  }

  [[nodiscard]] Json moves() const override { return play_json(game_.board, history_.back().moves); }

 private:
  struct Turn {
    Position position;
    Cells moves;  // that led to it
  };

  [[nodiscard]] const Position& position() const { return history_.back().position; }

  [[nodiscard]] bool is_window() const { return game_.name.starts_with("plane"); }

  [[nodiscard]] bool is_over(const Position& position) const {
    return game_.completed_line(position) || position.find('.') >= window_.size();
  }

  // X takes the cell, and O replies inside its block. Where no promise is at stake, any cell will do.
  std::optional<Cell> play(Position& position, Cell cell, const Deadline& deadline) const {
    const std::vector<Block> blocks = open_blocks(promises_, position);
    position[cell] = 'X';
    if (is_over(position)) return std::nullopt;
    Cell reply(position.find('.'));
    for (Block block : blocks) {
      if (std::erase(block.cells, cell) == 0) continue;
      for (Cells& set : block.sets) std::erase(set, cell);
      std::erase(block.sets, Cells());
      if (!block.sets.empty()) reply = best_reply(block, deadline);
    }
    position[reply] = 'O';
    return reply;
  }

  // The open lines in which no set is sure to get an O.
  [[nodiscard]] std::vector<std::size_t> weak_lines(const Position& position, const Deadline& deadline) const {
    std::set<Cell> safe;
    BlockProofs proofs;
    for (const Block& block : open_blocks(promises_, position)) {
      if (proofs.add(block, deadline)) safe.insert(block.cells.begin(), block.cells.end());
    }
    Sets kept = sets_;
    std::erase_if(kept, [&](const Cells& set) {
      return std::ranges::none_of(set, [&](Cell cell) { return safe.contains(cell); });
    });
    Position of_breaker = position;
    std::ranges::replace(of_breaker, 'X', '.');
    return lines_without_set(game_, of_breaker, kept);
  }

  // The cells of the line that are not X's.
  [[nodiscard]] Cells lacking(const Position& position, std::size_t line) const {
    Cells cells = game_.board.lines[line].cells;
    std::erase_if(cells, [&](Cell cell) { return position[cell] == 'X'; });
    return cells;
  }

  // X takes the cells of the line in turn, perhaps after winning a block that has some. O's replies are fixed,
  // so one play shows whether that wins. If so, this is its first move.
  [[nodiscard]] std::optional<Cell> go_for(std::size_t line, bool wins_blocks, const Deadline& deadline) const {
    Cells taken;
    for (Position now = position(); !game_.completed_line(now); play(now, taken.back(), deadline)) {
      deadline.check();
      const Cells wanted = lacking(now, line);
      if (is_over(now) || std::ranges::any_of(wanted, [&](Cell cell) { return now[cell] == 'O'; }))
        return std::nullopt;
      taken.push_back(wanted.front());
      for (const Block& block : wins_blocks ? open_blocks(promises_, now) : std::vector<Block>()) {
        if (std::ranges::find_first_of(block.cells, wanted) == block.cells.end()) continue;
        const std::optional<Cell> cell = winning_move(block, 'X', deadline);
        if (!cell || *cell >= window_.size()) continue;
        taken.back() = *cell;
        break;
      }
    }
    return taken.front();
  }

  Game game_;
  Sets sets_;
  Game promises_;
  Board window_;
  std::vector<Turn> history_;
};

}  // namespace

std::unique_ptr<Match> match_against_sets(Game game, Sets sets, const Layout& window) {
  return std::make_unique<SetMatch>(std::move(game), std::move(sets), window);
}

}  // namespace pairproof::positional
