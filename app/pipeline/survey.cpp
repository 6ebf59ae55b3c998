#include "app/pipeline/survey.hpp"

#include <algorithm>

#include "encoder/positional/solver/one_reply.hpp"
#include "encoder/quarto/search/win_rate.hpp"
#include "encoder/statement/game_reader.hpp"
#include "encoder/statement/plain_format.hpp"
#include "encoder/statement/statement_file.hpp"

namespace pairproof {
namespace {

// A listed game goes into the folder too, so that the statement file works wherever the folder is moved.
void add_statement_file(Job& job) {
  const std::string notice =
      "Written by pairproof, which may replace this file. Delete this line to keep it.\n";
  const Statement& statement = job.statement;
  std::string game = statement.quarto ? statement.quarto->name() : statement.pairing->name;
  if (statement.pairing && statement.pairing->is_listed()) {
    game = "game.pg";
    job.extras[game] = "% " + notice + pg_text(*statement.pairing);
  }
  job.extras[job.name + ".toml"] = "# " + notice + statement_toml(statement, game);
}

std::optional<bool> holds(const Job& job, ClaimKind kind) {
  const Result* result = job.find(kind);
  return result == nullptr ? std::nullopt : result->holds();
}

// Decides the claims, and adopts those that are not unknown.
void settle(Run& run, Job& job, const std::vector<Claim>& claims, const Deadline& deadline, Survey& survey) {
  std::vector<Finding> findings = run.explore(job, claims, deadline);
  for (std::size_t i = 0; i < claims.size(); ++i) {
    Claim claim = claims[i];
    Finding& finding = findings[i];
    if (!finding.holds) survey.why_unknown = finding.remark;
    if (claim.kind == ClaimKind::win_rate && finding.tree) {
      claim.rate = finding.tree->win_rate;
      if (!finding.tree->can_lose && !finding.tree->can_draw) {
        Claim latest(ClaimKind::wins_by_move);
        latest.number = finding.tree->latest_win;
        Run::adopt(job, latest, finding);
      }
    }
    if (!finding.diagrams.empty()) job.statement.diagrams = finding.diagrams;
    Run::adopt(job, claim, std::move(finding));
  }
}

// A strategy that loses has up to some ten million positions, which its symmetries divide.
bool has_small_tree(const Statement& statement) {
  const quarto::Arena arena(*statement.quarto, statement.strategy);
  return statement.board().size() < quarto::max_tree_cells ||
         arena.symmetries.cells.size() * arena.symmetries.pieces.size() >= 16;
}

std::optional<quarto::Fraction> count_win_rate(Run& run, const Statement& statement) {
  run.progress().update("the strategy loses; counting its win rate");
  try {
    return quarto::win_rate(*statement.quarto, statement.strategy, run.settings().jobs,
                            run.settings().deadline);
  } catch (const OutOfBudget&) {
    return std::nullopt;  // the verdict does not depend on it
  }
}

void conclude(Run& run, Survey& survey) {
  survey.job = run.finish().front();
  for (const Result& result : survey.job.results) {
    if (!result.checked) survey.why_unknown = result.finding.remark;
  }
}

std::string census_text(const quarto::Game& game, const quarto::Census& census) {
  std::string text;
  for (std::size_t i = 0; i < census.safe.size(); ++i) {
    const quarto::SafeClass& safe = census.safe[i];
    text += fmt::format("class {} {} {}\n", safe.always_wins ? "always-wins" : "can-be-drawn", safe.pairs,
                        safe.win_rate.text());
    text += strategy_lines(game, safe.strategy) + census.trees[i];
  }
  for (const quarto::Play& play : census.losses) text += moves_line("play", game, play);
  return text;
}

}  // namespace

Survey audit_mirror(Run& run, Statement statement) {
  Survey survey;
  Job& job = run.add(std::move(statement), "audit", "audit");
  const Deadline& deadline = run.settings().deadline;
  settle(run, job, {ClaimKind::never_loses, ClaimKind::safe_by_induction}, deadline, survey);
  const bool is_safe = !job.results.empty() && job.results[0].claim.kind == ClaimKind::never_loses &&
                       job.results[0].claim.expected;
  std::vector<Claim> rest;
  if (is_safe) rest.emplace_back(ClaimKind::never_draws);
  const bool has_rate = job.statement.board().size() <= quarto::max_tree_cells;
  const bool checks_rate = has_rate && (is_safe || has_small_tree(job.statement));
  if (checks_rate) rest.emplace_back(ClaimKind::win_rate);
  settle(run, job, rest, deadline, survey);
  if (has_rate && !checks_rate) survey.unchecked_rate = count_win_rate(run, job.statement);
  add_statement_file(job);
  conclude(run, survey);

  const std::optional<bool> never_loses = holds(survey.job, ClaimKind::never_loses);
  const std::optional<bool> never_draws = holds(survey.job, ClaimKind::never_draws);
  if (never_loses == false) survey.verdict = "loses";
  if (never_loses == true && never_draws) survey.verdict = *never_draws ? "always-wins" : "can-be-drawn";
  return survey;
}

Survey audit_diagrams(Run& run, Statement statement) {
  Survey survey;
  Job& job = run.add(std::move(statement), "audit", "audit");
  settle(run, job, {ClaimKind::blocks_every_line}, run.settings().deadline, survey);
  add_statement_file(job);
  conclude(run, survey);
  if (const auto blocks = holds(survey.job, ClaimKind::blocks_every_line))
    survey.verdict = *blocks ? "blocks-every-line" : "fails";
  return survey;
}

Survey take_census(Run& run, Statement statement) {
  Survey survey;
  Job& job = run.add(std::move(statement), "census", "census");
  const Stopwatch watch;
  try {
    const quarto::Game& game = *job.statement.quarto;
    const quarto::Census census =
        quarto::take_census(game, run.settings().jobs, run.settings().deadline, run.progress());
    Claim claim(ClaimKind::census);
    claim.counts = census.counts;
    Run::adopt(job, claim,
               {.holds = true,
                .certificate = census_text(game, census),
                .seconds = watch.seconds(),
                .safe_classes = census.safe});
  } catch (const OutOfBudget& error) {
    survey.why_unknown = error.what();
  }
  conclude(run, survey);
  if (survey.job.status() == Status::proved) survey.verdict = "complete";
  return survey;
}

Survey find_winner(Run& run, Statement statement) {
  Survey survey;
  Job& job = run.add(std::move(statement), "find", "find");
  const Deadline& deadline = run.settings().deadline;
  settle(run, job, {ClaimKind::has_pairing}, deadline.halved(), survey);
  const positional::Game& game = *job.statement.pairing;
  if (!job.results.empty() && job.results[0].finding.pairs && !game.breaker_first) {
    const positional::DiagramProof proof = proof_by_pairing(game, *job.results[0].finding.pairs);
    job.statement.diagrams = proof.diagrams;
    Run::adopt(job, ClaimKind::breaker_wins,
               {.holds = true, .certificate = proof.proof.text(game), .depth = 0});
  } else {
    settle(run, job, {ClaimKind::breaker_wins}, deadline, survey);
  }
  if (!job.statement.diagrams.empty()) settle(run, job, {ClaimKind::blocks_every_line}, deadline, survey);
  add_statement_file(job);
  conclude(run, survey);
  if (const auto breaker = holds(survey.job, ClaimKind::breaker_wins))
    survey.verdict = *breaker ? "breaker-wins" : "maker-wins";
  return survey;
}

std::vector<fs::path> bundled_papers() {
  std::vector<fs::path> papers;
  std::error_code missing;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(program_folder().parent_path() / "share/pairproof/proofs", missing)) {
    if (entry.path().extension() == ".toml") papers.push_back(entry);
  }
  std::ranges::sort(papers);
  return papers;
}

std::optional<Likeness> find_likeness(const Statement& statement) {
  std::optional<Likeness> found;
  for (const fs::path& path : bundled_papers()) {
    const Statement paper = read_statement_file(path);
    if (!paper.quarto || paper.board().sides != statement.board().sides) continue;
    const auto disguise = quarto::find_disguise(*statement.quarto, paper.strategy, statement.strategy);
    if (disguise && (!found || paper.analysis.steps.empty())) found = {path.filename().string(), *disguise};
  }
  return found;
}

}  // namespace pairproof
