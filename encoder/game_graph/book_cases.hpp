// A book as a tree of cases, with a figure for each of its positions in which the opponent is to move.
#pragma once

#include <map>

#include "encoder/core/case_tree.hpp"
#include "encoder/game_graph/book.hpp"
#include "encoder/support/text.hpp"

namespace pairproof {

// How a family shows the moves of a play so far.
template <class Move>
struct PlayWords {
  std::array<std::string, 2> players;  // to start a sentence
  std::function<Picture(const std::vector<Move>&)> picture;
  std::function<std::string(const std::vector<Move>&)> move;    // the last one
  std::function<std::string(const std::vector<Move>&)> ending;  // a sentence, if there is no further move
  std::string likeness = "symmetry";                            // up to which two positions are the same
};

template <class Game>
class BookCases {
 public:
  using Position = typename Game::Position;
  using Move = typename Game::Move;

  BookCases(const Game& game, const BookPlayer<Game>& book, const PlayWords<Move>& words)
      : game_(game), book_(book), words_(words) {
    const Line start = with_replies({{}, game.start()});
    if (!start.replies.empty())
      tree.cases[0].moves = fmt::format("{} opens with {}.", player(), listing(start.replies, "and"));
    describe(0, start);
    for (; !open_.empty(); open_.pop_front()) expand(open_.front().first, open_.front().second);
  }

  CaseTree tree;

 private:
  struct Line {
    std::vector<Move> play;
    Position position;
    std::vector<std::string> replies;  // the last moves, if they are the book's
  };

  [[nodiscard]] const std::string& player() const { return words_.players.at(book_.aim().player); }

  [[nodiscard]] Line with_replies(Line line) const {
    while (game_.mover(line.position) == book_.aim().player) {
      const std::optional<Move> move = book_.listed_move(line.position);
      if (!move) break;
      line.play.push_back(*move);
      line.position = game_.after(line.position, *move);
      line.replies.push_back(words_.move(line.play));
    }
    return line;
  }

  void describe(std::size_t index, const Line& line) {
    Case& added = tree.cases[index];
    if (game_.count_moves(line.position) == 0) {
      added.text = words_.ending(line.play);
    } else if (game_.mover(line.position) == book_.aim().player || !book_.lists(line.position)) {
      added.text = "The book leaves the rest to the checker's own search.";
      tree.has_gaps = true;
    } else if (const auto [known, is_new] = drawn_.emplace(game_.key(line.position), index); !is_new) {
      added.same_as = known->second;
      added.text = fmt::format("This is the position of case {}, up to {}.", tree.cases[known->second].number,
                               words_.likeness);
    } else {
      open_.emplace_back(index, line);
    }
    const bool is_all = index == 0 && open_.empty();
    if (line.play.empty() || !(is_all || (!open_.empty() && open_.back().first == index))) return;
    added.figure = words_.picture(line.play);
    added.figure->is_one_of_many = true;
  }

  void expand(std::size_t index, const Line& line) {
    std::vector<std::pair<Line, std::vector<std::string>>> classes;  // each with the moves that are alike
    std::map<std::uint64_t, std::size_t> by_key;
    game_.any_move(line.position, [&](Move move, const Position& next) {
      Line longer{line.play, next};
      longer.play.push_back(move);
      const auto [entry, is_new] = by_key.emplace(game_.key(next), classes.size());
      if (is_new) classes.push_back({longer, {}});
      classes[entry->second].second.push_back(words_.move(longer.play));
      return false;
    });
    const std::optional<Picture>& figure = tree.cases[index].figure;
    if (!tree.has_room(classes.size(), figure ? figure->marks.size() : 0)) return tree.cut(index);
    for (auto& [longer, moves] : classes) {
      const Line answered = with_replies(longer);
      const std::size_t inner = tree.add_within(index);
      std::string& text = tree.cases[inner].moves;
      text =
          fmt::format("{} plays {}{}.", words_.players.at(1 - book_.aim().player), moves[0], alike_text(moves));
      if (!answered.replies.empty())
        text += fmt::format(" {} replies {}.", player(), listing(answered.replies, "and"));
      describe(inner, answered);
    }
  }

  [[nodiscard]] std::string alike_text(const std::vector<std::string>& moves) const {
    if (moves.size() == 1) return "";
    return fmt::format(", or {} that {} the same up to {}", counted(moves.size() - 1, "other move"),
                       moves.size() == 2 ? "is" : "are", words_.likeness);
  }

  const Game& game_;
  const BookPlayer<Game>& book_;
  const PlayWords<Move>& words_;
  std::map<std::uint64_t, std::size_t> drawn_;  // by key
  std::deque<std::pair<std::size_t, Line>> open_;
};

template <class Game>
CaseTree book_cases(const Game& game, const BookPlayer<Game>& book,
                    const PlayWords<typename Game::Move>& words) {
  return BookCases<Game>(game, book, words).tree;
}

}  // namespace pairproof
