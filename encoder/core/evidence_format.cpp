#include "encoder/core/evidence_format.hpp"

#include <fstream>
#include <sstream>

namespace pairproof {

std::string statement_text(const Statement& statement) {
  std::string text = "pairproof statement 1\n";
  if (!statement.title.empty()) text += plain_line("title", statement.title);
  if (!statement.source.empty()) text += plain_line("source", statement.source);
  text += statement.subject->statement_lines();
  for (const SharedClaim& claim : statement.claims) text += claim->statement_lines();
  return text + "end\n";
}

void write_certificate(const Sink& write, const Subject& subject, const Claim& claim, const Finding& finding) {
  ensure(finding.verdict != Verdict::unknown, "a certificate has a verdict");
  write("pairproof certificate 1\n" + subject.statement_lines() + claim.certificate_lines());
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
  for (const auto& family : families) {
    std::optional<Statement> statement = family->read_plain(in);
    if (!statement) continue;
    statement->title = title;
    statement->source = cited;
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

std::vector<std::string> claim_names_in(const std::string& text) {
  std::vector<std::string> names;
  std::istringstream lines(text);
  for (PlainReader in(lines, ""); !in.at_end(); in.skip()) {
    if (in.at("step")) names.push_back(in.next().rest.text);
    if (in.at("claim") && !in.next().words.empty()) names.push_back(in.next().words[0].text);
    if (in.at("census")) names.emplace_back("census");
  }
  return names;
}

std::string without_free_text(const std::string& text) {
  std::string rest;
  for (const std::string& line : split(text, "\r\n")) {
    if (!line.starts_with("title ") && !line.starts_with("source ")) rest += line + "\n";
  }
  return rest;
}

}  // namespace pairproof
