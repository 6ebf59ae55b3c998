#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "app/cli/command.hpp"
#include "app/cli/conversation.hpp"
#include "app/pipeline/evidence_reader.hpp"
#include "app/pipeline/staging.hpp"
#include "encoder/core/evidence_format.hpp"
#include "encoder/core/input/row_values.hpp"
#include "encoder/core/match.hpp"
#include "encoder/core/statement_file.hpp"

namespace pairproof::cli {
namespace {

// A match, with the statement that must outlive it.
struct Table {
  Statement statement;
  std::unique_ptr<Match> match;
};

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

std::string statement_in(const fs::path& folder) { return read_file(folder / "statement.txt", no_limit); }

// With --n, a row of a table stands for its table.
fs::path only_evidence_folder(const fs::path& root, const Arguments& arguments) {
  if (fs::exists(root / "statement.txt")) return root;
  std::vector<fs::path> folders = evidence_folders(root);
  if (const std::optional<std::size_t> n = positive_number(arguments, "n", "--n")) {
    std::erase_if(folders, [&](const fs::path& folder) {
      return row_number(folder.filename().string()).value_or(*n) != *n;
    });
    if (folders.empty()) throw InputError({"--n"}, "{} has no row {}", visible(root.string()), *n);
  }
  if (folders.size() == 1) return folders[0];
  constexpr std::size_t most_named = 40;  // a table may have thousands
  std::string list;
  for (std::size_t i = 0; i < std::min(folders.size(), most_named); ++i)
    list += "\n" + shell_word(folders[i].string());
  if (folders.size() > most_named) list += fmt::format("\nand {} more", folders.size() - most_named);
  throw InputError({root.string()}, "there are {} evidence folders here; name one of them:{}", folders.size(),
                   list);
}

// The first player is X, and the second O.
std::string side_called(const std::string& name) {
  const std::string word = boost::to_lower_copy(one_line(name));
  if (word == "x" || word == "first") return "X";
  return word == "o" || word == "second" ? "O" : "";
}

// "X" or "O", or nothing if any side will do.
std::string side_of(const Arguments& arguments) {
  if (!arguments.has("as")) return "";
  const Source option = arguments.required("as");
  std::string side = side_called(option.text);
  if (side.empty())
    throw InputError(option.origin, "expected X or O, or first or second, not {}", cite(option.text));
  return side;
}

void mention_choice(const Opponent& chosen, const std::vector<Opponent>& all) {
  std::vector<std::string> others;
  for (const Opponent& other : all) {
    if (&other == &chosen || other.claim.empty()) continue;
    const bool needs_side = std::ranges::count(all, other.claim, &Opponent::claim) > 1;
    others.push_back("--claim " + other.claim + (needs_side ? " --as " + other.side : ""));
  }
  if (others.empty()) return;
  tell(fmt::format("note: this is the strategy of {}; for another, add {}",
                   chosen.claim.empty() ? "the statement" : chosen.claim, listing(others, "or")));
}

// The board that --n and --m choose, if the subject is a family.
std::optional<Size> size_of(const Subject& subject, const Arguments& arguments) {
  const auto* family = dynamic_cast<const Unrollable*>(&subject);
  const std::optional<std::size_t> n = positive_number(arguments, "n", "--n");
  const std::optional<std::size_t> m = positive_number(arguments, "m", "--m");
  if (m && (family == nullptr || !family->has_m())) throw InputError({"--m"}, "this game has no m");
  if (family == nullptr) return std::nullopt;
  if (!n || (family->has_m() && !m))
    throw InputError({n ? "--m" : "--n"}, "this is about many boards; choose one, as in --n 10{}",
                     family->has_m() ? " --m 8" : "");
  return Size{*n, m.value_or(1)};
}

// Writes into `folder` what the evidence of a family says of one board, as the ordinary evidence for that.
void unroll(const Job& job, Size size, const fs::path& folder, std::size_t jobs) {
  const auto& family = dynamic_cast<const Unrollable&>(*job.statement.subject);
  Statement statement;
  Results results;
  for (const Result& result : job.results) {
    const std::string& name = result.claim->name();
    const Statement one = family.statement_on(size, name);
    const std::optional<Finding> finding = family.unrolled(result.checked.value().folder / (name + ".cert"),
                                                           name, size, {.folder = folder, .threads = jobs});
    if (!finding) continue;
    statement.subject = one.subject;
    statement.claims.push_back(results.emplace_back(Result{one.claims.at(0), *finding}).claim);
  }
  if (results.empty()) throw InputError({"--n"}, "the evidence says nothing of this board");
  std::vector<Result*> all;
  for (Result& result : results) all.push_back(&result);
  stage_evidence(statement, all, folder, folder);
}

Table table_of_evidence(const fs::path& folder, std::vector<std::string> claims, const Arguments& arguments,
                        const Families& families) {
  const std::string side = side_of(arguments);
  const std::size_t jobs = settings_of(arguments).jobs;
  for (std::string& claim : claims) claim = resolve_claim(claim, claim_names_in(statement_in(folder)));
  CurrentView current;
  Job job = check_folder(folder, families, current, claims, jobs);
  const ScratchFolder one_board;
  if (const std::optional<Size> size = size_of(*job.statement.subject, arguments)) {
    unroll(job, *size, one_board.path(), jobs);
    job = check_folder(one_board.path(), families, current, {}, jobs);
  } else if (arguments.has("n") &&
             folder.filename() != row_name(positive_number(arguments, "n", "--n").value_or(0))) {
    throw InputError({"--n"}, "{} is about one game, and has no such row", visible(folder.string()));
  }
  const std::vector<Opponent> opponents = opponents_of(*job.statement.subject, job.results);
  if (opponents.empty()) {
    throw InputError({folder.string()}, "the evidence{} holds no strategy to play against",
                     claims.empty() ? "" : " for " + claims[0]);
  }
  const auto chosen = std::ranges::find_if(
      opponents, [&](const Opponent& one) { return side.empty() || side_called(one.side) == side; });
  if (chosen == opponents.end())
    throw InputError({"--as"}, "{} holds no strategy against {}", visible(folder.string()),
                     one_line(arguments.required("as").text));
  mention_choice(*chosen, opponents);
  return {job.statement, chosen->match()};
}

// Such as the evidence that `find` keeps beside the statement file that it writes.
bool has_evidence_beside(const fs::path& file, const Statement& statement) {
  const fs::path folder = folder_of(file);
  if (!fs::exists(folder / "statement.txt")) return false;
  const std::string substance = substance_of(statement_in(folder));
  for (const char* keyword : {"claim ", "split "}) {
    if (substance.starts_with(statement.subject->statement_lines() + keyword)) return true;
  }
  throw InputError({file.string()},
                   "the evidence beside it is about something else; to play against that, name {}",
                   shell_word(folder.string()));
}

Table table_of(const Arguments& arguments, const Families& families) {
  const fs::path path = arguments.only_operand("evidence folder or statement file");
  std::vector<std::string> claims;
  if (arguments.has("claim")) claims = {arguments.required("claim").text};
  if (fs::is_directory(path))
    return table_of_evidence(only_evidence_folder(path, arguments), claims, arguments, families);
  const bool is_certificate = path.extension() == ".cert";
  if (fs::exists(path) && (is_certificate || path.filename() == "statement.txt")) {
    if (!fs::exists(folder_of(path) / "statement.txt"))
      throw InputError({path.string()}, "a certificate is played in its evidence folder, beside statement.txt");
    if (is_certificate && claims.empty()) claims = {path.stem()};
    return table_of_evidence(folder_of(path), claims, arguments, families);
  }

  Statement statement = read_statement_file(path, families);
  const bool chooses = !claims.empty() || arguments.has("as");
  if ((chooses || !statement.subject->has_strategy()) && has_evidence_beside(path, statement))
    return table_of_evidence(folder_of(path), claims, arguments, families);
  if (chooses)
    throw InputError({path.string()}, "--claim and --as choose among the strategies of an evidence folder");
  const std::optional<Size> size = size_of(*statement.subject, arguments);
  if (!size && arguments.has("n")) throw InputError({"--n"}, "{} is about one game", visible(path.string()));
  if (size) statement = dynamic_cast<const Unrollable&>(*statement.subject).statement_on(*size, "drawn");
  return {statement, match_of(*statement.subject, {path.string()})};
}

Exit play(const Arguments& arguments, const Families& families) {
  const Table table = table_of(arguments, families);
  const bool is_script = arguments.has("json");
  converse(*table.match, std::cin, is_script ? std::cerr : std::cout, {isatty(STDIN_FILENO) == 0, is_script});
  if (is_script) print(json_text({{"play", table.match->moves()}}));
  if (!std::cout.flush()) throw ToolError("cannot write to standard output");
  return Exit::proved;
}

}  // namespace

Command play_command() {
  return {
      "play",
      "play against a strategy",
      "(DIR | FILE) [--n N [--m M]] [--claim NAME] [--as SIDE] [--json]",
      "Play the loser against the strategy in an evidence folder, or in the only one under DIR, which is\n"
      "checked first; or play against the strategy of a statement FILE. Type a move, or hint, undo, board,\n"
      "help or quit. A hint leads to a win or a draw where there is one, or says that there is none.\n"
      "With --json the dialogue goes to standard error, and the end of the game or of the input prints the\n"
      "moves. Of a theorem for every n, or of a table, --n chooses the board.\n",
      {"n", "m", "claim", "as", "json", "jobs"},
      "pairproof play evidence/find",
      "you quit, or the input ended, or with --json the game did",
      nullptr,
      true,
      play};
}

}  // namespace pairproof::cli
