#include "encoder/statement/statement_file.hpp"

#include <algorithm>

#include "encoder/statement/diagram_reader.hpp"
#include "encoder/statement/game_reader.hpp"
#include "encoder/statement/notation.hpp"

namespace pairproof {
namespace {

std::string read_free_text(const TomlValue& file, const char* key) {
  constexpr std::size_t max_bytes = 10'000;
  const TomlValue* value = file.find(key);
  if (value == nullptr) return "";
  if (value->text().text.size() > max_bytes)
    throw InputError(value->source.origin, "{} exceeds the limit of {} bytes", key, max_bytes);
  return one_line(value->text().text);
}

void read_strategy(const TomlValue& table, Statement& statement) {
  table.allow_keys({"cells", "pieces", "diagrams"});
  for (const TomlValue& member : table.members) {
    if ((member.key == "diagrams") == statement.pairing.has_value()) continue;
    throw InputError(member.source.origin, "{} does not apply to this game, whose strategy has {}", member.key,
                     statement.quarto ? "cells and pieces" : "diagrams");
  }
  if (statement.quarto) {
    statement.strategy = {read_cell_pairs(statement.board(), table.require("cells").text()),
                          read_piece_pairs(*statement.quarto, table.require("pieces").text())};
  } else if (const TomlValue* diagrams = table.find("diagrams")) {
    for (const TomlValue& grid : diagrams->list())
      read_diagrams(*statement.pairing, grid.text(), statement.diagrams);
  }
}

void check_drawn(const Claim& claim, const positional::Game& game, const Origin& origin) {
  if (!claim.expected)
    throw InputError(origin, "drawn can only be claimed true: a win for Maker is no win in the ordinary game");
  if (game.start.find_first_not_of('.') != std::string::npos || game.breaker_first ||
      std::ranges::count(game.ignored, "#whitewins") > 0) {
    throw InputError(origin, "drawn needs an empty board, Black to move, and the same lines for both players");
  }
}

Claim read_claim(ClaimKind kind, const TomlValue& value, const Statement& statement) {
  const Origin& origin = value.source.origin;
  Claim claim(kind);
  if ((kind < ClaimKind::blocks_every_line) != statement.quarto.has_value()) {
    throw InputError(origin, "{} is a claim about {}", claim.name,
                     statement.quarto ? "Maker-Breaker games, not Quarto" : "Quarto only");
  }
  if (kind == ClaimKind::wins_by_move) {
    claim.number = to_number(trim(value.source.text)).value_or(0);
    if (claim.number == 0) throw InputError(origin, "wins-by-move must be the number of a move, such as 14");
  } else if (kind == ClaimKind::win_rate) {
    claim.rate = read_rate(value.text());
  } else {
    claim.expected = value.boolean();
  }
  if (kind == ClaimKind::drawn) check_drawn(claim, *statement.pairing, origin);
  if (kind == ClaimKind::blocks_every_line && statement.diagrams.empty()) {
    throw InputError(origin, "blocks-every-line needs diagrams under [strategy]");
  }
  return claim;
}

}  // namespace

Statement read_statement(const Source& source, const fs::path& folder) {
  const TomlValue file = parse_toml(source);
  file.allow_keys({"title", "source", "game", "strategy", "claims", "analysis"});
  Statement statement = read_game(file.require("game").text(), folder);
  statement.title = read_free_text(file, "title");
  statement.source = read_free_text(file, "source");
  if (statement.quarto || file.find("strategy") != nullptr) read_strategy(file.require("strategy"), statement);
  if (const TomlValue* claims = file.find("claims")) {
    claims->allow_keys({claim_names.begin(), claim_names.end()});
    for (std::size_t kind = 0; kind < claim_names.size(); ++kind) {
      if (const TomlValue* value = claims->find(claim_names.at(kind))) {
        statement.claims.push_back(read_claim(static_cast<ClaimKind>(kind), *value, statement));
      }
    }
  }
  if (const TomlValue* analysis = file.find("analysis")) read_analysis(*analysis, statement);
  return statement;
}

Statement read_statement_file(const fs::path& path) {
  return read_statement(read_source(path), path.parent_path());
}

std::string statement_toml(const Statement& statement, const std::string& game) {
  std::string text = fmt::format("game = {}\n\n[strategy]\n", toml_string(game));
  const auto grid = [&](const std::vector<std::string>& words) {
    return toml_string(grid_text(statement.board(), words, "\n"));
  };
  if (statement.quarto) {
    text += fmt::format("cells = {}\npieces = {}\n", grid(pair_labels(statement.strategy)),
                        toml_string(pieces_text(*statement.quarto, statement.strategy)));
  } else {
    std::vector<std::string> grids;
    for (const positional::Diagram& diagram : statement.diagrams)
      grids.push_back(grid(diagram_words(*statement.pairing, diagram)));
    text += fmt::format("diagrams = [{}]\n", fmt::join(grids, ", "));
  }
  text += "\n[claims]\n";
  for (const Claim& claim : statement.claims) {
    text += fmt::format("{} = {}\n", claim.name,
                        claim.kind == ClaimKind::win_rate ? toml_string(claim.value()) : claim.value());
  }
  return text;
}

}  // namespace pairproof
