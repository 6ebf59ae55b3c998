#include "encoder/core/evidence_format.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

namespace pairproof {
namespace {

constexpr int format_version = 3;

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

// The frame of a certificate, in any version and with any line ends.
struct Frame {
  std::string statement;
  Verdict verdict = Verdict::unknown;
  std::streamoff body_start = 0, body_end = 0;
};

std::optional<Frame> frame_of(const fs::path& file) {
  if (!file_starts_with(file, "pairproof certificate ")) return std::nullopt;
  std::ifstream in(file, std::ios::binary);
  Frame frame;
  std::string line;
  std::getline(in, line);
  const std::string last = line.ends_with('\r') ? "end\r\n" : "end\n";
  while (std::getline(in, line) && !line.starts_with("verdict "))
    frame.statement += boost::trim_copy(line) + "\n";
  frame.verdict = verdict_of(boost::trim_copy(line) == "verdict holds");
  frame.body_start = in.tellg();
  frame.body_end = in.seekg(-std::ssize(last), std::ios::end).tellg();
  std::string found(last.size(), '\0');
  const bool is_whole = in.read(found.data(), std::ssize(found)) && found == last;
  return is_whole && frame.body_start <= frame.body_end ? std::optional(frame) : std::nullopt;
}

std::string keyword_of(const std::string& line) { return line.substr(0, line.find(' ')); }

// Without the lines that the claim does not depend on, nor the value that it expects.
std::vector<std::string> bearing_on(const Claim* claim, const std::string& statement) {
  std::vector<std::string> lines = split(statement, "\n");
  if (claim == nullptr) return lines;
  std::erase_if(lines, [&](const std::string& line) { return !claim->depends_on(keyword_of(line)); });
  const std::string start = "claim " + claim->name();
  if (claim->has_evidence_for_either_value()) std::ranges::replace(lines, start + " false", start + " true");
  return lines;
}

}  // namespace

void record_proofs(SingleProofs& record, const Result& result) {
  const Finding& finding = result.finding;
  record.erase(result.claim->name());
  if (finding.verdict == Verdict::holds && finding.effort.settled_by != Engines::both)
    record[result.claim->name()] = finding.effort.settled_by;
}

std::string statement_text(const Statement& statement, const SingleProofs& single_proofs) {
  if (!statement.subject)
    return fmt::format("pairproof statement {}\ntitle Time ran out before the game was read\nend\n",
                       format_version);
  std::string head;
  if (!statement.title.empty()) head += plain_line("title", statement.title);
  if (!statement.source.empty()) head += plain_line("source", statement.source);
  for (const std::string& text : statement.not_checked) head += plain_line("not-checked", text);
  for (const std::string& rule : statement.left_out) head += plain_line("left-out", rule);
  std::string claims;
  for (const SharedClaim& claim : statement.claims) {
    claims += claim->statement_lines();
    const auto single = single_proofs.find(claim->name());
    if (single == single_proofs.end()) continue;
    head += fmt::format("engine {} {}\n", single->second == Engines::tree ? "tree" : "sat", claim->name());
  }
  return fmt::format("pairproof statement {}\n{}{}{}end\n", format_version, head,
                     statement.subject->statement_lines(), claims);
}

void write_certificate(const Sink& write, const Subject& subject, const Claim& claim, const Finding& finding) {
  ensure(finding.verdict != Verdict::unknown, "a certificate has a verdict");
  write(fmt::format("pairproof certificate {}\n{}{}", format_version, subject.statement_lines(),
                    claim.certificate_lines()));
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
  std::vector<std::string> not_checked;
  while (in.at("not-checked")) not_checked.push_back(in.take("not-checked").rest.text);
  std::vector<std::string> left_out;
  while (in.at("left-out")) left_out.push_back(in.take("left-out").rest.text);
  while (in.at("engine")) in.skip();
  for (const auto& family : families) {
    std::optional<Statement> statement = family->read_plain(in);
    if (!statement) continue;
    statement->title = title;
    statement->source = cited;
    statement->not_checked = not_checked;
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
  const std::optional<Frame> frame = frame_of(file);
  const std::string wanted = subject.statement_lines() + claim.certificate_lines();
  if (!frame || bearing_on(&claim, frame->statement) != bearing_on(&claim, wanted)) return std::nullopt;
  return Finding{frame->verdict, [file, start = frame->body_start, end = frame->body_end](const Sink& write) {
                   copy_stretch(file, start, end, write);
                 }};
}

bool is_certificate_of(const fs::path& file, const Subject& subject, const Claim& claim) {
  const std::optional<Frame> frame = frame_of(file);
  return frame && frame->statement == subject.statement_lines() + claim.certificate_lines();
}

bool is_formula_of(const fs::path& file, const Claim& claim) {
  if (!file_starts_with(file, "c Written by pairproof.")) return false;
  try {
    const std::optional<sat::Formula> formula = claim.formula();
    return formula && formula->dimacs() == boost::replace_all_copy(read_file(file, no_limit), "\r", "");
  } catch (const OutOfBudget&) {
    return false;  // it is too large ever to have been written
  }
}

bool has_evidence_of(const fs::path& folder, const Subject& subject, const Claim& claim) {
  const fs::path certificate = folder / (claim.name() + ".cert");
  return fs::exists(certificate) ? is_certificate_of(certificate, subject, claim)
                                 : is_formula_of(folder / (claim.name() + ".cnf"), claim);
}

bool is_about(const std::string& text, const Subject& subject, const Claim* claim) {
  std::vector<std::string> lines = bearing_on(claim, substance_of(text));
  const std::set<std::string> after_the_subject{"claim", "split", "analysis", "census", "end"};
  const auto is_past = [&](const std::string& line) { return after_the_subject.contains(keyword_of(line)); };
  lines.erase(std::ranges::find_if(lines, is_past), lines.end());
  return lines == bearing_on(claim, subject.statement_lines());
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
  return game == std::string::npos ? "" : boost::replace_all_copy(text.substr(game + 1), "\r", "");
}

}  // namespace pairproof
