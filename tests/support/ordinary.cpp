#include "tests/support/ordinary.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace testing {
namespace {

using positional::Position;
using positional::Sets;

Sets random_lines(Random& random, std::size_t cells, bool rotates) {
  std::set<Cells> lines;
  const std::size_t shortest = 2 + below(random, 2);
  for (std::size_t wanted = 1 + below(random, rotates ? 2 : 2 * cells); wanted > 0; --wanted) {
    std::set<std::size_t> line;
    const std::size_t size = below(random, 40) == 0 ? 1 : std::min(cells, shortest + below(random, 2));
    while (line.size() < size) line.insert(below(random, cells));
    for (std::size_t shift = 0; shift < (rotates ? cells : 1); ++shift) {
      std::set<Cell> shifted;
      for (const std::size_t cell : line) shifted.emplace((cell + shift) % cells);
      lines.emplace(shifted.begin(), shifted.end());
    }
  }
  return {lines.begin(), lines.end()};
}

bool has_line_of(char stone, const Sets& lines, const Position& position) {
  return std::ranges::any_of(lines, [&](const Cells& line) {
    return std::ranges::all_of(line, [&](Cell cell) { return position[cell] == stone; });
  });
}

// Replays the moves of a match, by the rules of the game that a claim is about.
class Referee {
 public:
  Referee(const positional::Subject& subject, const Result& result, const Opponent& opponent)
      : game_(subject.game), person_(opponent.side.at(0)), limit_(subject.game.board.size()) {
    const std::string& claim = result.claim->name();
    const bool holds = result.verdict() == Verdict::holds;
    for (const Line& line : game_.board.lines) x_lines_.push_back(line.cells);
    must_win_ = claim == "first-player-wins" ? holds : !holds;
    if (claim != "drawn" && claim != "first-player-wins") return;
    o_lines_ = subject.ordinary.o_lines.value_or(x_lines_);
    openings_ = subject.ordinary.openings;
    limit_ = subject.ordinary.times.value_or(limit_);
    if (claim != "drawn") limit_ = std::min(limit_, subject.ordinary.moves.value_or(limit_));
  }

  // What is wrong with the match so far.
  std::string watch(const Match& match) {
    position_ = game_.start;
    made_ = 0;
    const Json moves = match.moves();
    for (const Json& move : moves) {
      const Cell cell = game_.board.find(move.at("cell").get<std::string>()).value();
      if (std::ranges::count(legal_moves(), cell) == 0) return "an illegal move in " + one_line(moves.dump());
      position_[cell] = mover();
      ++made_;
    }
    const bool is_over = legal_moves().empty();
    if (is_over != match.ending().has_value() || (!is_over && mover() != person_))
      return "the wrong turn after " + one_line(moves.dump());
    if (has_won(person_) || (is_over && must_win_ && !has_won(person_ == 'X' ? 'O' : 'X')))
      return "the strategy fails in " + one_line(moves.dump());
    return "";
  }

  [[nodiscard]] Cells legal_moves() const {
    if (made_ == limit_ || has_won('X') || has_won('O')) return {};
    if (made_ == 0 && !openings_.empty()) return openings_;
    Cells free;
    for (const Cell cell : game_.board.cells()) {
      if (position_[cell] == '.') free.push_back(cell);
    }
    return free;
  }

  // The heaviest cell, by the lines of both players, with a little noise.
  Cell greedy_move(Random& random) const {
    std::vector<double> weights(position_.size());
    for (const char stone : {'X', 'O'}) {
      for (const Cells& line : stone == 'X' ? x_lines_ : o_lines_) {
        double weight = 1 + static_cast<double>(below(random, 10)) / 20;
        for (const Cell cell : line) {
          if (position_[cell] != stone) weight *= position_[cell] == '.' ? 0.2 : 0;
        }
        for (const Cell cell : line) weights[cell] += weight;
      }
    }
    return std::ranges::max(legal_moves(), {}, [&](Cell cell) { return weights[cell]; });
  }

  void move(Match& match, Cell cell) const { match.move({game_.board.names[cell], {"test"}}); }

 private:
  [[nodiscard]] char mover() const { return (made_ % 2 == 0) == game_.breaker_first ? 'O' : 'X'; }
  [[nodiscard]] bool has_won(char stone) const {
    return has_line_of(stone, stone == 'X' ? x_lines_ : o_lines_, position_);
  }

  const positional::Game& game_;
  char person_;
  std::size_t limit_;
  bool must_win_ = false;  // by a line, and not just by stopping the person
  Sets x_lines_;
  Sets o_lines_;
  Cells openings_;
  Position position_;
  std::size_t made_ = 0;
};

std::string fault_from_here(Match& match, Referee& referee) {
  std::string fault = referee.watch(match);
  for (const Cell cell : referee.legal_moves()) {
    if (!fault.empty()) break;
    referee.move(match, cell);
    fault = fault_from_here(match, referee);
    match.undo();
  }
  return fault;
}

// Of every `whims` moves one is random, and the others are greedy.
std::string fault_in_a_play(Match& match, Referee& referee, Random& random, std::size_t whims) {
  while (match.undo()) continue;
  for (;;) {
    std::string fault = referee.watch(match);
    const Cells legal = referee.legal_moves();
    if (!fault.empty() || legal.empty()) return fault;
    referee.move(match,
                 below(random, whims) == 0 ? legal[below(random, legal.size())] : referee.greedy_move(random));
  }
}

Statement statement_of_one_claim(const positional::Subject& subject, const std::string& claim) {
  return read_back("pairproof statement 2\n" + subject.statement_lines() + "claim " + claim + " true\n");
}

}  // namespace

positional::Subject random_ordinary_game(Random& random, std::size_t most_cells) {
  const std::size_t cells = 3 + below(random, most_cells - 2);
  const bool rotates = below(random, 4) == 0;
  const Sets x_lines = random_lines(random, cells, rotates);
  Board board;
  while (board.size() < cells) board.names.push_back("p" + std::to_string(board.size()));
  for (const Cells& line : x_lines) board.lines.push_back({line, "set", board.lines.size() + 1});
  positional::Subject subject(positional::empty_game("sets", board));
  positional::Game& game = subject.game;
  positional::OrdinaryRules& rules = subject.ordinary;
  subject.states_ordinary = true;

  if (below(random, 2) == 0)
    rules.o_lines = below(random, 4) == 0 ? Sets() : random_lines(random, cells, rotates);
  if (rules.o_lines == x_lines) rules.o_lines.reset();
  for (std::size_t stones = below(random, 3) == 0 ? below(random, 5) : 0; stones > 0; --stones)
    game.start[below(random, cells)] = below(random, 2) == 0 ? 'O' : 'X';
  if (has_line_of('X', x_lines, game.start) && has_line_of('O', rules.o_lines.value_or(x_lines), game.start))
    game.start.assign(cells, '.');
  game.breaker_first = below(random, 3) == 0;
  const Cells free = game.stones('.');
  if (below(random, 3) == 0) {
    for (const Cell cell : free) {
      if (below(random, 3) == 0) rules.openings.push_back(cell);
    }
    if (rules.openings == free) rules.openings.clear();
  }
  if (free.size() > 2 && below(random, 4) == 0) rules.times = 2 + below(random, free.size() - 2);
  if (below(random, 3) == 0) rules.moves = 1 + below(random, cells + 1);
  return subject;
}

Evidence::Evidence(const positional::Subject& subject, const std::string& claim, std::size_t threads)
    : statement_(statement_of_one_claim(subject, claim)), result_{statement_.find(claim)} {
  constexpr double seconds = 300;
  keep(decide(*result_.claim, {folder_.path(), Deadline::after(seconds), threads}));
}

Evidence::Evidence(const positional::Subject& subject, const std::string& claim, Small /*tag*/)
    : statement_(statement_of_one_claim(subject, claim)), result_{statement_.find(claim)} {
  Context context{folder_.path()};
  context.wants_small_proof = true;
  keep(decide(*result_.claim, context));
}

Evidence::Evidence(const positional::Subject& subject, const std::string& claim, Verdict verdict,
                   const std::string& body)
    : statement_(statement_of_one_claim(subject, claim)), result_{statement_.find(claim)} {
  keep({.verdict = verdict, .certificate = short_body(body)});
}

void Evidence::keep(const Finding& finding) {
  if (finding.verdict == Verdict::unknown) throw std::runtime_error("unknown: " + finding.remark);
  text_ = certificate(*statement_.subject, result_.claim, finding);
  const Outcome outcome = check_text(text_);
  if (outcome.exit != 0) throw std::runtime_error(outcome.err + "\n" + text_.substr(0, 3000));
  write_file(folder_.path() / (result_.claim->name() + ".cert"), text_);
  result_.checked = Confirmation{.proved = finding.verdict == Verdict::holds, .folder = folder_.path()};
}

std::string Evidence::fault_in_any_play() const {
  const positional::Subject subject = positional_of(statement_);
  for (const Opponent& opponent : opponents()) {
    Referee referee(subject, result_, opponent);
    if (std::string fault = fault_from_here(*opponent.match(), referee); !fault.empty()) return fault;
  }
  return opponents().empty() ? "there is no strategy" : "";
}

std::string Evidence::fault_in_some_plays(Random& random, std::size_t plays) const {
  constexpr std::array<std::size_t, 3> whims{1, 3, 1000};
  const positional::Subject subject = positional_of(statement_);
  for (const Opponent& opponent : opponents()) {
    Referee referee(subject, result_, opponent);
    const std::unique_ptr<Match> match = opponent.match();
    for (std::size_t play = 0; play < plays; ++play) {
      std::string fault = fault_in_a_play(*match, referee, random, whims.at(play % whims.size()));
      if (!fault.empty()) return fault;
    }
  }
  return opponents().empty() ? "there is no strategy" : "";
}

}  // namespace testing
