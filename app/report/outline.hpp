// What a report says, and in which order. The web page and the LaTeX document are two settings of it.
#pragma once

#include "app/pipeline/job.hpp"
#include "encoder/core/match.hpp"
#include "encoder/core/presentation.hpp"

namespace pairproof {

// Each anchor is unique in its report, and has only ASCII letters, digits and hyphens.
struct Link {
  std::string anchor;
  std::string text;
};

struct ResultRow {
  std::string anchor;
  Status status = Status::unknown;
  std::string label;
  std::string outcome;
  std::string evidence;
  std::vector<Link> links;  // to what shows it, or to what is wrong with it
};

// A card, with what the checker said of it.
struct PlacedCard {
  std::string anchor;
  Card card;  // without `within`; the file of its command is a path from the report's folder
  std::optional<Status> status;
  std::size_t depth = 0;
  std::optional<Link> parent;
  std::vector<Link> cases;
  std::optional<Link> exhibit;  // of its result, such as a counterexample
};

// The cards within one other, or those within none.
struct CardGroup {
  std::optional<Link> parent;
  std::vector<std::size_t> cards;  // in `Part::cards`
};

struct Part {
  std::string anchor;
  Section section;                // without cards
  std::vector<PlacedCard> cards;  // each before those within it
  std::vector<CardGroup> groups;
  std::optional<Link> back;  // to the result or step that it is about

  [[nodiscard]] bool has_commands() const;
};

std::string case_anchor(const std::string& anchor_of_part, const Case& one);

struct Instruction {
  std::string purpose;
  std::vector<std::string> words;
};

// One evidence folder, or the rows of one table.
struct Chapter {
  std::string anchor;
  std::string heading;
  bool is_named_by_game = false;  // for want of a title
  Headline headline;              // with its game and verdict in full
  std::string tally;
  std::string source;
  std::string left_out;  // a warning, if there is cause for one
  std::vector<ResultRow> rows;
  std::vector<Part> parts;
  std::string words;  // the checker's
  std::vector<Instruction> instructions;

  // The headings of those two.
  [[nodiscard]] Link statement() const {
    return {anchor + "--statement", "The statement, in the checker's words"};
  }
  [[nodiscard]] Link commands() const { return {anchor + "--commands", "Check it again"}; }
};

struct Outline {
  std::string title;
  std::string tally;
  std::string where;  // a sentence on where commands are to be run
  std::string alarm;  // how many chapters have bad news, if any has
  std::vector<Chapter> chapters;
};

inline constexpr const char* what_is_vouched =
    "pairproof-check, a separate program that uses only the C++ standard library, accepted all the evidence "
    "before "
    "this report was written. It vouches for each statement in its own words, and not for titles or pictures.";

std::string tally_of(const std::vector<const Job*>& jobs);  // "3 of 3 results proved."
// Only the first few are named, since a split may have thousands.
std::string labels_text(std::vector<std::string> labels);
Section not_checked_section(const Statement& statement);
// What a job's results come to, in whole sentences. A report starts with them, and `prove` ends with them.
Headline full_headline(const Job& job);
std::string left_out_warning(const Statement& statement);  // empty if there is no cause for one
// Where a game has several mirror strategies, they get letters, and `strategy` becomes a sentence that says
// which is which. Elsewhere it is cleared.
void name_strategies(std::vector<Headline>& headlines);
// The indices of the headlines, game by game: its theorem, then the argument, and then the rest.
std::vector<std::size_t> reading_order(const std::vector<Headline>& headlines);

// Each job's `file` is the path of its evidence folder. `folder` is the one that will hold the report, if it
// goes to a file.
Outline outline_of(const std::vector<Job>& jobs, const std::optional<fs::path>& folder);

// A word for any POSIX shell, in printable characters only, and with `ascii` only in those of ASCII.
std::string printable_word(const std::string& word, bool ascii);

}  // namespace pairproof
