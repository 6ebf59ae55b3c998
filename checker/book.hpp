// A strategy of chosen moves, and the claims about who wins a game. A *book* lists positions from which its
// player reaches an aim. Each holds by one of three reasons, which rest only on positions that have more moves
// behind them:
//
//   - the player is to move, and a move leads to a listed position;
//   - the opponent is to move, and each move leads to a listed position;
//   - the plain search settles it.
//
// The certificate lists the positions on its lines, and the checker adds those that the opponent can move to.
// Positions are listed by their keys, as for the walker. Beside what that search needs, a game has a `start`,
// and can `read_move` and `name` one.
#pragma once

#include <atomic>
#include <memory>
#include <unordered_set>

#include "checker/minimax.hpp"
#include "checker/statement.hpp"

namespace checker {

template <class Game, class Keys>
class Book {
 public:
  using Position = typename Game::Position;

  Book(const Game& game, Keys& keys, Aim aim, const Workers& workers)
      : game_(game), keys_(keys), aim_(aim), workers_(workers) {
    listed_.max_load_factor(0.25F);  // as in the walker
  }

  // Reads the lines `at PARENT MOVE...`, and says what the evidence was.
  std::string check(Reader& in, const Place& head) {
    nodes_.push_back({game_.start(), head});
    while (in.at("at")) read_line(in.take("at"));
    if (list(game_.start(), head)) settle({game_.start(), head});
    for (const Node& node : nodes_) {
      if (node.is_new) answer_every_move(node);
    }
    search_now();
    return join(counted(nodes_.size() - 1, "line"), " and ", counted(searched_, "searched position"));
  }

 private:
  struct Node {
    Position position;
    Place place;
    bool is_new = false;  // the first with its key
  };
  struct Leaf {
    Position position;
    Place place;
    std::optional<typename Game::Move> move;  // of the opponent, that led to it
  };

  bool list(const Position& position, const Place& place) {
    require<Exit::limit>(listed_.size() < max_book_positions, place, "more than the limit of ",
                         max_book_positions, " positions");
    return listed_.insert(keys_.key(position)).second;
  }

  // The moves lead on from the end of an earlier line, or from the start, which is number 0. Each position
  // before a move of the player leads to the next, which is listed too.
  void read_line(const Line& line) {
    const std::uint64_t parent = line.natural(0);
    require(parent < nodes_.size(), line, "there is no position ", parent, " yet");
    Position position = nodes_.at(static_cast<std::size_t>(parent)).position;
    for (std::size_t i = 1; i < line.words.size(); ++i) {
      const bool chooses = game_.mover(position) == aim_.player;
      require(chooses || i == 1, line, "only the first move of a line can be the opponent's");
      if (chooses) list(position, line);
      const auto wanted = game_.read_move(line, line.words[i]);
      const bool is_move = game_.any_move(Position(position), [&](auto move, const Position& next) {
        if (move == wanted) position = next;
        return move == wanted;
      });
      require(is_move, line, line.words[i], Game::is_no_move);
    }
    nodes_.push_back({position, line, list(position, line)});
  }

  void answer_every_move(const Node& node) {
    bool is_answered = false;
    if (game_.mover(node.position) != aim_.player) {
      game_.any_move(node.position, [&](auto move, const Position& next) {
        is_answered = true;
        if (list(next, node.place)) settle({next, node.place, move});
        return false;
      });
    }
    if (!is_answered) settle({node.position, node.place});
  }

  void settle(const Leaf& leaf) {
    constexpr std::size_t batch = 4096;
    const auto is_listed = [&](auto /*move*/, const Position& next) {
      return listed_.contains(keys_.key(next));
    };
    if (game_.mover(leaf.position) == aim_.player && game_.any_move(leaf.position, is_listed)) return;
    leaves_.push_back(leaf);
    if (leaves_.size() == batch) search_now();
  }

  void search(const Leaf& leaf) const {
    const bool is_reached = Minimax(game_, aim_, leaf.place).reaches_aim(leaf.position);
    require(is_reached, leaf.place, "the book's player cannot ",
            aim_.fate == Fate::wins ? "force a win" : "avoid a loss", " from this position",
            is_reached || !leaf.move ? "" : ", after " + game_.name(*leaf.move));
  }

  // The first leaf that fails is the one that is reported, however many threads there are.
  void search_now() {
    std::vector<std::exception_ptr> failures(leaves_.size());
    std::atomic<std::size_t> some_failure = leaves_.size();
    Tasks tasks;
    for (std::size_t i = 0; i < leaves_.size(); ++i) {
      tasks.emplace_back([&, i] {
        try {
          if (i < some_failure) search(leaves_[i]);
        } catch (const Failure&) {
          failures[i] = std::current_exception();
          some_failure = i;
        }
      });
    }
    workers_.run(tasks, workers_.count);
    for (const std::exception_ptr& failure : failures) {
      if (failure) std::rethrow_exception(failure);
    }
    searched_ += leaves_.size();
    leaves_.clear();
  }

  static constexpr std::size_t max_book_positions = 20'000'000;

  const Game& game_;
  Keys& keys_;
  Aim aim_;
  const Workers& workers_;
  std::deque<Node> nodes_;  // the start, and the end of each line
  std::unordered_set<typename Keys::Key> listed_;
  std::vector<Leaf> leaves_;
  std::size_t searched_ = 0;
};

inline bool is_claim_on_winner(const Line& line) {
  return line.word(0) == "first-player-wins" || line.word(0) == "second-player-wins" || line.word(0) == "drawn";
}

// A finite game is won by one player, or else each can avoid a loss. So books decide each claim both ways.
// `Keys` reads the symmetries that stand before them. `game_for` gives the game, or refuses the place that it
// gets.
template <class Keys, class GameFor>
Claim read_claim_on_winner(const Line& line, const std::vector<std::string>& preamble, GameFor game_for) {
  Claim claim = read_claim(line, preamble, true);
  const bool is_drawn = claim.name == "drawn";
  const std::size_t winner = claim.name == "second-player-wins" ? 1 : 0;
  const std::string who = winner == 0 ? "the first player" : "the second player";
  claim.if_holds = is_drawn ? "neither player can force a win" : who + " can force a win";
  claim.if_fails = is_drawn ? "one of the players can force a win" : who + " cannot force a win";
  claim.check = [=](bool holds, Evidence& in) {
    const auto& game = game_for(in.next());
    Keys keys(game, in);
    // Any player will do if none is named.
    const auto check_book = [&](std::optional<std::size_t> player, Fate fate) {
      const Line head = in.take("book", 2);
      const Aim aim{head.choice(0, "first", "second") ? 0U : 1U,
                    head.choice(1, "wins", "never-loses") ? Fate::wins : Fate::draws};
      require(aim.player == player.value_or(aim.player) && Aim{aim.player, fate}.is_met_by(aim.fate), head,
              "this book does not show the verdict");
      return join("a book by which the ", head.word(0), " player ",
                  aim.fate == Fate::wins ? "wins" : "never loses", ", with ",
                  Book(game, keys, aim, in.workers).check(in, head));
    };
    if (!is_drawn) return holds ? check_book(winner, Fate::wins) : check_book(1 - winner, Fate::draws);
    if (!holds) return check_book(std::nullopt, Fate::wins);
    const std::string first_half = check_book(0, Fate::draws);
    return first_half + "; " + check_book(1, Fate::draws);
  };
  return claim;
}

}  // namespace checker
