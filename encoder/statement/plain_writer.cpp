#include "encoder/statement/plain_format.hpp"

namespace pairproof {
namespace {

std::string line(std::string_view keyword, const std::string& rest) {
  return fmt::format("{}{}{}\n", keyword, rest.empty() ? "" : " ", rest);
}

template <class Name>
std::string involution_line(const char* keyword, const Permutation& map, Name name) {
  std::vector<std::string> pairs;
  for (std::size_t i = 0; i < map.size(); ++i) {
    if (i < map[i]) pairs.push_back(name(i) + " " + name(map[i]));
  }
  return fmt::format("{} {}\n", keyword, fmt::join(pairs, " / "));
}

std::string preamble(const Statement& statement) {
  if (statement.quarto) {
    return line("game", statement.quarto->name()) +
           (statement.strategy.f.empty() ? "" : strategy_lines(*statement.quarto, statement.strategy));
  }
  const positional::Game& game = *statement.pairing;
  std::string text = line("game", game.name);
  if (game.is_listed()) {
    text += fmt::format("cells {}\n", fmt::join(game.board.names, " "));
    for (const Line& set : game.board.lines) text += line("line", game.board.list(set.cells));
    if (!game.stones('X').empty()) text += line("maker", game.board.list(game.stones('X')));
    if (!game.stones('O').empty()) text += line("breaker", game.board.list(game.stones('O')));
    if (game.breaker_first) text += "first breaker\n";
  }
  for (const positional::Diagram& diagram : statement.diagrams) {
    text += line("diagram", game.board.list(diagram.stones)) + game.pairs_line(diagram.pairs);
  }
  return text;
}

std::string analysis_head(const Statement& statement) {
  return "analysis never-draws\n" + line("ignore", statement.quarto->trait_names(statement.analysis.ignored));
}

std::string step_lines(const Statement& statement, std::size_t index) {
  const quarto::Analysis& analysis = statement.analysis;
  const quarto::Step& step = analysis.steps[index];
  std::string text = line("step", step.name);
  if (step.parent) {
    text += fmt::format("within {}\nboard {}\n", analysis.steps[*step.parent].name,
                        fmt::join(pattern_words(*statement.quarto, step.board, analysis.ignored), " "));
  }
  text += "by";
  for (const std::size_t cited : step.cited)
    text += " " + replace_all(statement.board().lines[cited].name(), " ", "-");
  return text + "\n";
}

std::string claim_lines(const Statement& statement, const Claim& claim) {
  if (claim.kind == ClaimKind::step) return step_lines(statement, claim.number);
  if (claim.kind != ClaimKind::census) return line("claim", claim.name + " " + claim.value());
  const auto& [pairs, classes] = claim.counts;
  return fmt::format("census {} {} {} {} {} {}\n", pairs.always_wins, pairs.can_be_drawn, pairs.loses,
                     classes.always_wins, classes.can_be_drawn, classes.loses);
}

}  // namespace

std::string strategy_lines(const quarto::Game& game, const quarto::Strategy& strategy) {
  return involution_line("cells", strategy.f, [&](std::size_t cell) { return game.board().names[cell]; }) +
         involution_line("pieces", strategy.theta,
                         [&](std::size_t piece) { return game.piece_name(quarto::Piece(piece)); });
}

std::string moves_line(const char* keyword, const quarto::Game& game, const quarto::Play& moves) {
  std::string text;
  for (const quarto::Move move : moves) {
    text += (text.empty() ? "" : " / ") + game.board().names[move.cell] + " " + game.piece_name(move.piece);
  }
  return line(keyword, text);
}

std::string statement_text(const Statement& statement) {
  std::string text = "pairproof statement 1\n";
  if (!statement.title.empty()) text += line("title", statement.title);
  if (!statement.source.empty()) text += line("source", statement.source);
  text += preamble(statement);
  for (const Claim& claim : statement.claims) {
    if (claim.kind == ClaimKind::step && claim.number == 0) text += analysis_head(statement);
    text += claim_lines(statement, claim);
  }
  return text + "end\n";
}

std::string certificate_head(const Statement& statement, const Claim& claim, bool holds) {
  std::string text = "pairproof certificate 1\n" + preamble(statement);
  if (claim.kind == ClaimKind::step) text += analysis_head(statement);
  text += claim_lines(statement, claim);
  if (claim.kind == ClaimKind::step) {
    for (const std::size_t child : statement.analysis.children(claim.number))
      text += step_lines(statement, child);
  }
  return text + line("verdict", holds ? "holds" : "fails");
}

}  // namespace pairproof
