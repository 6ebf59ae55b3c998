// The strategies in the certificates of an evidence folder, as cases that a person reads.
#include "encoder/positional/commands/kept_strategies.hpp"
#include "encoder/positional/exhibits/block_kinds.hpp"
#include "encoder/positional/exhibits/cases.hpp"
#include "encoder/positional/exhibits/tilings.hpp"
#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/proof/strategy_text.hpp"

namespace pairproof::positional {
namespace {

void add_cases(std::vector<Section>& sections, const std::vector<KeptStrategy>& strategies) {
  std::map<std::string, std::size_t> known;  // the first section of each key
  for (const KeptStrategy& kept : strategies) {
    const PlaySetting& setting = kept.setting;
    if (setting.is_stated()) continue;
    if (!kept.key.empty() && !known.emplace(kept.key, sections.size()).second) {
      sections[known.at(kept.key)].results.push_back(kept.claim);
      continue;
    }
    Game race = setting.race;
    if (kept.only_blocks) race.race = {};
    std::vector<Section> own = proof_sections(
        {race, setting.winner, setting.kind == PlaySetting::Kind::swapped}, *setting.read_strategy());
    own[0].heading = kept.heading;
    own[0].text = fmt::format(
        "{} {}{}", aim_text(setting),
        kept.is_stolen ? "An extra stone never hurts, so X can stop O in the same way. " : "", own[0].text);
    own[0].results = {kept.claim};
    std::ranges::move(own, std::back_inserter(sections));
  }
}

}  // namespace

std::vector<Section> Subject::proofs(const Results& results) const {
  std::vector<Section> sections;
  const Result* stated = find_checked(results, "blocks-every-line");
  if (!sets.empty() && stated != nullptr && stated->verdict() == Verdict::holds) {
    sections = sections_of_blocks(game.board, places_of(game.board), sets,
                                  game_of_sets(game, sets).open_lines(game.start),
                                  StrategyText(game.board, stated->certificate()).won_blocks());
  }
  for (const KeptBook& book : kept_books(*this, results)) {
    const TurnStrategy strategy = book.read();
    const CaseTree tree = strategy.cases();
    sections.push_back({.heading = book.heading,
                        .text = fmt::format("{} The proof has {}. Of cells that lie on the same open lines, "
                                            "one stands for all, and for any that lies on only some of them.",
                                            strategy.aim, tree.size_text()),
                        .proof = tree,
                        .results = {book.claim}});
  }
  // Another claim that holds by the stated sets has nothing to add.
  std::vector<KeptStrategy> strategies = kept_strategies(*this, results);
  std::erase_if(strategies, [&](const KeptStrategy& kept) {
    return stated != nullptr && stated->verdict() == Verdict::holds && !sets.empty() &&
           kept.setting.winner == 'O' && kept.setting.kind != PlaySetting::Kind::swapped;
  });
  add_cases(sections, strategies);
  return sections;
}

std::vector<Section> PlaneSubject::proofs(const Results& results) const {
  std::vector<Section> sections;
  std::set<std::string> told;
  for (const Result& result : results) {
    if (!result.checked || result.verdict() != Verdict::holds) continue;
    BodyReader body(result.certificate());
    const Tiling proved = body.in.at("periods") ? take_tiling(body.in) : tiling.value();
    if (!told.insert(proved.statement_lines()).second) continue;
    const SetGame set_game(proved);
    const Board& board = set_game.game.board;
    std::ranges::move(sections_of_blocks(board, places_of(set_game), set_game.sets, set_game.sets,
                                         StrategyText(board, result.certificate()).won_blocks()),
                      std::back_inserter(sections));
  }
  add_cases(sections, kept_strategies(*this, results));
  return sections;
}

}  // namespace pairproof::positional
