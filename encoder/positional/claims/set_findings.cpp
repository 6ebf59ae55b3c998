#include "encoder/positional/claims/set_findings.hpp"

#include "encoder/core/input/cell_notation.hpp"
#include "encoder/core/plain_text.hpp"
#include "encoder/positional/claims/claims.hpp"

namespace pairproof::positional {

Finding judge_sets(const Game& game, const Sets& sets, const Deadline& deadline) {
  const std::vector<std::size_t> without = lines_without_set(game, game.start, sets);
  if (without.empty()) return judge_promises(game_of_sets(game, sets), places_of(game.board), deadline);
  const Line& line = game.board.lines[without.front()];
  std::string fault = fmt::format("The line {} ({}) contains no set{}.", game.board.list(line.cells),
                                  line.name(), game.stones('X').empty() ? "" : " of free cells");
  if (without.size() > 1) fault += fmt::format(" In all, {} lines contain none.", without.size());
  Picture picture = sets_picture(game, sets);
  picture.marked = {line.cells};
  Cells free = line.cells;
  std::erase_if(free, [&](Cell cell) { return game.start[cell] != '.'; });
  return {.verdict = Verdict::fails,
          .certificate = short_body(plain_line("line", game.board.list(free))),
          .shown = {.exhibits = {{fault, picture}},
                    .details = {{"line", cells_json(game.board, line.cells)}, {"fault", fault}}}};
}

std::optional<Proof> proof_by_sets(const Game& game, const Sets& sets, const Deadline& deadline) {
  if (!lines_without_set(game, game.start, sets).empty()) return std::nullopt;
  const BlockVerdict verdict = judge_blocks(game_of_sets(game, sets), deadline);
  if (verdict.lost) return std::nullopt;
  Proof proof = proof_by_leaf(game, {.sets = sets});
  proof.blocks = verdict.proof.blocks;
  return proof;
}

Finding judge_promises(const Game& promises, const Places& places, const Deadline& deadline) {
  const BlockVerdict verdict = judge_blocks(promises, deadline);
  if (!verdict.lost) return strategy_finding(promises, verdict.proof);
  const Exhibit exhibit = lost_block_exhibit(promises, places, *verdict.lost);
  Json play = Json::array();
  for (const Cell cell : verdict.lost->play) play.push_back({{"cell", promises.board.names[cell]}});
  return {.verdict = Verdict::fails,
          .certificate = strategy_finding(promises, verdict.lost->proof).certificate,
          .shown = {.exhibits = {exhibit},
                    .details = {{"set", cells_json(promises.board, verdict.lost->set)},
                                {"play", play},
                                {"fault", exhibit.caption}}}};
}

}  // namespace pairproof::positional
