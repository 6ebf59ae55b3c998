#include "app/cli/command.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/own_files.hpp"
#include "app/report/junit.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/sat/solver.hpp"

namespace pairproof::cli {
namespace {

std::size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores)) : 1;
}

Engines engines_of(const Source& option) {
  const std::string word = boost::to_lower_copy(one_line(option.text));
  if (word == "tree") return Engines::tree;
  if (word == "sat") return Engines::sat;
  if (word == "both") return Engines::both;
  throw InputError(option.origin, "expected tree, sat or both, not {}", cite(option.text));
}

double seconds_of(const Source& option) {
  const std::string text = one_line(option.text);
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(seconds) || seconds <= 0)
    throw InputError(option.origin, "expected a positive number of seconds, not {}", cite(text));
  return seconds;
}

// Such as 500M, 1.5G or "2 GiB". Units are powers of 1024, and a bare number counts MiB.
std::size_t memory_of(const Source& option) {
  constexpr double mebibyte = 1 << 20;
  constexpr double most_mebibytes = 1 << 24;
  constexpr double doubtful_bare_number = 64;  // up to here it may well be meant as GiB
  const std::string text = boost::to_lower_copy(one_line(option.text));
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::string number = text.substr(0, digits);
  const std::string unit = boost::trim_copy(text.substr(digits));
  char* end = nullptr;
  double mebibytes = std::strtod(number.c_str(), &end);
  bool is_known = unit.empty();
  for (const auto& [letter, power] : {std::pair{"k", -10}, {"m", 0}, {"g", 10}, {"t", 20}}) {
    for (const char* ending : {"", "b", "ib"}) {
      if (unit != std::string(letter) + ending) continue;
      is_known = true;
      mebibytes = std::ldexp(mebibytes, power);
    }
  }
  if (!is_known || *end != '\0' || mebibytes < 1 || mebibytes > most_mebibytes) {
    throw InputError(option.origin,
                     "expected a size from 1M to 16T, such as 500M or 2G, not {}; a bare number counts MiB",
                     cite(option.text));
  }
  if (unit.empty() && mebibytes <= doubtful_bare_number)
    tell(fmt::format("note: --memory: {0} is read as {0}M; for GiB write {0}G", number));
  return static_cast<std::size_t>(mebibytes * mebibyte);
}

}  // namespace

std::optional<std::size_t> positive_number(const Arguments& arguments, const char* option, const char* called) {
  if (!arguments.has(option)) return std::nullopt;
  const std::string text = one_line(arguments.required(option).text);
  const std::size_t number = to_number(text).value_or(0);
  if (number == 0) throw InputError({called}, "expected a positive whole number, not {}", cite(text));
  return number;
}

Settings settings_of(const Arguments& arguments) {
  constexpr std::size_t max_jobs = 256;
  Settings settings{std::nullopt, usable_cores(), {}, arguments.has("lrat")};
  if (arguments.has("output")) settings.output = arguments.required("output").text;
  if (settings.output && settings.output->empty()) throw InputError({"-o"}, "the path is empty");
  if (arguments.has("engine")) settings.engines = engines_of(arguments.required("engine"));
  if (arguments.has("memory")) settings.memory = memory_of(arguments.required("memory"));
  if (const auto jobs = positive_number(arguments, "jobs", "-j"))
    settings.jobs = std::min<std::size_t>(*jobs, max_jobs);
  if (arguments.has("timeout")) settings.deadline = Deadline::after(seconds_of(arguments.required("timeout")));
  if (arguments.has("save-every")) settings.save_seconds = seconds_of(arguments.required("save-every"));
  if (settings.lrat && !sat::solver_writes_lrat()) {
    throw InputError(
        {"--lrat"},
        "LRAT needs CaDiCaL 1.9.0 or later, and this build has {}. Configure with -DCADICAL_ROOT=PREFIX",
        sat::solver_version());
  }
  return settings;
}

Style style_of(const Arguments& arguments) {
  const bool colour =
      isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  return {colour, arguments.has("quiet"), arguments.has("verbose")};
}

Progress::Mode progress_mode(const Arguments& arguments) {
  if (arguments.has("verbose")) return Progress::Mode::log;
  return arguments.has("quiet") ? Progress::Mode::silent : Progress::Mode::on_terminal;
}

Exit exit_of(Status status) {
  if (status == Status::unknown) return Exit::unknown;
  return status == Status::proved ? Exit::proved : Exit::refuted;
}

void mention_notes(const Subject& subject) {
  for (const std::string& note : subject.reading().notes) tell("note: " + note);
}

std::string resolve_claim(const std::string& name, const std::vector<std::string>& known) {
  if (std::ranges::count(known, name) > 0) return name;
  const std::string wanted = one_line(plain_signs(name));
  const auto found =
      std::ranges::find_if(known, [&](const std::string& one) { return boost::iequals(one, wanted); });
  if (found != known.end()) return *found;
  throw InputError({"--claim"}, "no claim or step is called {}{}", cite(name), suggestion(name, known));
}

void require_claims(const Statement& statement, const fs::path& file) {
  if (statement.claims.empty())
    throw InputError({file.string()}, "the file claims nothing; add [claims] or [analysis]");
}

Statement read_claims(const fs::path& file, const Families& families) {
  Statement statement = read_statement_file(file, families);
  require_claims(statement, file);
  return statement;
}

std::vector<fs::path> bundled_papers() {
  std::vector<fs::path> papers;
  std::error_code missing;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(program_folder().parent_path() / "share/pairproof/proofs", missing)) {
    if (entry.path().extension() == ".toml" && !is_reserved(entry.path().filename())) papers.push_back(entry);
  }
  std::ranges::sort(papers);
  return papers;
}

void tell(const std::string& message) { write_to_stderr("pairproof: " + visible_lines(message, "  ") + "\n"); }

void print(const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw ToolError("cannot write to standard output: " + last_system_error());
  }
}

bool is_replaceable(const fs::path& file, bool (*is_ours)(const fs::path&)) {
  std::error_code missing;
  return is_stream(file) || !fs::is_regular_file(file, missing) || fs::is_empty(file) || is_ours(file);
}

void require_replaceable(const fs::path& file, bool (*is_ours)(const fs::path&), const char* option) {
  if (is_replaceable(file, is_ours)) return;
  throw InputError({file.string()},
                   "this file would be replaced, but pairproof did not write it; move it, or choose another {}",
                   option);
}

void deliver(const Arguments& arguments, const std::string& output, const std::string& junit) {
  // Text comes first, so that a write error does not cost it. JSON comes last, since it must be the only
  // object.
  if (!arguments.has("json")) print(output);
  if (arguments.has("junit")) {
    require_replaceable(arguments.required("junit").text, is_our_junit, "--junit");
    replace_file(arguments.required("junit").text, junit);
  }
  if (arguments.has("json")) print(output);
}

}  // namespace pairproof::cli
