#include "checker/folder.hpp"

#include <algorithm>
#include <future>

#include "checker/clausal/refutation.hpp"

namespace checker {
namespace {

// Where a claim has two proofs, which of them the folder has.
enum class Engine { both, tree, sat };

struct Choice {
  Place place;
  Engine engine = Engine::both;
};

// The rules of the user's file that are no part of the stated game, as a sentence, or nothing.
std::string read_left_out(Reader& in) {
  std::vector<std::string> rules;
  while (in.at("left-out")) rules.push_back(in.take("left-out").rest());
  if (rules.empty()) return "";
  return "Left out of the file that this game came from (this is not checked): " + joined(rules, "; ") + ".\n";
}

std::map<std::string, Choice> read_choices(Reader& in) {
  std::map<std::string, Choice> choices;
  while (in.at("engine")) {
    const Line line = in.take("engine");
    const Engine engine = line.choice(0, "tree", "sat") ? Engine::tree : Engine::sat;
    const bool is_new = choices.emplace(line.rest(1), Choice{line, engine}).second;
    require(is_new, line, line.rest(1), " has an engine line already");
  }
  return choices;
}

std::string check_formula(const Claim& claim, const Folder& folder, const Workers& workers) {
  const std::string stem = folder.prefix + claim.name;
  const std::string cnf = stem + ".cnf";
  for (const std::string& file : {cnf, stem + ".drat"})
    require(folder.files.contains(file), file, "is missing");
  const Formula formula = claim.formula(folder.files.at(cnf));
  const auto is_own = [&](std::span<const int> clause) { return formula.has(clause); };
  std::vector<std::string> refutations;
  for (const std::string& proof : {stem + ".drat", stem + ".lrat"}) {
    if (!folder.files.contains(proof)) continue;
    refutations.push_back(clausal::check_refutation(*folder.open(cnf), cnf, *folder.open(proof), proof,
                                                    {.lrat = proof.ends_with(".lrat")}, workers, is_own));
  }
  return listed(refutations) + ", for a formula whose every clause the checker has derived from the statement";
}

Result check_claim(const Claim& claim, const Choice& choice, const Folder& folder, const Workers& workers) {
  const auto& files = folder.files;
  const std::string stem = folder.prefix + claim.name;
  const std::string cert = stem + ".cert";
  const bool formula_suffices = claim.formula && !claim.has_two_proofs;
  const bool has_only_formula = formula_suffices && files.contains(stem + ".cnf") && !files.contains(cert);
  if (choice.engine == Engine::sat || has_only_formula) {
    require(!files.contains(cert), cert, "does not belong with the engine line at ", choice.place);
    return make_result(claim, claim.formula_shows, check_formula(claim, folder, workers));
  }
  require(files.contains(cert), cert, "is missing, ", formula_suffices ? "as is " + claim.name + ".cnf, " : "",
          "so nothing decides ", claim.name);
  Result result = check_certificate_of(claim, *folder.open(cert), cert, workers);
  const bool has_choice = claim.has_two_proofs && result.holds == claim.formula_shows;
  require(has_choice || choice.engine == Engine::both, choice.place,
          "an engine line does not belong with the verdict of ", cert);
  if (has_choice && choice.engine == Engine::both) {
    result.evidence += "; " + check_formula(claim, folder, workers);
    return result;
  }
  for (const std::string& file : {stem + ".cnf", stem + ".drat", stem + ".lrat"}) {
    require(!files.contains(file), file, "does not belong with ",
            has_choice ? join("the engine line at ", choice.place) : "the verdict of " + cert);
  }
  return result;
}

// A conclusion is drawn only when each of its premises has a result, or one that refutes it alone has.
void conclude(const Conclusion& conclusion, const std::set<std::string>& wanted,
              const std::map<std::string, bool>& proved, const std::string& file, Report& report) {
  const Claim whole{conclusion.name, conclusion.value, conclusion.expected, conclusion.if_holds,
                    conclusion.if_fails};
  for (const std::string& premise : conclusion.refuting.value_or(std::set<std::string>())) {
    if (proved.contains(premise) && !proved.at(premise))
      return report.add_result(make_result(whole, !whole.expected, "that of " + premise));
  }
  const auto is_skipped = [&](const std::string& name) { return !wanted.empty() && !wanted.contains(name); };
  if (std::ranges::any_of(conclusion.premises, is_skipped))
    return report.add_skipped(whole.name, whole.label());
  std::vector<std::string> failed;
  for (const std::string& premise : conclusion.premises) {
    if (!proved.contains(premise)) return;
    if (!proved.at(premise)) failed.push_back(premise);
  }
  if (failed.empty() || !conclusion.refuting)
    return report.add_result(make_result(whole, failed.empty() == whole.expected, conclusion.evidence));
  require(is_skipped(whole.name), file, "nothing decides ", whole.name, ": its split fails at ", listed(failed),
          ", which does not say who wins the game");
  report.add_skipped(whole.name, whole.label());
}

// To ask for a conclusion is to ask for its premises.
std::set<std::string> with_premises(std::set<std::string> names, const Statement& statement) {
  for (const Conclusion& conclusion : statement.conclusions) {
    if (names.contains(conclusion.name)) names.insert(conclusion.premises.begin(), conclusion.premises.end());
  }
  return names;
}

}  // namespace

void check_folder(const Folder& folder, const std::set<std::string>& only, const Workers& workers,
                  Report& report) {
  const std::string file = folder.prefix + "statement.txt";
  const std::unique_ptr<std::istream> in = folder.open(file);
  Reader reader(*in, file);
  reader.take_header("statement");
  for (const char* free_text : {"title", "source"}) {
    if (reader.at(free_text)) reader.take(free_text);  // for reports; the checker vouches for neither
  }
  while (reader.at("not-checked")) reader.take("not-checked");
  const std::string left_out = read_left_out(reader);
  std::map<std::string, Choice> choices = read_choices(reader);
  const Statement statement = read_statement(reader);
  reader.take_end();
  for (const auto& [name, choice] : choices) {
    const auto claim = std::ranges::find(statement.claims, name, &Claim::name);
    require(claim != statement.claims.end() && claim->has_two_proofs, choice.place, "no claim or step called ",
            name, " has a choice of two proofs");
  }
  report.add_statement(file, statement.words + left_out);

  auto unclaimed = folder.files;
  const std::set<std::string> wanted = with_premises(only, statement);
  std::vector<std::packaged_task<Result()>> checks;
  Workers share = workers;  // of each claim
  for (const Claim& claim : statement.claims) {
    for (const char* kind : evidence_kinds) unclaimed.erase(folder.prefix + claim.name + kind);
    if (wanted.empty() || wanted.contains(claim.name)) {
      checks.emplace_back(
          [&, choice = choices[claim.name]] { return check_claim(claim, choice, folder, share); });
    } else {
      report.add_skipped(claim.name, claim.label());
    }
  }
  require(unclaimed.empty(), unclaimed.empty() ? "" : unclaimed.begin()->first,
          "no claim accounts for this file");

  if (!checks.empty()) share.count = std::max<std::size_t>(workers.count / checks.size(), 1);
  Tasks tasks;
  for (auto& check : checks) tasks.emplace_back(std::ref(check));
  workers.run(tasks, workers.count);
  std::map<std::string, bool> proved;
  for (auto& check : checks) {
    try {
      const Result result = check.get_future().get();
      report.add_result(result);
      proved[result.name] = result.proved;
    } catch (const Failure& failure) {
      report.failures.push_back(failure);
    }
  }
  for (const Conclusion& conclusion : statement.conclusions) conclude(conclusion, wanted, proved, file, report);
  report.out << '\n';
}

}  // namespace checker
