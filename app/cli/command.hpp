// What the commands share: their description, their parsed options, and the way they end.
#pragma once

#include "app/report/text.hpp"
#include "encoder/core/family.hpp"

namespace pairproof::cli {

enum class Exit { proved = 0, refuted = 1, bad_input = 2, unknown = 3, failed = 4 };

struct Arguments : Options {
  std::vector<std::string> operands;
  std::vector<std::string> words;  // all of them, as they were given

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
  Exit (*run)(const Arguments&, const Families&);
};

Command prove_command();
Command encode_command();
Command audit_command();
Command census_command();
Command find_command();
Command explain_command();
Command report_command();
Command play_command();
Command upgrade_command();

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);
bool looks_like_option(const std::string& word);
std::string help_text(const Command& command, const Families& families);

// The value of an option, if it is given. `called` is its name in a message.
std::optional<std::size_t> positive_number(const Arguments& arguments, const char* option, const char* called);
Settings settings_of(const Arguments& arguments);
Style style_of(const Arguments& arguments);
Progress::Mode progress_mode(const Arguments& arguments);
Exit exit_of(Status status);

// The one of `known` that a --claim names.
std::string resolve_claim(const std::string& name, const std::vector<std::string>& known);
// Each throws InputError if the file claims nothing.
void require_claims(const Statement& statement, const fs::path& file);
Statement read_claims(const fs::path& file, const Families& families);
// The statement files that come with the program.
std::vector<fs::path> bundled_papers();
// Prints the subject's notes on standard error.
void mention_notes(const Subject& subject);
// A line on standard error.
void tell(const std::string& message);
// Throws ToolError if standard output cannot take it.
void print(const std::string& text);

// Of a file that an option names for output: whether it is missing, empty, a stream, or written by pairproof.
bool is_replaceable(const fs::path& file, bool (*is_ours)(const fs::path&));
void require_replaceable(const fs::path& file, bool (*is_ours)(const fs::path&), const char* option);

// Prints the results, and writes the JUnit file if one is asked for.
void deliver(const Arguments& arguments, const std::string& output, const std::string& junit);

int run(const std::vector<std::string>& words, const Families& families);

}  // namespace pairproof::cli
