#include "checker/command.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "checker/clausal/refutation.hpp"
#include "checker/folder.hpp"
#include "checker/quoting.hpp"

namespace checker {
namespace {

constexpr long max_jobs = 256;
constexpr const char* standard_input = "-";
constexpr const char* program = "pairproof-check";
constexpr const char* version_line = "pairproof-check 1.0.0\n";
constexpr const char* help = R"(Check the evidence that pairproof writes, trusting none of it.

Usage: pairproof-check FILE.cert
       pairproof-check FORMULA.cnf PROOF.drat|PROOF.lrat
       pairproof-check DIR

A file called - is standard input.

Options:
  --allow-refuted    ask only whether the evidence is sound
  --require-proved   fail if a claim is refuted, as by default; the last of these two counts
  --claim NAME       in DIR, check only this claim or step; may be repeated
  -j N               use at most N threads; the default is one for each core
  --drat, --lrat     the kind of PROOF, which is otherwise detected
  --text, --binary   the encoding of PROOF, which is otherwise detected
  --json             print one JSON object in place of the text
  -q                 print only the last line
  --help             print this text
  --version          print the version

Example:
  pairproof-check certificates/quarto-main/never-draws.cert

Exit codes:
  0  verified; the last line is "s VERIFIED"
  1  a claim is refuted, or the evidence is wrong, malformed, incomplete or absent
  2  bad usage, an unreadable or compressed file, a proof in another format, or a malformed formula
  3  a limit was reached
  4  the checker failed
)";

struct Options {
  std::vector<std::string> files;
  std::set<std::string> flags;
  bool allows_refuted = false;
  FolderOptions folder;
};

bool is_option(const std::string& word) { return word.starts_with('-') && word != standard_input; }

Options read_options(const std::vector<std::string>& arguments) {
  const std::set<std::string> known{"--drat", "--lrat", "--text",    "--binary", "--help",
                                    "-h",     "-q",     "--version", "--json"};
  Options options;
  options.folder.jobs = std::max(std::thread::hardware_concurrency(), 1U);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    const auto take_value = [&] {
      require<Exit::bad_input>(
          i + 1 < arguments.size() && !is_option(arguments[i + 1]), program, word,
          word == "-j" ? " needs a value, a positive number" : " needs a value, the name of a claim");
      return arguments.at(++i);
    };
    if (word == "--claim") {
      options.folder.only.insert(take_value());
    } else if (word == "--allow-refuted" || word == "--require-proved") {
      options.allows_refuted = word == "--allow-refuted";
    } else if (word.starts_with("-j")) {
      const std::string count = word == "-j" ? take_value() : word.substr(2);
      const long jobs = std::strtol(count.c_str(), nullptr, 10);
      require<Exit::bad_input>(jobs > 0 && std::to_string(jobs) == count, program,
                               "-j takes a positive number");
      options.folder.jobs = static_cast<unsigned>(std::min(jobs, max_jobs));
    } else if (is_option(word)) {
      require<Exit::bad_input>(known.contains(word), program, "bad option ", word, "; try --help");
      options.flags.insert(word);
    } else {
      options.files.push_back(word);
    }
  }
  return options;
}

std::istream& open_input(const std::string& name, std::istream& input, std::ifstream& file) {
  if (name == standard_input) return input;
  file = open_file(name);
  return file;
}

void check_formula(const Options& options, std::istream& input, Report& report) {
  const std::string& formula = options.files[0];
  const std::string& proof = options.files[1];
  clausal::ProofFormat format;
  format.threads = options.folder.jobs;
  format.lrat =
      options.flags.contains("--lrat") || (proof.ends_with("lrat") && !options.flags.contains("--drat"));
  format.guesses_kind = !options.flags.contains("--lrat") && !options.flags.contains("--drat");
  if (options.flags.contains("--binary")) format.binary = true;
  if (options.flags.contains("--text")) format.binary = false;
  std::ifstream formula_file;
  std::ifstream proof_file;
  std::istream& formula_in = open_input(formula, input, formula_file);
  std::istream& proof_in = open_input(proof, input, proof_file);
  report.add_statement(formula, "Claim: this formula is unsatisfiable. What it means is not checked.\n");
  const std::string evidence = clausal::check_refutation(formula_in, formula, proof_in, proof, format);
  report.add_result({"formula", "formula", true, true, "it is unsatisfiable", evidence});
}

void check(const Options& options, std::istream& input, Report& report) {
  const std::size_t count = options.files.size();
  require<Exit::bad_input>(count == 1 || count == 2, program,
                           "expected a certificate, a formula and its proof, or a folder; try --help");
  const std::string& first = options.files.at(0);
  const auto piped = std::ranges::count(options.files, std::string_view(standard_input));
  require<Exit::bad_input>(piped <= 1, program, "only one file can be standard input");
  if (piped == 1) input.peek();  // if it is closed, find that out before another file takes its descriptor
  if (count == 1 && piped == 0 && std::filesystem::is_directory(first))
    return check_folders(first, options.folder, report);
  require<Exit::bad_input>(options.folder.only.empty(), program, "--claim needs a folder");
  if (count == 2) return check_formula(options, input, report);
  require<Exit::bad_input>(!first.ends_with(".cnf"), first, "a formula needs its proof as a second argument");
  std::ifstream file;
  check_certificate(open_input(first, input, file), first, report);
}

Exit verify(const Options& options, std::istream& input, Report& report) {
  check(options, input, report);
  if (!report.failures().empty()) return std::ranges::min(report.failures(), {}, &Failure::exit).exit;
  report.print_summary();
  if (options.allows_refuted) return Exit::verified;
  for (const Result& result : report.results()) {
    require(result.proved, result.label,
            "is refuted. To ask only whether the evidence is sound, add --allow-refuted");
  }
  return Exit::verified;
}

}  // namespace

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors,
        std::istream& input) {
  const bool json = std::ranges::count(arguments, "--json") > 0;  // known even if the usage is bad
  std::ostream text(json ? nullptr : out.rdbuf());
  Report report(text);
  Exit exit = Exit::failed;
  std::string evidence = "FILE.cert";
  const auto stop = [&](const Failure& failure) {
    report.add_failure(failure);
    exit = failure.exit;
  };
  try {
    const Options options = read_options(arguments);
    if (options.flags.contains("--help") || options.flags.contains("-h") ||
        options.flags.contains("--version")) {
      const char* answer = options.flags.contains("--version") ? version_line : help;
      out << (json ? join(R"({"verified": false, "text": )", json_string(answer), "}\n") : answer);
      return 0;
    }
    if (options.flags.contains("-q")) text.rdbuf(nullptr);
    if (options.files.size() == 1 && options.files[0] != standard_input) evidence = options.files[0];
    exit = verify(options, input, report);
    if (options.flags.contains("-q") && !report.skipped().empty())
      errors << "NOT CHECKED, since --claim leaves them out: " << visible(listed(report.skipped())) << '\n';
  } catch (const Failure& failure) {
    stop(failure);
  } catch (const std::filesystem::filesystem_error& error) {
    stop({Exit::bad_input, join(error.path1().string(), ": ", error.code().message())});
  } catch (const std::bad_alloc&) {
    stop({Exit::limit, join(program, ": the limit of memory was reached")});
  } catch (const std::exception& error) {
    stop({Exit::failed, join(program, ": internal error: ", error.what())});
  }
  for (const Failure& failure : report.failures()) errors << visible(failure.what()) << '\n';
  if (std::ranges::any_of(report.failures(), [](const Failure& failure) {
        return std::string_view(failure.what()).ends_with(retired);
      }))
    errors << "To mend that, run: pairproof upgrade " << visible(shell_word(evidence)) << '\n';
  if (text.rdbuf() != nullptr) out.setstate(text.rdstate());  // a write that failed must not pass unnoticed
  if (json) {
    report.print_json(out, exit == Exit::verified);
  } else {
    out << (exit == Exit::verified ? "s VERIFIED\n" : "s NOT VERIFIED\n");
  }
  out.flush();
  return static_cast<int>(out ? exit : Exit::failed);
}

}  // namespace checker
