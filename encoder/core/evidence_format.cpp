#include "encoder/core/evidence_format.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace pairproof {
namespace {

void copy_stretch(const fs::path& file, std::streamoff start, std::streamoff end, const Sink& write) {
  constexpr std::streamoff block_bytes = 1 << 16;
  std::ifstream in(file, std::ios::binary);
  in.seekg(start);
  std::string block;
  for (; start < end; start += block_bytes) {
    block.resize(static_cast<std::size_t>(std::min(block_bytes, end - start)));
    if (!in.read(block.data(), std::ssize(block))) throw ToolError("cannot read " + file.string());
    write(block);
  }
}

}  // namespace

void record_proofs(SingleProofs& record, const Result& result) {
  const Finding& finding = result.finding;
  record.erase(result.claim->name());
  if (finding.verdict == Verdict::holds && finding.settled_by != Engines::both)
    record[result.claim->name()] = finding.settled_by;
}

std::string statement_text(const Statement& statement, const SingleProofs& single_proofs) {
  std::string head;
  if (!statement.title.empty()) head += plain_line("title", statement.title);
  if (!statement.source.empty()) head += plain_line("source", statement.source);
  for (const std::string& rule : statement.left_out) head += plain_line("left-out", rule);
  int version = statement.left_out.empty() ? 1 : 2;
  std::string claims;
  for (const SharedClaim& claim : statement.claims) {
    claims += claim->statement_lines();
    version = std::max(version, claim->format());
    const auto single = single_proofs.find(claim->name());
    if (single == single_proofs.end()) continue;
    head += fmt::format("engine {} {}\n", single->second == Engines::tree ? "tree" : "sat", claim->name());
    version = std::max(version, 2);
  }
  return fmt::format("pairproof statement {}\n{}{}{}end\n", version, head, statement.subject->statement_lines(),
                     claims);
}

void write_certificate(const Sink& write, const Subject& subject, const Claim& claim, const Finding& finding) {
  ensure(finding.verdict != Verdict::unknown, "a certificate has a verdict");
  write(fmt::format("pairproof certificate {}\n{}{}", std::max(claim.format(), finding.format),
                    subject.statement_lines(), claim.certificate_lines()));
  write(plain_line("verdict", finding.verdict == Verdict::holds ? "holds" : "fails"));
  finding.certificate(write);
  write("end\n");
}

Statement read_statement_text(const Source& source, const Families& families) {
  std::istringstream text(source.text);
  PlainReader in(text, source.origin.name);
  in.take("pairproof");
  const std::string title = in.at("title") ? in.take("title").rest.text : "";
  const std::string cited = in.at("source") ? in.take("source").rest.text : "";
  std::vector<std::string> left_out;
  while (in.at("left-out")) left_out.push_back(in.take("left-out").rest.text);
  while (in.at("engine")) in.skip();
  for (const auto& family : families) {
    std::optional<Statement> statement = family->read_plain(in);
    if (!statement) continue;
    statement->title = title;
    statement->source = cited;
    statement->left_out = left_out;
    return *statement;
  }
  throw InputError(in.next().rest.origin, "unknown game {}", cite(in.next().rest.text));
}

Finding read_certificate(const Claim& claim, const fs::path& file) {
  std::ifstream text(file);
  PlainReader in(text, file.string());
  while (!in.at("verdict") && !in.at_end()) in.skip();
  const Verdict verdict = verdict_of(in.take("verdict").rest.text == "holds");
  return claim.recall(verdict, in);
}

std::optional<Finding> finding_in(const fs::path& file, const Subject& subject, const Claim& claim) {
  std::ifstream in(file, std::ios::binary);
  const auto goes_on_with = [&](const std::string& text) {
    std::string found(text.size(), '\0');
    return in.read(found.data(), std::ssize(found)) && found == text;
  };
  std::string verdict;
  if (!goes_on_with(fmt::format("pairproof certificate {}\n{}{}verdict ", claim.format(),
                                subject.statement_lines(), claim.certificate_lines())) ||
      !std::getline(in, verdict))
    return std::nullopt;
  const std::streamoff start = in.tellg();
  const std::string last = "end\n";
  const std::streamoff end = in.seekg(-std::ssize(last), std::ios::end).tellg();
  if (end < start || !goes_on_with(last)) return std::nullopt;
  return Finding{verdict_of(verdict == "holds"),
                 [=](const Sink& write) { copy_stretch(file, start, end, write); }};
}

std::vector<std::string> claim_names_in(const std::string& text) {
  std::vector<std::string> names;
  std::istringstream lines(text);
  for (PlainReader in(lines, ""); !in.at_end(); in.skip()) {
    if (in.at("step")) names.push_back(in.next().rest.text);
    const bool has_name = in.at("claim") || in.at("split") || in.at("subgame");
    if (has_name && !in.next().words.empty()) names.push_back(in.next().words[0].text);
    if (in.at("cover")) names.emplace_back("cover");
    if (in.at("census")) names.emplace_back("census");
  }
  return names;
}

SingleProofs single_proofs_in(const std::string& text) {
  SingleProofs found;
  std::istringstream lines(text);
  for (PlainReader in(lines, ""); !in.at_end(); in.skip()) {
    const std::string& rest = in.next().rest.text;
    if (in.at("engine"))
      found[rest.substr(rest.find(' ') + 1)] = rest.starts_with("tree ") ? Engines::tree : Engines::sat;
  }
  return found;
}

std::string substance_of(const std::string& text) {
  const std::size_t game = text.find("\ngame ");
  return game == std::string::npos ? "" : replace_all(text.substr(game + 1), "\r", "");
}

}  // namespace pairproof
