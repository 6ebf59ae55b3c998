#include "encoder/positional/commands/upgrade.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/positional/claims/plane_subject.hpp"
#include "encoder/positional/claims/subject.hpp"
#include "encoder/positional/input/plain_format.hpp"
#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/proof/proof_text.hpp"
#include "encoder/positional/rules/diagrams.hpp"
#include "encoder/positional/split/cover.hpp"

namespace pairproof::positional {
namespace {

// The format that has the rules which take the place of the retired ones.
constexpr const char* upgraded_heading = "pairproof certificate 3\n";

struct RetiredRules {
  bool has_any = false;
  bool lacks_sum = false;  // it says that sets hold, and has only the proofs of their blocks
};

// One quick pass, since most certificates are current and some are large.
RetiredRules retired_rules_in(const fs::path& certificate) {
  std::ifstream in(certificate);
  std::string line;
  const auto next_keyword = [&] {
    return std::getline(in, line) ? line.substr(0, line.find_first_of(" \r")) : "end";
  };
  if (next_keyword() != "pairproof" || !is_among(split(line, " \r").back(), "1 2 3") ||
      next_keyword() != "game")
    return {};
  if (!line.starts_with("game tictactoe") && !line.starts_with("game sets") && !line.starts_with("game plane"))
    return {};
  bool is_about_sets = false;
  for (std::string keyword; (keyword = next_keyword()) != "verdict";) {
    if (keyword == "end") return {};
    is_about_sets |= line.starts_with("claim blocks-every-line");
  }
  bool needs_strategy = is_about_sets && line.starts_with("verdict holds");
  int strategies = 0;  // besides those of the blocks
  bool has_any = false;
  std::string before;
  for (std::string keyword; (keyword = next_keyword()) != "end"; before = keyword) {
    if (is_among(keyword, "diagrams fork potential") || (keyword == "set" && before == "node")) has_any = true;
    if (keyword == "periods") needs_strategy = true;
    if (keyword == "start" || keyword == "answered") ++strategies;
    if (keyword == "block") --strategies;
  }
  const bool lacks_sum = needs_strategy && strategies == 0;
  return {has_any || lacks_sum, lacks_sum};
}

class Upgrader {
 public:
  Upgrader(const Family& family, const fs::path& certificate)
      : file_(certificate), in_(file_, certificate.string()) {
    in_.skip();
    while (!in_.at("verdict") && !in_.at_end()) copy_line();
    std::istringstream lines(text_);
    PlainReader statement(lines, certificate.string());
    subject_ = family.read_plain(statement).value().subject;
    finite_ = dynamic_cast<const Subject*>(subject_.get());
    copy_line();
  }

  std::string text(bool lacks_sum) && {
    if (in_.at("diagrams")) {
      list_symmetries();
    } else if (finite_ != nullptr && finite_->split && text_.ends_with("\ncover\nverdict holds\n")) {
      turn_forks_into_nodes();
    } else {
      upgrade_strategies(lacks_sum ? std::optional(set_game()) : std::nullopt);
    }
    while (!in_.at_end()) copy_line();
    return upgraded_heading + std::move(text_);
  }

 private:
  void copy_line() {
    text_ += in_.next().text();
    in_.skip();
  }

  [[nodiscard]] const Subject& finite() const {
    if (finite_ == nullptr) throw ToolError("this rule needs a finite board");
    return *finite_;
  }

  void list_symmetries() {
    in_.skip();
    DiagramBook book(finite().game, finite().diagrams, {});
    if (book.fault()) throw ToolError("the diagrams do not answer the start");
    text_ += book.certificate();
  }

  void turn_forks_into_nodes() {
    Split split = *finite().split;
    const Board& board = split.race.board;
    while (in_.at("symmetry")) {
      const Cells images = read_cells(board, in_.take("symmetry").words);
      if (images.size() != board.size() || std::set(images.begin(), images.end()).size() != board.size())
        throw ToolError("a symmetry is no permutation");
      split.symmetries.emplace_back(images.begin(), images.end());
    }
    while (in_.at("fork")) split.forks.push_back(read_cells(board, in_.take("fork").words));
    text_ += cover_text(split);
  }

  // The game of the sets that the statement or the body promises.
  Game set_game() {
    if (in_.at("periods")) {
      const Tiling tiling = take_tiling(in_);
      text_ += tiling.statement_lines();
      return SetGame(tiling).game;
    }
    if (finite_ != nullptr) return game_of_sets(finite_->game, finite_->sets);
    return SetGame(dynamic_cast<const PlaneSubject&>(*subject_).tiling.value()).game;
  }

  // With `sets`, it ends with a Sum in that game.
  void upgrade_strategies(const std::optional<Game>& sets) {
    std::optional<Game> block;  // while its strategy is read
    while (!in_.at("end") && !in_.at_end()) {
      if (in_.at("node")) {
        upgrade_node(block);
        continue;
      }
      if (in_.at("swapped")) blocks_ = {};
      if (in_.at("start")) block.reset();
      if (in_.at("block")) {
        block = game_of_block(in_.next().rest.text);
        blocks_.add(*block);
      }
      copy_line();
    }
    if (!sets) return;
    const Node sum{sets->start, {.pairs = Pairs(), .sets = sets->open_lines(sets->start)}};
    text_ += node_lines(*sets, 0, sum, blocks_) + start_lines(*sets, {.then = Link()});
  }

  void upgrade_node(const std::optional<Game>& block) {
    const PlainLine node = in_.take("node");
    if (in_.at("potential")) {
      in_.skip();
      text_ += plain_line("node", node.words.at(0).text + " potential");
      return;
    }
    text_ += plain_line("node", node.rest.text);
    if (!in_.at("set")) return;
    const Game& game = block ? *block : finite().game;
    const Position& position = node.words.at(1).text;
    if (position.size() != game.board.size()) throw ToolError("a position has another size than the board");
    text_ += blocks_.sum_lines(game, position, take_sets(game.board, in_));
  }

  std::ifstream file_;
  PlainReader in_;
  std::string text_;  // without its first line
  std::shared_ptr<const pairproof::Subject> subject_;
  const Subject* finite_ = nullptr;  // the same, unless it is about the plane
  BlockList blocks_;
};

}  // namespace

std::optional<std::string> upgraded(const Family& family, const fs::path& certificate) {
  const RetiredRules retired = retired_rules_in(certificate);
  if (!retired.has_any) return std::nullopt;
  return Upgrader(family, certificate).text(retired.lacks_sum);
}

}  // namespace pairproof::positional
