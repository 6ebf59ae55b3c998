#include "checker/report.hpp"

#include <algorithm>
#include <bit>

namespace checker {
namespace {

std::string hexadecimal(unsigned char byte) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  return {digits[byte / 16], digits[byte % 16]};
}

// The length of the UTF-8 character that starts `bytes`, or 0 if none does.
std::size_t character_length(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return 1;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > bytes.size()) return 0;
  unsigned code = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | static_cast<unsigned>(byte & 0x3F);
  }
  const bool is_shortest = code >= (length == 2 ? 0x80U : length == 3 ? 0x800U : 0x10000U);
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return is_shortest && !is_surrogate && code <= 0x10FFFF ? length : 0;
}

// Different paths get different identifiers, whatever bytes they hold.
std::string identifier(const std::string& path) {
  constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-";
  std::string text;
  for (const char byte : path) {
    const bool is_plain = plain.find(byte) != std::string_view::npos;
    text += is_plain ? std::string{byte} : "%" + hexadecimal(static_cast<unsigned char>(byte));
  }
  return json_string(text);
}

std::string json_list(const std::vector<std::string>& items) {
  return items.empty() ? "[]" : "[\n  " + joined(items, ",\n  ") + "]";
}

}  // namespace

std::string json_string(std::string_view bytes) {
  std::string text = "\"";
  while (!bytes.empty()) {
    const auto byte = static_cast<unsigned char>(bytes[0]);
    const std::size_t length = character_length(bytes);
    if (length == 0) {
      text += "\\uFFFD";
    } else if (byte == '\n') {
      text += "\\n";
    } else if (byte < ' ' || byte == '"' || byte == '\\') {
      text += "\\u00" + hexadecimal(byte);
    } else {
      text += bytes.substr(0, length);
    }
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text + '"';
}

void Report::add_statement(const std::string& file, const std::string& words) {
  sections_.push_back({file, words, {}});
  std::string shown = file;  // a line break in a folder's name must not forge a line of the output
  std::ranges::replace(shown, '\n', '?');
  text_ << "Statement: " << shown << '\n' << words << '\n' << std::flush;
}

void Report::add_result(const Result& result) {
  sections_.back().results.push_back(result);
  text_ << (result.proved ? "proved " : "REFUTED ") << result.label << ": " << result.outcome << ".\n"
        << "  evidence: " << result.evidence << '\n';
}

void Report::add_skipped(const std::string& name, const std::string& label) {
  skipped_.push_back(json_string(name));
  text_ << "NOT CHECKED " << label << ": --claim leaves it out.\n";
}

void Report::end_statement() { text_ << '\n'; }

std::vector<Result> Report::results() const {
  std::vector<Result> all;
  for (const Section& section : sections_)
    all.insert(all.end(), section.results.begin(), section.results.end());
  return all;
}

void Report::print_summary() const {
  const auto refuted = std::ranges::count(results(), false, &Result::proved);
  if (refuted > 0) text_ << "The evidence is valid, and it REFUTES " << refuted << " of the claims.\n";
  if (!skipped_.empty())
    text_ << "Only what --claim names was checked. That leaves " << skipped_.size()
          << " of the claims NOT CHECKED.\n";
}

void Report::print_json(std::ostream& out, bool verified) const {
  std::vector<std::string> statements;
  std::vector<std::string> results;
  std::vector<std::string> messages;
  for (const Section& section : sections_) {
    const std::string id = identifier(section.file);
    statements.push_back(join(R"({"id": )", id, R"(, "file": )", json_string(section.file),
                              R"(, "statement": )", json_string(section.words), '}'));
    for (const Result& result : section.results) {
      results.push_back(join(R"({"statement": )", id, R"(, "name": )", json_string(result.name),
                             R"(, "status": )", json_string(result.proved ? "proved" : "refuted"),
                             R"(, "holds": )", std::boolalpha, result.holds, R"(, "outcome": )",
                             json_string(result.outcome + "."), R"(, "evidence": )",
                             json_string(result.evidence), R"(, "rests-on": ["checker"]})"));
    }
  }
  for (const Failure& failure : failures_) messages.emplace_back(failure.what());
  out << "{\"verified\": " << (verified ? "true" : "false") << ",\n \"statements\": " << json_list(statements)
      << ",\n \"results\": " << json_list(results) << ",\n \"skipped\": " << json_list(skipped_);
  if (!verified) out << ",\n \"error\": " << json_string(joined(messages, "\n"));
  out << "}\n";
}

}  // namespace checker
