#include "checker/positional/claims.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include "checker/named_board.hpp"
#include "checker/positional/diagrams.hpp"
#include "checker/positional/fewest.hpp"
#include "checker/positional/ordinary.hpp"
#include "checker/positional/sets.hpp"
#include "checker/positional/split.hpp"

namespace checker::positional {
namespace {

struct Subject {
  Game game;
  Bias bias;
  Ordinary ordinary;
  std::vector<Diagram> diagrams;
  std::optional<Game> sets;       // in place of diagrams
  std::vector<std::string> text;  // the lines that state them
  std::string words, strategy_words;
};

void read_named_game(Subject& subject, const Line& line, Reader& in) {
  const NamedBoard named = read_named_board(line, 0, in, subject.text);
  subject.game = empty_game(named.board);
  const bool has_shape = line.words.size() > 2 && line.word(2).starts_with("shape=");
  subject.words = join("Game: ", named.name, ", with ", counted(named.board.size(), "cell"), " and ",
                       named.board.describe_lines(),
                       has_shape ? ": every copy of that shape, rotated or reflected" : "", ".\n", named.words);
  if (line.word(0).ends_with("domination")) subject.words += "  X is called Staller, and O Dominator.\n";
}

void read_listed_game(Subject& subject, Reader& in) {
  Board board;
  std::string details;
  const auto take = [&](const char* keyword) {
    Line line = in.take(keyword);
    subject.text.push_back(line.text);
    details += join("  ", keyword, ": ", line.rest(), '\n');
    return line;
  };
  const Line cells = take("cells");
  for (const std::string& name : cells.words) board.add_cell(cells, name);
  do {
    const Line line = take("line");
    board.add_line(line, board.read_cells(line), "set");
  } while (in.at("line"));
  subject.game = empty_game(board);
  subject.words =
      join("Game: ", counted(board.size(), "cell"), " and ", board.describe_lines(), ".\n", details);
}

void read_bias(Subject& subject, const Line& line) {
  subject.text.push_back(line.text);
  for (const std::size_t word : {0U, 1U}) {
    require(line.natural(word) > 0 && line.natural(word) <= LiveLines::max_board, line, "a turn has from 1 to ",
            LiveLines::max_board, " stones");
  }
  subject.bias = {as_size(line.natural(0)), as_size(line.natural(1))};
}

bool is_ordinary(const Claim& claim) {
  return claim.name == "first-player-wins" || claim.name == "drawn" || claim.name == "fewest-stones-ordinary";
}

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
  require(subject->bias.is_even() || line.word(0) == "breaker-wins" || line.word(0) == "fewest-stones", line,
          "with a bias there is no claim but breaker-wins and fewest-stones");
  if (line.word(0) == "fewest-stones")
    return read_fewest(line, subject->text, {subject, &subject->game}, subject->bias);
  if (line.word(0) == "fewest-stones-ordinary")
    return read_fewest_ordinary(line, subject->text, {subject, &subject->game}, subject->ordinary);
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
    claim.check = [subject](bool holds, Evidence& in) {
      return check_winner(subject->game, subject->bias, std::nullopt, holds ? 'O' : 'X', in);
    };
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
  require(subject->bias.is_even(), line, "a game with a bias cannot be split");
  if (whole.name == "breaker-wins")
    return {whole, maker_breaker_race(game), whole.expected, "force a line in the Maker-Breaker game"};
  const bool is_drawn = whole.name == "drawn";
  require(is_drawn ? allows_stealing(game, subject->ordinary) : whole.name == "first-player-wins", line,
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
  std::string maker_breaker = describe_turns(subject.game.breaker_first, subject.bias);
  if (std::ranges::none_of(claims, is_ordinary) && !subject.ordinary.adds_rules()) return maker_breaker;
  const bool counts_stones = std::ranges::count(claims, "fewest-stones-ordinary", &Claim::name) > 0;
  return join(
      maker_breaker, "  Only first-player-wins", counts_stones ? ", fewest-stones-ordinary" : "",
      " and drawn are about the ordinary game, whose rules follow. Every other claim ignores those rules.\n",
      ordinary);
}

Statement read_positional(const Line& game_line, Reader& in) {
  const auto subject = std::make_shared<Subject>();
  subject->text = {game_line.text};
  const bool is_listed = game_line.rest() == "sets";
  if (is_listed) {
    read_listed_game(*subject, in);
  } else {
    read_named_game(*subject, game_line, in);
  }
  subject->words += read_start(subject->game, in, subject->text);
  if (in.at("bias")) read_bias(*subject, in.take("bias", 2));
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

const Family family({"tictactoe", "sets", "domination", "total-domination", "build", "progression", "hex"},
                    read_positional);

}  // namespace

std::string describe_turns(bool breaker_first, Bias bias) {
  return join("  Maker (X) and Breaker (O) take turns to put ",
              bias.is_even()
                  ? "a stone on a free cell"
                  : join("stones on free cells one by one, X ", bias.maker, " a turn and O ", bias.breaker),
              ", and ", breaker_first ? 'O' : 'X',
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
