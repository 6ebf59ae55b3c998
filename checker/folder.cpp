#include "checker/folder.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "checker/clausal/refutation.hpp"

namespace checker {
namespace {

namespace fs = std::filesystem;
using Files = std::set<std::string>;

bool is_evidence(const std::string& file) {
  return file.ends_with(".cert") || file.ends_with(".cnf") || file.ends_with(".drat") ||
         file.ends_with(".lrat");
}

std::string check_formula(const std::string& stem, const Files& files) {
  const std::string cnf = stem + ".cnf";
  for (const std::string& file : {cnf, stem + ".drat"}) require(files.contains(file), file, "is missing");
  std::string evidence;
  for (const std::string& proof : {stem + ".drat", stem + ".lrat"}) {
    if (!files.contains(proof)) continue;
    std::ifstream formula_in = open_file(cnf);
    std::ifstream proof_in = open_file(proof);
    const clausal::ProofFormat format{proof.ends_with(".lrat"), std::nullopt};
    evidence +=
        (evidence.empty() ? "" : "; ") + clausal::check_refutation(formula_in, cnf, proof_in, proof, format);
  }
  return evidence;
}

Result check_claim(const Claim& claim, const std::string& stem, const Files& files) {
  const std::string cert = stem + ".cert";
  if (!files.contains(cert) && claim.formula_alone && files.contains(stem + ".cnf")) {
    Result result = make_result(claim, claim.formula_shows.value_or(true), check_formula(stem, files));
    result.rests_on_encoder = true;
    return result;
  }
  require(files.contains(cert), cert, "is missing, so nothing decides ", claim.name);
  std::ifstream in = open_file(cert);
  Result result = check_certificate_of(claim, in, cert);
  if (claim.formula_shows == result.holds && !claim.formula_alone) {
    result.evidence += "; " + check_formula(stem, files);
    return result;
  }
  for (const std::string& file : {stem + ".cnf", stem + ".drat", stem + ".lrat"}) {
    require(!files.contains(file), file, "does not belong with the verdict of ", cert);
  }
  return result;
}

// The steps are a tree under the cover, so a drawn play would end on the board of a step without children.
Result conclude_analysis(const std::vector<Result>& steps) {
  if (std::ranges::all_of(steps, &Result::proved)) {
    return {"analysis", true, true, "every step holds, so no play against the strategy ends in a draw",
            join("the ", steps.size(), " steps, which form a tree under the cover")};
  }
  return {"analysis", false, false,
          "a step fails, so these cases do not show never-draws, which may still be true", "the steps"};
}

void check_statement(const fs::path& folder, const Files& files, const FolderOptions& options, Report& report) {
  const std::string file = (folder / "statement.txt").string();
  std::ifstream in = open_file(file);
  Reader reader(in, file);
  reader.take_header("statement");
  for (const char* free_text : {"title", "source"}) {
    if (reader.at(free_text)) reader.take(free_text);  // for reports; the checker vouches for neither
  }
  const Statement statement = read_statement(reader);
  reader.take_end();
  const std::size_t first_step = statement.claims.size() - statement.steps;
  require(statement.steps == 0 || statement.claims[first_step].name == "cover", file, "the cover is missing");
  report.print_heading(file);
  report.add_statement(file, statement.words);

  Files unclaimed = files;
  std::vector<std::size_t> chosen;
  std::vector<std::packaged_task<Result()>> checks;
  for (std::size_t i = 0; i < statement.claims.size(); ++i) {
    const Claim& claim = statement.claims[i];
    const std::string stem = (folder / claim.name).string();
    for (const char* kind : {".cert", ".cnf", ".drat", ".lrat"}) unclaimed.erase(stem + kind);
    const bool in_analysis = i >= first_step && options.only.contains("analysis");
    if (!options.only.empty() && !options.only.contains(claim.name) && !in_analysis) continue;
    chosen.push_back(i);
    checks.emplace_back([&claim, &files, stem] { return check_claim(claim, stem, files); });
  }
  require(unclaimed.empty(), unclaimed.empty() ? "" : *unclaimed.begin(), "no claim accounts for this file");

  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < checks.size(); i = next++) checks[i]();
  };
  std::vector<std::future<void>> helpers;
  while (helpers.size() + 1 < std::min<std::size_t>(options.jobs, checks.size())) {
    helpers.push_back(std::async(std::launch::async, work));
  }
  work();
  helpers.clear();  // waits for them

  std::vector<Result> steps;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    try {
      const Result result = checks[i].get_future().get();
      report.add_result(result);
      if (chosen[i] >= first_step) steps.push_back(result);
    } catch (const Failure& failure) {
      report.add_failure(failure);
    }
  }
  if (!steps.empty() && steps.size() == statement.steps) {
    report.add_result(conclude_analysis(steps));
  }
  report.end_statement();
}

void check_tree(const fs::path& folder, const FolderOptions& options, Report& report) {
  Files files;
  std::set<fs::path> subfolders;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (is_evidence(entry.path().string()) && entry.is_regular_file()) files.insert(entry.path().string());
    // A folder that pairproof is still writing, or was killed while writing, is not evidence.
    if (entry.is_directory() && entry.path().filename() != ".pairproof-unfinished") subfolders.insert(entry);
  }
  try {
    const bool has_statement = fs::is_regular_file(folder / "statement.txt");
    require(has_statement || files.empty(), folder.string(), "has evidence but no statement.txt");
    if (has_statement) check_statement(folder, files, options, report);
  } catch (const Failure& failure) {
    report.add_failure(failure);
  }
  for (const fs::path& subfolder : subfolders) check_tree(subfolder, options, report);
}

}  // namespace

std::ifstream open_file(const fs::path& path) {
  std::ifstream in(path, std::ios::binary);
  require<Exit::bad_input>(in.is_open() && !fs::is_directory(path), path.string(), "cannot open the file");
  return in;
}

void check_folders(const fs::path& root, const FolderOptions& options, Report& report) {
  check_tree(root, options, report);
  if (!report.failures().empty()) return;
  for (const std::string& name : options.only) {
    require<Exit::bad_input>(std::ranges::count(report.results(), name, &Result::name) > 0, root.string(),
                             "no statement has a claim or step called ", name);
  }
  require(!report.results().empty(), root.string(), "there is no evidence here");
}

}  // namespace checker
