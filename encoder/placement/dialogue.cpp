#include "encoder/placement/dialogue.hpp"

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/input/graph_game.hpp"
#include "encoder/placement/exhibits.hpp"

namespace pairproof::placement {
namespace {

// What follows for whoever is the subject of the sentence.
std::string outcome_words(Outcome outcome) {
  if (outcome == Outcome::first || outcome == Outcome::second)
    return fmt::format("makes the {} player win", name_among(stuck_names, outcome));
  return name_among(stuck_names, outcome);
}

std::string ends_sentence(const Rules& rules) {
  if (rules.ends == Ends::never) return "";
  std::string which;
  if (rules.ends == Ends::one_owner) which = " with their own pieces";
  if (rules.ends == Ends::first_owns) which = " with the first player's pieces";
  if (rules.ends == Ends::one_kind) which = " whose pieces are of one kind";
  if (rules.ends == Ends::all_kinds_differ) which = " whose pieces all differ in kind";
  return fmt::format("Whoever fills a line{} {}.\n", which, outcome_words(rules.completing));
}

std::string forbid_sentence(const Rules& rules) {
  if (rules.forbid == Forbid::nothing) return "";
  std::string whose = "any";
  if (rules.forbid == Forbid::own) whose = "the same player's";
  if (rules.forbid == Forbid::opposing) whose = "an opposing";
  return fmt::format("A piece may not touch a line that holds {} piece of its kind.\n", whose);
}

// With gravity, "3" or "c3" drops a piece into that column.
std::optional<Move> dropped_piece(const Game& game, const Game::Position& position, const Source& input) {
  const std::string text = boost::trim_left_copy_if(boost::to_lower_copy(input.text), boost::is_any_of("c"));
  const std::optional<std::uint64_t> column = to_number(text);
  if (!column || game.below.empty() || game.kinds.size() > 1 || game.has_large_pieces()) return std::nullopt;
  for (const Move move : game.moves()) {
    const auto place = place_of_r1c1(game.board.names[game.spot(move)[0]]);
    if (place && place->column == column && game.allows(position, move)) return move;
  }
  throw InputError(input.origin, "no piece can go into column {}", *column);
}

}  // namespace

std::string rules_text(const Game& game, std::size_t person) {
  std::string text;
  if (!game.alternates())
    text += fmt::format("A turn of yours is {}, and one of the strategy {}.\n",
                        counted(game.turns[person], "move"), game.turns[1 - person]);
  if (!game.board_name.empty() && !game.board_name.starts_with("tictactoe "))
    text += fmt::format("The lines are {}{}.\n", game.board_name.starts_with("edges ") ? "the " : "those of ",
                        board_title(game.board_name, game.board));
  if (game.covers[person].shape == edge_shape)
    text += "Your pieces cover the two ends of an edge.\n";
  else if (game.has_large_pieces())
    text += fmt::format("Your pieces cover the shape {}{}.\n", game.covers[person].shape,
                        game.turning ? "" : ", which may not be turned");
  if (!game.below.empty())
    text += "A piece must rest on the last row, or on filled cells. For one cell, the column is enough.\n";
  return text + fmt::format("{}{}A player who has no legal move {}.\nA move looks like \"{}\".\n",
                            forbid_sentence(game), ends_sentence(game), outcome_words(game.stuck),
                            sample_move(game, person));
}

std::string pieces_left(const Game& game, const Moves& play, std::size_t person) {
  if (!game.copies) return "";
  std::vector<std::string> left;
  for (std::size_t kind = 0; kind < game.kinds.size(); ++kind) {
    std::uint64_t copies = *game.copies;
    for (std::size_t i = 0; i < play.size(); ++i)
      copies -= game.player_after(i) == person && game.kind(play[i]) == kind ? 1U : 0U;
    left.push_back(fmt::format("{}{}{}", copies, game.has_named_kinds() ? " of " : "", game.kinds[kind]));
  }
  return "Your pieces: " + listing(left, "and") + ".";
}

Move read_legal_move(const Game& game, const Moves& play, const Source& input) {
  if (const std::optional<Move> dropped = dropped_piece(game, game.position_after(play), input))
    return *dropped;
  const Move move = read_move(game, input, game.player_after(play.size()));
  if (!game.allows(game.position_after(play), move))
    throw InputError(input.origin, "{}", why_illegal(game, play, move));
  return move;
}

}  // namespace pairproof::placement
