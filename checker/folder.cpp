#include "checker/folder.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>

#include "checker/clausal/refutation.hpp"

namespace checker {
namespace {

namespace fs = std::filesystem;
using Files = std::set<std::string>;

bool is_evidence(const std::string& file) {
  return file.ends_with(".cert") || file.ends_with(".cnf") || file.ends_with(".drat") ||
         file.ends_with(".lrat");
}

// What macOS adds to a copy, and where pairproof keeps unfinished work and outdated evidence.
bool is_passed_over(const std::string& name) {
  return name.starts_with("._") || name.starts_with(".pairproof-");
}

// Where a claim has two proofs, which of them the folder has.
enum class Engine { both, tree, sat };

struct Choice {
  Place place;
  Engine engine = Engine::both;
};

// The rules of the user's file that are no part of the stated game, as a sentence, or nothing.
std::string read_left_out(Reader& in) {
  std::vector<std::string> rules;
  while (in.at("left-out")) {
    rules.push_back(in.take("left-out").rest());
  }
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

std::string check_formula(const Claim& claim, const std::string& stem, const Files& files, unsigned threads) {
  const std::string cnf = stem + ".cnf";
  for (const std::string& file : {cnf, stem + ".drat"}) require(files.contains(file), file, "is missing");
  const Formula formula = claim.formula(fs::file_size(cnf));
  const auto is_own = [&](std::span<const int> clause) { return formula.has(clause); };
  std::vector<std::string> refutations;
  for (const std::string& proof : {stem + ".drat", stem + ".lrat"}) {
    if (!files.contains(proof)) continue;
    std::ifstream formula_in = open_file(cnf);
    std::ifstream proof_in = open_file(proof);
    const clausal::ProofFormat format{proof.ends_with(".lrat"), std::nullopt, threads};
    refutations.push_back(clausal::check_refutation(formula_in, cnf, proof_in, proof, format, is_own));
  }
  return listed(refutations) + ", for a formula whose every clause the checker has derived from the statement";
}

Result check_claim(const Claim& claim, const Choice& choice, const std::string& stem, const Files& files,
                   unsigned threads) {
  const std::string cert = stem + ".cert";
  const bool formula_suffices = claim.formula && !claim.has_two_proofs;
  const bool has_only_formula = formula_suffices && files.contains(stem + ".cnf") && !files.contains(cert);
  if (choice.engine == Engine::sat || has_only_formula) {
    require(!files.contains(cert), cert, "does not belong with the engine line at ", choice.place);
    return make_result(claim, claim.formula_shows, check_formula(claim, stem, files, threads));
  }
  require(files.contains(cert), cert, "is missing, ", formula_suffices ? "as is " + claim.name + ".cnf, " : "",
          "so nothing decides ", claim.name);
  std::ifstream in = open_file(cert);
  Result result = check_certificate_of(claim, in, cert);
  const bool has_choice = claim.has_two_proofs && result.holds == claim.formula_shows;
  require(has_choice || choice.engine == Engine::both, choice.place,
          "an engine line does not belong with the verdict of ", cert);
  if (has_choice && choice.engine == Engine::both) {
    result.evidence += "; " + check_formula(claim, stem, files, threads);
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

using Check = std::packaged_task<Result()>;

void run_all(std::vector<Check>& checks, std::size_t jobs) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < checks.size(); i = next++) checks[i]();
  };
  // Their destructors wait. One that gets no thread is deferred, and so leaves its share to the others.
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min(jobs, checks.size()))
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
  work();
}

void check_statement(const fs::path& folder, const Files& files, const FolderOptions& options, Report& report) {
  const std::string file = (folder / "statement.txt").string();
  std::ifstream in = open_file(file);
  Reader reader(in, file);
  reader.take_header("statement");
  for (const char* free_text : {"title", "source"}) {
    if (reader.at(free_text)) reader.take(free_text);  // for reports; the checker vouches for neither
  }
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

  Files unclaimed = files;
  const std::set<std::string> wanted = with_premises(options.only, statement);
  std::vector<Check> checks;
  unsigned threads = 1;  // for each claim
  for (const Claim& claim : statement.claims) {
    const std::string stem = (folder / claim.name).string();
    for (const char* kind : {".cert", ".cnf", ".drat", ".lrat"}) unclaimed.erase(stem + kind);
    if (wanted.empty() || wanted.contains(claim.name)) {
      checks.emplace_back([&claim, &files, &threads, stem, choice = choices[claim.name]] {
        return check_claim(claim, choice, stem, files, threads);
      });
    } else {
      report.add_skipped(claim.name, claim.label());
    }
  }
  require(unclaimed.empty(), unclaimed.empty() ? "" : *unclaimed.begin(), "no claim accounts for this file");

  if (!checks.empty()) threads = std::max(options.jobs / static_cast<unsigned>(checks.size()), 1U);
  run_all(checks, options.jobs);
  std::map<std::string, bool> proved;
  for (Check& check : checks) {
    try {
      const Result result = check.get_future().get();
      report.add_result(result);
      proved[result.name] = result.proved;
    } catch (const Failure& failure) {
      report.add_failure(failure);
    }
  }
  for (const Conclusion& conclusion : statement.conclusions) conclude(conclusion, wanted, proved, file, report);
  report.end_statement();
}

// Links are followed, and may form a loop, so each real folder is visited once.
void check_tree(const fs::path& folder, const FolderOptions& options, std::set<fs::path>& visited,
                Report& report) {
  const bool is_new = visited.insert(fs::canonical(folder)).second;
  if (!is_new) return;
  Files files;
  std::set<fs::path> subfolders;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (is_passed_over(entry.path().filename().string())) continue;
    std::error_code error;
    require(fs::exists(entry.path(), error), entry.path().string(),
            "this link leads nowhere, so evidence may be missing");
    if (is_evidence(entry.path().string()) && entry.is_regular_file()) files.insert(entry.path().string());
    if (entry.is_directory()) subfolders.insert(entry);
  }
  try {
    const bool has_statement = fs::is_regular_file(folder / "statement.txt");
    require(has_statement || files.empty(), folder.string(), "has evidence but no statement.txt");
    if (has_statement) check_statement(folder, files, options, report);
  } catch (const Failure& failure) {
    report.add_failure(failure);
  }
  for (const fs::path& subfolder : subfolders) check_tree(subfolder, options, visited, report);
}

}  // namespace

std::ifstream open_file(const fs::path& path) {
  std::ifstream in(path, std::ios::binary);
  require<Exit::bad_input>(in.is_open() && !fs::is_directory(path), path.string(), "cannot open the file");
  return in;
}

void check_folders(const fs::path& root, const FolderOptions& options, Report& report) {
  std::set<fs::path> visited;
  check_tree(root, options, visited, report);
  if (!report.failures().empty()) return;
  for (const std::string& name : options.only) {
    require<Exit::bad_input>(std::ranges::count(report.results(), name, &Result::name) > 0, root.string(),
                             "no statement has a claim or step called ", name);
  }
  require(!report.results().empty(), root.string(), "there is no evidence here");
}

}  // namespace checker
