// The options of all commands, their parsing and their help.
#include <algorithm>
#include <boost/program_options.hpp>

#include "app/cli/command.hpp"
#include "app/report/drawing.hpp"

namespace pairproof::cli {
namespace {

namespace po = boost::program_options;

struct Option {
  const char* names;  // the long one, and perhaps a letter
  const char* value;  // its name, or null for a flag
  const char* help;
};

constexpr auto all_options = std::to_array<Option>({
    {"game", "G", "the game, such as "},
    {"n", "VALUES",
     "the values of n in the game's name: such as 3..9 or 3,5,7 for a table, where they may also be the rows "
     "of a .g6 file; "
     "\"2, 4, ...\" for a theorem about all of them; or for play, one"},
    {"m", "VALUE", "the value of m, if the game's name has that too"},
    {"cells", "F",
     "f: a grid in which each label stands twice, with / between rows, or pairs (r1c1 r1c4)...; in a placement "
     "game also half-turn, mirror, flip or half-shift"},
    {"pieces", "T",
     "theta: \"flip d\", \"complement\", or pairs (abcd abcd')...; in a placement game, pairs of kinds or "
     "same"},
    {"opening", "MOVE",
     "in a placement game, the mirror player's first move, or centre; without it that player is second"},
    {"diagrams", "FILE", "pairing diagrams, as plain grids or LaTeX matrices"},
    {"sets", "FILE", "sets of cells, one a line, in each of which O promises a stone"},
    {"periods", "P", "on the plane, the two shifts by which the sets repeat: \"[6, 0], [0, 4]\""},
    {"tile", "FILE", "on the plane, a rectangle of arrows that repeats"},
    {"left", "L", "for every n, the left cap: a grid of pairs, or sets of cells, with / between them"},
    {"block", "B", "the same for the block that repeats"},
    {"right", "R", "the same for the right cap"},
    {"widths", "W", "the columns of those three, such as \"1, 2, 0\", if their cells do not show them"},
    {"ordinary", nullptr, "solve the ordinary game, in which the first player to complete a line wins"},
    {"moves", "N", "with --ordinary: the win must come within N moves, counting those of both players"},
    {"first", "PLAYER", "in a game of lines, who starts: maker, which is the default, or breaker"},
    {"maker", "CELLS", "the stones that Maker (X) has at the start, such as \"r1c1 r2c2\""},
    {"breaker", "CELLS", "the stones that Breaker (O) has at the start"},
    {"bias", "A:B", "in the Maker-Breaker game, Maker takes A cells a turn and Breaker B"},
    {"fewest", nullptr, "also find the fewest stones with which the winner can force the end"},
    {"lines", "K", "the most lines that a step may cite; the default is the fewest that give a short analysis"},
    {"expect", "VERDICT", "exit with 1 unless this is the verdict"},
    {"papers", nullptr, "prove the bundled papers, in place of files"},
    {"claim", "NAME", "the claim, step or row to work on"},
    {"as", "SIDE", "X or first, O or second: the side that you take, where there is a strategy against each"},
    {"list", nullptr, "print the names that --claim takes, one a line, and prove nothing"},
    {"output,o", "PATH", "where to write the result"},
    {"json", nullptr, "print one JSON object"},
    {"csv", nullptr, "print a table as CSV"},
    {"junit", "FILE", "also write the results as JUnit XML"},
    {"engine", "ENGINE",
     "which proof to make where there is a choice: tree, sat, or both, which is the default"},
    {"lrat", nullptr, "write an LRAT proof beside each DRAT proof; needs CaDiCaL 1.9 or later"},
    {"timeout", "SECONDS", "give up after this time; the default is no limit"},
    {"memory", "SIZE",
     "for the searches for a strategy, such as 500M or 2G, which is the default; a bare number counts MiB"},
    {"save-every", "SECONDS",
     "with -o, save a long search this often, so that the same command resumes it; the default is 3"},
    {"jobs,j", "N", "work on N things at once; the default is all cores"},
    {"quiet,q", nullptr, "print only the verdict"},
    {"verbose,v", nullptr,
     "log each stage on standard error, and print the checker's words in full and the sizes of trees"},
    {"help,h", nullptr, "print this text"},
});

std::string long_name(const Option& option) { return split(option.names, ",")[0]; }

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options;
  std::ranges::copy_if(all_options, std::back_inserter(options), [&](const Option& option) {
    return long_name(option) == "help" || std::ranges::count(command.options, long_name(option)) > 0;
  });
  return options;
}

po::options_description description_of(const Command& command) {
  po::options_description description;
  for (const Option& option : options_of(command)) {
    if (option.value == nullptr) {
      description.add_options()(option.names, option.help);
    } else {
      description.add_options()(option.names, po::value<std::string>(), option.help);
    }
  }
  return description;
}

}  // namespace

const std::string& Arguments::only_operand(const char* what) const {
  if (operands.size() != 1) throw InputError({"usage"}, "expected one {}; see --help", what);
  return operands.front();
}

bool looks_like_option(const std::string& word) {
  if (word.starts_with("--")) return word.size() > 2 && std::isalpha(static_cast<unsigned char>(word[2])) != 0;
  if (word.starts_with("-j")) return word.size() == 2 || to_number(word.substr(2));
  return word == "-o" || word == "-q" || word == "-v" || word == "-h";
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
  const po::options_description description = description_of(command);
  Arguments arguments;
  arguments.words = words;
  std::vector<std::string> undone = words;  // a word processor turns -- into a dash
  for (std::string& word : undone) {
    if (word == "-n" && std::ranges::count(command.options, "n") > 0) word = "--n";
    for (const std::string dash : {"–", "—"}) {
      if (word.starts_with(dash) && std::ranges::count(command.options, word.substr(dash.size())) > 0)
        word.replace(0, dash.size(), "--");
    }
  }
  try {
    // No abbreviations: a later option could make one ambiguous, and break a script.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    for (const po::option& option :
         po::command_line_parser(undone).options(description).style(style).run().options) {
      const std::string value = option.value.empty() ? "" : option.value.front();
      if (option.original_tokens.size() == 2 && looks_like_option(value)) {
        throw InputError({option.original_tokens[0]}, "its value is missing; {} is an option", value);
      }
      if (option.position_key >= 0) {
        arguments.operands.push_back(value);
      } else {
        arguments.values[option.string_key].push_back(value);
      }
    }
  } catch (const po::unknown_option& error) {
    std::vector<std::string> choices;
    for (const std::string& option : command.options) choices.push_back("--" + option);
    throw InputError({command.name}, "unknown option {}{}", error.get_option_name(),
                     suggestion(error.get_option_name(), choices));
  } catch (const po::error& error) {
    throw InputError({command.name}, "{}", error.what());
  }
  if (!command.takes_operands && !arguments.operands.empty()) {
    throw InputError({command.name}, "{} is left over; put quotes around a value that has spaces",
                     cite(arguments.operands[0]));
  }
  return arguments;
}

std::string help_text(const Command& command, const Families& families) {
  constexpr std::size_t help_column = 24;  // past the longest option and its value
  std::string options;
  for (const Option& option : options_of(command)) {
    const std::vector<std::string> names = split(option.names, ",");
    const std::string form = fmt::format("{}--{} {}", names.size() > 1 ? "-" + names[1] + ", " : "", names[0],
                                         option.value == nullptr ? "" : option.value);
    const std::string help = option.help + (names[0] == "game" ? game_examples(families, command.name) : "");
    options += fmt::format("  {:<{}}{}", form, help_column - 2,
                           wrap(help, std::string(help_column, ' ')).substr(help_column));
  }
  return fmt::format(
      "{}\nUsage: pairproof {} {}\n\nOptions:\n{}\nExample:\n  {}\n\nExit codes:\n  0  {}\n{}  2  bad usage or "
      "input\n"
      "  3  unknown: a time or size budget ran out\n  4  the tool failed: a write error, rejected evidence, "
      "engines that disagree\n",
      command.description, command.name, command.usage, options, command.example, command.success,
      command.refutation == nullptr ? "" : fmt::format("  1  {}\n", command.refutation));
}

}  // namespace pairproof::cli
