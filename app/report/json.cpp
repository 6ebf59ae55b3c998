#include "app/report/json.hpp"

#include <nlohmann/json.hpp>

#include "app/report/exhibit.hpp"
#include "encoder/statement/notation.hpp"

namespace pairproof {
namespace {

using Json = nlohmann::ordered_json;

// A file's name need not be valid UTF-8.
std::string dump(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"; }

Json truth(std::optional<bool> value) { return value ? Json(*value) : Json(); }

Json holds(const Job& job, ClaimKind kind) {
  return job.find(kind) == nullptr ? Json() : truth(job.find(kind)->holds());
}

Json moves_json(const quarto::Game& game, const quarto::Play& play) {
  Json moves = Json::array();
  for (const quarto::Move move : play)
    moves.push_back({{"cell", game.board().names[move.cell]}, {"piece", game.piece_name(move.piece)}});
  return moves;
}

Json names_json(const Board& board, const Cells& cells) { return split(board.list(cells), " "); }

void add_details(Json& json, const Statement& statement, const Result& result) {
  const Finding& finding = result.finding;
  const Board& board = statement.board();
  if (finding.play) json["play"] = moves_json(*statement.quarto, *finding.play);
  if (finding.tree) json["positions"] = finding.tree->layers;
  if (finding.tree && result.claim.kind == ClaimKind::win_rate) {
    json["win-rate"] = finding.tree->win_rate.text();
    json["careful-win-rate"] = finding.tree->careful_win_rate;
  }
  if (finding.position) {
    json["position"] = moves_json(*statement.quarto, finding.position->pieces);
    json["take-back"] = board.names[finding.position->taken_back];
  }
  for (std::size_t line = 0; line < finding.threatened_lines.size(); ++line) {
    json["can-threaten"][board.lines[line].name()] = static_cast<bool>(finding.threatened_lines[line]);
  }
  if (finding.pairs) {
    json["pairs"] = Json::array();
    for (const auto& [a, b] : *finding.pairs) json["pairs"].push_back(names_json(board, {a, b}));
  }
  if (finding.fault) {
    json["opening"] = names_json(board, finding.fault->opening);
    json["fault"] = describe(*statement.pairing, *finding.fault);
  }
}

void add_results(Json& list, const Job& job) {
  for (const Result& result : job.results) {
    Json json{{"file", job.file},
              {"name", result.claim.name},
              {"expected", result.claim.expected},
              {"holds", truth(result.holds())},
              {"status", status_name(result.status())},
              {"rests-on", Json::array({"checker"})},
              {"seconds", std::round(result.finding.seconds * 1000) / 1000}};
    if (!result.claim.is_boolean()) json["value"] = result.claim.value();
    if (!result.finding.remark.empty()) json["remark"] = result.finding.remark;
    if (result.checked) {
      if (result.checked->rests_on_encoder) json["rests-on"].push_back("encoder");
      json["outcome"] = result.checked->outcome;
      json["evidence"] = result.checked->evidence;
      add_details(json, job.statement, result);
    }
    list.push_back(json);
  }
}

std::string finish(Json json, const Survey& survey) {
  if (survey.verdict == "unknown") json["remark"] = survey.why_unknown;
  json["statement"] = survey.job.words;
  json["results"] = Json::array();
  add_results(json["results"], survey.job);
  return dump(json);
}

Json tally_json(const quarto::Tally& tally) {
  return {{"always-wins", tally.always_wins}, {"can-be-drawn", tally.can_be_drawn}, {"loses", tally.loses}};
}

}  // namespace

std::string prove_json(const std::vector<Job>& jobs) {
  Json json{
      {"status", status_name(status_of(jobs))}, {"results", Json::array()}, {"statements", Json::array()}};
  for (const Job& job : jobs) {
    add_results(json["results"], job);
    json["statements"].push_back(
        {{"file", job.file}, {"title", job.statement.title}, {"statement", job.words}});
    if (job.statement.pairing) json["statements"].back()["ignored"] = job.statement.pairing->ignored;
  }
  return dump(json);
}

std::string audit_json(const Survey& survey, const std::optional<Likeness>& likeness) {
  const Job& job = survey.job;
  Json json{{"verdict", survey.verdict}};
  if (job.statement.pairing) {
    json["ignored"] = job.statement.pairing->ignored;
    return finish(json, survey);
  }
  const quarto::Game& game = *job.statement.quarto;
  for (const ClaimKind kind : {ClaimKind::never_draws, ClaimKind::never_loses}) {
    if (const Result* result = job.find(kind); result != nullptr && result->finding.play)
      json["play"] = moves_json(game, *result->finding.play);
  }
  if (const Result* rate = job.find(ClaimKind::win_rate)) {
    json["win-rate"] = rate->claim.rate.text();
    json["careful-win-rate"] = rate->finding.tree->careful_win_rate;
  }
  if (survey.unchecked_rate) json["win-rate"] = survey.unchecked_rate->text();
  if (json.contains("win-rate")) json["win-rate-checked"] = !survey.unchecked_rate;
  if (const Result* latest = job.find(ClaimKind::wins_by_move)) json["wins-by-move"] = latest->claim.number;
  json["safe-by-induction"] = holds(job, ClaimKind::safe_by_induction);
  json["f-keeps-lines"] = !quarto::broken_line(game, job.statement.strategy);
  const std::optional<Mask> flips = quarto::flipped_traits(job.statement.strategy);
  json["theta-flips"] = flips ? Json(split(game.trait_names(*flips), " ")) : Json();
  json["disguise"] = Json();
  if (likeness) {
    const auto& [cells, pieces] = likeness->disguise;
    json["disguise"] = {{"of", likeness->paper},
                        {"cells", names_json(game.board(), Cells(cells.begin(), cells.end()))},
                        {"traits", split(quarto::renaming_text(game, pieces), " ")}};
  }
  return finish(json, survey);
}

std::string census_json(const Survey& survey) {
  Json json{{"verdict", survey.verdict}};
  if (const Result* result = survey.job.find(ClaimKind::census)) {
    const quarto::Game& game = *survey.job.statement.quarto;
    json["pairs"] = tally_json(result->claim.counts.pairs);
    json["classes"] = tally_json(result->claim.counts.classes);
    json["safe"] = Json::array();
    for (const quarto::SafeClass& safe : result->finding.safe_classes) {
      json["safe"].push_back({{"cells", grid_text(game.board(), pair_labels(safe.strategy), "/")},
                              {"pieces", pieces_text(game, safe.strategy)},
                              {"pairs", safe.pairs},
                              {"verdict", safe.always_wins ? "always-wins" : "can-be-drawn"},
                              {"win-rate", safe.win_rate.text()}});
    }
  }
  return finish(json, survey);
}

std::string find_json(const Survey& survey) {
  const Job& job = survey.job;
  const positional::Game& game = *job.statement.pairing;
  Json json{
      {"verdict", survey.verdict}, {"pairing", holds(job, ClaimKind::has_pairing)}, {"ignored", game.ignored}};
  if (const Result* winner = job.find(ClaimKind::breaker_wins))
    json["depth"] = winner->finding.depth.value_or(0);
  if (job.find(ClaimKind::blocks_every_line) != nullptr) {
    for (const positional::Diagram& diagram : job.statement.diagrams)
      json["diagrams"].push_back(grid_text(game.board, diagram_words(game, diagram), "/"));
  }
  return finish(json, survey);
}

}  // namespace pairproof
