#include "checker/positional/claims.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "checker/positional/diagrams.hpp"
#include "checker/positional/ordinary.hpp"
#include "checker/positional/sets.hpp"
#include "checker/positional/split.hpp"

namespace checker::positional {
namespace {

struct Subject {
  Game game;
  Ordinary ordinary;
  std::vector<Diagram> diagrams;
  std::optional<Game> sets;       // in place of diagrams
  std::vector<std::string> text;  // the lines that state them
  std::string words, strategy_words;
};

void read_named_game(Subject& subject, const Line& line) {
  subject.game = empty_game(read_tictactoe(line, 0));
  const Board& board = subject.game.board;
  const bool has_shape = line.word(2).starts_with("shape=");
  subject.words =
      join("Game: ", line.rest(), ", with ", counted(board.size(), "cell"), " and ", board.describe_lines(),
           has_shape ? ": every copy of that shape, rotated or reflected" : "", ".\n");
}

void read_listed_game(Subject& subject, Reader& in) {
  Game& game = subject.game;
  std::string details;
  const auto take = [&](const char* keyword, const char* words) {
    Line line = in.take(keyword);
    subject.text.push_back(line.text);
    details += join("  ", words, line.rest(), '\n');
    return line;
  };
  const Line cells = take("cells", "cells: ");
  for (const std::string& name : cells.words) game.board.add_cell(cells, name);
  do {
    const Line line = take("line", "line: ");
    game.board.add_line(line, game.board.read_cells(line), "set");
  } while (in.at("line"));
  game.start.assign(game.board.size(), '.');
  for (const auto& [keyword, stone] : {std::pair{"maker", 'X'}, {"breaker", 'O'}}) {
    if (!in.at(keyword)) continue;
    const Line line = take(keyword, stone == 'X' ? "X starts with a stone on: " : "O starts with a stone on: ");
    for (const Cell cell : game.board.read_cells(line)) put_stone(line, game.board, game.start, cell, stone);
  }
  if (in.at("first")) {
    const Line first = in.take("first", 1);
    subject.text.push_back(first.text);
    game.breaker_first = first.choice(0, "breaker", "maker");
  }
  subject.words =
      join("Game: ", counted(game.board.size(), "cell"), " and ", game.board.describe_lines(), ".\n", details);
}

bool is_ordinary(const Claim& claim) { return claim.name == "first-player-wins" || claim.name == "drawn"; }

void add_to_outcomes(Claim& claim, const std::string& words) {
  claim.if_holds += words;
  claim.if_fails += words;
}

// If O can block every line then X cannot win the ordinary game, whatever its limit.
std::string check_draw(const Subject& subject, bool holds, Reader& in) {
  const Game& game = subject.game;
  const bool is_by_blocking = holds && allows_stealing(game, subject.ordinary) && !in.at("race");
  if (!is_by_blocking) return check_drawn(game, subject.ordinary, holds, in);
  const bool by_diagrams = in.at("answered") || in.at("diagrams");
  return join(by_diagrams ? check_diagrams(game, subject.diagrams, true, in) : check_strategy(game, true, in),
              " for blocking every line, by which ", by_stealing);
}

Claim read_positional_claim(const Line& line, const std::shared_ptr<const Subject>& subject) {
  if (line.word(0) == "erdos-selfridge") return read_criterion(line, subject->text, subject->game);
  Claim claim = read_claim_in_words(line, subject->text, subject->sets.has_value());
  if (is_ordinary(claim)) require_at_most_one_winner(line, subject->game, subject->ordinary);
  if (claim.name == "blocks-every-line") {
    claim.check = [subject](bool holds, Reader& in) {
      return subject->sets ? check_sets(subject->game, *subject->sets, holds, in)
                           : check_diagrams(subject->game, subject->diagrams, holds, in);
    };
  } else if (claim.name == "has-pairing") {
    claim.formula_shows = false;
    claim.formula = [subject, where = Place{line}](std::uint64_t cnf_bytes) {
      return formula_of_pairings(subject->game, where, cnf_bytes);
    };
    claim.check = [subject](bool holds, Reader& in) {
      return (holds ? check_pairing : check_counting)(subject->game, in);
    };
  } else if (claim.name == "breaker-wins") {
    claim.check = [subject](bool holds, Reader& in) { return check_strategy(subject->game, holds, in); };
  } else if (claim.name == "drawn") {
    add_to_outcomes(claim, describe_limit(", and which ends after ", subject->ordinary.times));
    claim.check = [subject](bool holds, Reader& in) { return check_draw(*subject, holds, in); };
  } else {
    add_to_outcomes(claim, describe_limit(" within ", subject->ordinary.moves_to_win()));
    claim.check = [subject](bool holds, Reader& in) {
      return check_first_player(subject->game, subject->ordinary, holds, in);
    };
  }
  return claim;
}

// The race that decides a claim. For drawn that is one only where strategy stealing applies.
Split read_split(const Line& line, const std::shared_ptr<const Subject>& subject) {
  const Claim whole = read_positional_claim(line, subject);
  const Game& game = subject->game;
  if (whole.name == "breaker-wins")
    return {whole, maker_breaker_race(game), whole.expected, "force a line in the Maker-Breaker game"};
  const bool is_drawn = whole.name == "drawn";
  require(is_drawn ? allows_stealing(game, subject->ordinary) : is_ordinary(whole), line,
          "only breaker-wins, first-player-wins, and drawn where strategy stealing applies, can be split");
  const std::uint64_t moves = is_drawn ? subject->ordinary.times : subject->ordinary.moves_to_win();
  return {whole, race_of_x(game, subject->ordinary, moves), whole.expected == is_drawn,
          "force a win in the ordinary game" +
              (moves == unlimited ? "" : join(" by move ", moves, " of the whole play")),
          is_drawn && whole.expected ? join(", by which ", by_stealing) : ""};
}

// The rules of each game that the claims are about, and of the ordinary game if the statement has any.
std::string describe_rules(const Subject& subject, const std::vector<Claim>& claims) {
  std::string ordinary = describe_ordinary(subject.game, subject.ordinary);
  if (std::ranges::all_of(claims, is_ordinary)) return ordinary;
  std::string maker_breaker = describe_turns(subject.game.breaker_first);
  if (std::ranges::none_of(claims, is_ordinary) && !subject.ordinary.adds_rules()) return maker_breaker;
  return maker_breaker +
         "  Only first-player-wins and drawn are about the ordinary game, whose rules follow. Every other "
         "claim "
         "ignores those rules.\n" +
         ordinary;
}

Statement read_positional(const Line& game_line, Reader& in) {
  const auto subject = std::make_shared<Subject>();
  subject->text = {game_line.text};
  const bool is_listed = game_line.rest() == "sets";
  if (is_listed) {
    read_listed_game(*subject, in);
  } else {
    read_named_game(*subject, game_line);
  }
  subject->ordinary = read_ordinary(subject->game, is_listed, in, subject->text);
  if (in.at("diagram")) {
    subject->diagrams = read_diagrams(subject->game, in, subject->text, subject->strategy_words);
  } else if (in.at("set")) {
    subject->sets = Game{subject->game.board.without_lines(), subject->game.start};
    add_sets(subject->sets->board, take_sets(in), subject->text);
    subject->strategy_words =
        "Strategy: O promises a stone in each of these sets.\n" + describe_sets(subject->text);
  }
  std::vector<Claim> claims =
      read_claims(in, [&](const Line& line) { return read_positional_claim(line, subject); });
  Statement statement{"", claims};
  if (in.at("split")) {
    const Split split = read_split(in.take("split"), subject);
    read_subgames(split, in, statement);
    claims.push_back(split.whole);
  }
  statement.words.insert(0, subject->words + describe_rules(*subject, claims) + subject->strategy_words);
  return statement;
}

const Family family({"tictactoe", "sets"}, read_positional);

}  // namespace

std::string describe_turns(bool breaker_first) {
  return join("  Maker (X) and Breaker (O) take turns to put a stone on a free cell, and ",
              breaker_first ? 'O' : 'X',
              " moves first. X wins by owning a whole line, and O by preventing that.\n");
}

Claim read_claim_in_words(const Line& line, const std::vector<std::string>& preamble, bool has_sets) {
  Claim claim = read_claim(line, preamble, true);
  if (claim.name == "blocks-every-line" && has_sets) {
    claim.if_holds =
        "every line that has no O contains a set of free cells, and O, moving second, can put a stone in every "
        "set of each block, so O can block every line";
    claim.if_fails =
        "a line that has no O contains no set of free cells, or X can take a whole set of some block, "
        "which says nothing about who wins";
  } else if (claim.name == "blocks-every-line") {
    claim.if_holds = "the diagrams answer every way in which X can play, so O can block every line";
    claim.if_fails =
        "the diagrams do not answer every way in which X can play, which says nothing about who wins";
  } else if (claim.name == "has-pairing") {
    claim.if_holds = "some disjoint pairs of free cells put a pair inside every line that has no O";
    claim.if_fails =
        "no disjoint pairs of free cells put a pair inside every line that has no O, which says nothing about "
        "who wins";
  } else if (claim.name == "breaker-wins") {
    claim.if_holds = "Breaker (O) can block every line";
    claim.if_fails =
        "Maker (X) can complete a line whatever O does, which may be no win in the ordinary game, where O's "
        "lines count too";
  } else if (claim.name == "first-player-wins") {
    claim.if_holds = "X can force a win in the ordinary game";
    claim.if_fails = "X cannot force a win in the ordinary game";
  } else {
    require(claim.name == "drawn", line, "this game has no claim '", line.rest(), "'");
    claim.if_holds =
        "neither player can force a win in the ordinary game, in which the first to complete a line wins";
    claim.if_fails =
        "one player can force a win in the ordinary game, in which the first to complete a line wins";
  }
  return claim;
}

}  // namespace checker::positional
