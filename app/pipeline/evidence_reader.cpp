#include "app/pipeline/evidence_reader.hpp"

#include <algorithm>
#include <fstream>

#include "encoder/statement/notation.hpp"
#include "encoder/statement/plain_format.hpp"

namespace pairproof {
namespace {

// What a certificate that the checker has accepted gives to show.
Finding read_finding(const Statement& statement, const Claim& claim, const fs::path& certificate) {
  Finding finding;
  const Origin origin{certificate.string()};
  std::ifstream in(certificate);
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with("at ") || (!finding.holds && !line.starts_with("verdict "))) continue;
    const std::vector<std::string> words = split(line, " \r");
    const std::string& keyword = words.at(0);
    if (keyword == "verdict") {
      finding.holds = words.at(1) == "holds";
    } else if (claim.kind == ClaimKind::census) {
      if (keyword == "play") break;
      if (keyword == "class") {
        finding.safe_classes.push_back({{},
                                        to_number(words.at(2)).value_or(0),
                                        words[1] == "always-wins",
                                        read_rate({words.at(3), origin})});
      }
      if (keyword == "cells")
        finding.safe_classes.back().strategy.f = read_involution(*statement.quarto, words, origin);
      if (keyword == "pieces")
        finding.safe_classes.back().strategy.theta = read_involution(*statement.quarto, words, origin);
    } else if (keyword == "play") {
      finding.play = read_moves(*statement.quarto, words, origin);
    } else if (keyword == "position") {
      finding.position = {read_moves(*statement.quarto, words, origin), Cell()};
    } else if (keyword == "take-back") {
      finding.position->taken_back = read_cell(statement.board(), {words.at(1), origin});
    } else if (keyword == "vacuous") {
      finding.remark = decide_quarto(statement, claim, {}).remark;
    } else if (keyword == "opening") {
      finding.fault = decide_pairing(statement, claim, {}).fault;
    } else if (keyword == "pairs" && claim.kind == ClaimKind::has_pairing) {
      finding.pairs = read_pairs(statement.board(), words, origin);
    }
  }
  return finding;
}

bool has_statement(const fs::path& root) {
  const fs::recursive_directory_iterator entries(root, fs::directory_options::follow_directory_symlink);
  return std::any_of(begin(entries), end(entries),
                     [](const auto& entry) { return entry.path().filename() == "statement.txt"; });
}

}  // namespace

std::vector<Job> read_checked_evidence(const fs::path& root, std::size_t jobs, const Deadline& deadline) {
  if (!fs::is_directory(root)) throw InputError({root.string()}, "there is no such folder");
  if (!has_statement(root))
    throw InputError({root.string()}, "there is no evidence here; write some with pairproof prove -o");
  std::vector<Job> checked;
  for (const CheckedFolder& folder : run_checker(root, {}, jobs, deadline)) {
    const fs::path path = folder.statement_file.parent_path();
    const Source text{replace_all(read_file(folder.statement_file, ~std::size_t{0}), "\r", ""),
                      {folder.statement_file.string(), 1}};
    Job& job = checked.emplace_back(Job{fs::proximate(path).string(),
                                        fs::canonical(path).filename().string(),
                                        read_statement_text(text),
                                        {},
                                        folder.words});
    job.choose();
    for (Result& result : job.results) {
      if (!folder.results.contains(result.claim.name))
        throw ToolError("the checker did not confirm " + result.claim.name);
      result.checked = folder.results.at(result.claim.name);
      result.finding = read_finding(job.statement, result.claim, path / (result.claim.name + ".cert"));
    }
  }
  return checked;
}

}  // namespace pairproof
