#include <algorithm>

#include "encoder/statement/game_reader.hpp"
#include "encoder/statement/notation.hpp"
#include "encoder/statement/plain_format.hpp"

namespace pairproof {
namespace {

using Tokens = std::vector<std::string>;  // a line's keyword, and its words

Cells cells_of(const Board& board, const Tokens& words, const Origin& origin) {
  Cells cells;
  for (std::size_t i = 1; i < words.size(); ++i) cells.push_back(read_cell(board, {words[i], origin}));
  return cells;
}

Claim claim_of(const Tokens& words, const Origin& origin) {
  if (words[0] == "census") {
    const auto number = [&](std::size_t i) { return to_number(words.at(i)).value_or(0); };
    Claim claim(ClaimKind::census);
    claim.counts = {{number(1), number(2), number(3)}, {number(4), number(5), number(6)}};
    return claim;
  }
  Claim claim(static_cast<ClaimKind>(std::ranges::find(claim_names, words.at(1)) - claim_names.begin()),
              words.at(2) != "false");
  if (claim.kind == ClaimKind::wins_by_move) claim.number = to_number(words[2]).value_or(0);
  if (claim.kind == ClaimKind::win_rate) claim.rate = read_rate({words[2], origin});
  return claim;
}

void read_quarto_line(Statement& statement, const Tokens& words, const Source& rest) {
  const quarto::Game& game = *statement.quarto;
  std::vector<quarto::Step>& steps = statement.analysis.steps;
  const std::string& keyword = words[0];
  if (keyword == "cells") statement.strategy.f = read_involution(game, words, rest.origin);
  if (keyword == "pieces") statement.strategy.theta = read_involution(game, words, rest.origin);
  for (std::size_t i = 1; keyword == "ignore" && i < words.size(); ++i) {
    statement.analysis.ignored |= read_traits(game, {words[i], rest.origin});
  }
  if (keyword == "step") statement.add_step({rest.text});
  if (steps.empty()) return;
  if (keyword == "within")
    steps.back().parent = std::ranges::find(steps, rest.text, &quarto::Step::name) - steps.begin();
  if (keyword == "board") steps.back().board = read_pattern(game, rest, statement.analysis.ignored);
  for (std::size_t i = 1; keyword == "by" && i < words.size(); ++i) {
    steps.back().cited.push_back(read_lines(game.board(), {words[i], rest.origin}).front());
  }
}

void read_pairing_line(Statement& statement, const Tokens& words, const Origin& origin) {
  positional::Game& game = *statement.pairing;
  const std::string& keyword = words[0];
  if (keyword == "cells") {
    game.board.names.assign(words.begin() + 1, words.end());
    game.start.assign(game.board.size(), '.');
  } else if (keyword == "line") {
    game.board.lines.push_back({cells_of(game.board, words, origin), "set", game.board.lines.size() + 1});
    std::sort(game.board.lines.back().cells.begin(), game.board.lines.back().cells.end());
  } else if (keyword == "maker" || keyword == "breaker") {
    for (const Cell cell : cells_of(game.board, words, origin))
      game.start[cell] = keyword == "maker" ? 'X' : 'O';
  } else if (keyword == "first") {
    game.breaker_first = words.at(1) == "breaker";
  } else if (keyword == "diagram") {
    statement.diagrams.push_back({cells_of(game.board, words, origin), {}});
  } else if (keyword == "pairs" && !statement.diagrams.empty()) {
    statement.diagrams.back().pairs = read_pairs(game.board, words, origin);
  }
}

}  // namespace

quarto::Play read_moves(const quarto::Game& game, const Tokens& words, const Origin& origin) {
  quarto::Play moves;
  for (std::size_t i = 1; i + 1 < words.size(); i += 3) {
    moves.push_back({read_cell(game.board(), {words[i], origin}), read_piece(game, {words[i + 1], origin})});
  }
  return moves;
}

positional::Pairs read_pairs(const Board& board, const Tokens& words, const Origin& origin) {
  positional::Pairs pairs;
  for (std::size_t i = 1; i + 1 < words.size(); i += 3) {
    pairs.emplace_back(read_cell(board, {words[i], origin}), read_cell(board, {words[i + 1], origin}));
  }
  return pairs;
}

Permutation read_involution(const quarto::Game& game, const Tokens& words, const Origin& origin) {
  Source pairs{"", origin};
  for (std::size_t i = 1; i + 1 < words.size(); i += 3)
    pairs.text += fmt::format("({} {})", words[i], words[i + 1]);
  return words[0] == "cells" ? read_cell_pairs(game.board(), pairs) : read_piece_pairs(game, pairs);
}

Statement read_statement_text(const Source& source) {
  Statement statement;
  std::size_t number = 0;
  for (const std::string& line : lines_of(source.text)) {
    const Tokens words = split(line, " ");
    const Source rest{words.size() > 1 ? line.substr(line.find(' ') + 1) : "", source.origin.below(number++)};
    if (words.empty()) continue;
    if (words[0] == "title" || words[0] == "source") {
      (words[0] == "title" ? statement.title : statement.source) = rest.text;
    } else if (words[0] == "game" && rest.text == "sets") {
      statement.pairing = positional::Game{"sets"};
    } else if (words[0] == "game") {
      Statement named = read_game(rest, {});
      statement.quarto = std::move(named.quarto);
      statement.pairing = std::move(named.pairing);
    } else if (words[0] == "claim" || words[0] == "census") {
      statement.claims.push_back(claim_of(words, rest.origin));
    } else if (statement.quarto) {
      read_quarto_line(statement, words, rest);
    } else if (statement.pairing) {
      read_pairing_line(statement, words, rest.origin);
    }
  }
  return statement;
}

std::vector<std::string> claim_names_in(const std::string& text) {
  std::vector<std::string> names;
  for (const std::string& line : split(text, "\r\n")) {
    if (line.starts_with("step ")) names.push_back(line.substr(5));
    if (line.starts_with("claim ")) names.push_back(line.substr(6, line.find(' ', 6) - 6));
    if (line.starts_with("census ")) names.emplace_back("census");
  }
  return names;
}

std::string without_free_text(const std::string& text) {
  std::string rest;
  for (const std::string& line : split(text, "\r\n")) {
    if (!line.starts_with("title ") && !line.starts_with("source ")) rest += line + "\n";
  }
  return rest;
}

}  // namespace pairproof
