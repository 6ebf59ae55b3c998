// What the commands share: their description, their parsed options, and the way they end.
#pragma once

#include "app/pipeline/survey.hpp"
#include "app/report/text.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::cli {

enum class Exit { proved = 0, refuted = 1, bad_input = 2, unknown = 3, failed = 4 };

struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> options;  // by long name

  [[nodiscard]] bool has(const std::string& option) const { return options.contains(option); }
  [[nodiscard]] std::vector<std::string> all(const std::string& option) const;
  [[nodiscard]] Source required(const std::string& option) const;
  [[nodiscard]] const std::string& only_operand(const char* what) const;
};

struct Command {
  const char* name;
  const char* summary;
  const char* usage;
  const char* description;
  std::vector<std::string> options;
  const char* example;
  const char* success;     // what exit code 0 means
  const char* refutation;  // what exit code 1 means, or null if there is none
  bool takes_operands;
  Exit (*run)(const Arguments&);
};

Command prove_command();
Command encode_command();
Command audit_command();
Command census_command();
Command find_command();
Command report_command();
Command play_command();

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);
std::string help_text(const Command& command);

Settings settings_of(const Arguments& arguments);
Style style_of(const Arguments& arguments);
Progress::Mode progress_mode(const Arguments& arguments);
Exit exit_of(Status status);

// The one of `known` that a --claim names.
std::string resolve_claim(const std::string& name, const std::vector<std::string>& known);
Statement game_of(const Arguments& arguments);
// Says on standard error which sections of a game file are not used.
void mention_ignored(const Statement& statement, const std::string& name);
// Throws ToolError if standard output cannot take it.
void print(const std::string& text);
// Writes the JUnit file, if one is asked for, prints the result and picks the exit code.
Exit conclude(const Arguments& arguments, const Survey& survey, const std::string& output,
              const std::string& complaint = "");

int run(const std::vector<std::string>& words);

}  // namespace pairproof::cli
