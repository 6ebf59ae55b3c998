#include "checker/command.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "checker/clausal/refutation.hpp"
#include "checker/json.hpp"
#include "checker/system.hpp"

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
  std::set<std::string> only;  // the names after --claim
  bool allows_refuted = false;
  std::size_t jobs = 0;

  [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag); }
};

bool is_option(const std::string& word) { return word.starts_with('-') && word != standard_input; }

Options read_options(const std::vector<std::string>& arguments) {
  const std::set<std::string> known{"--drat", "--lrat", "--text",    "--binary", "--help",
                                    "-h",     "-q",     "--version", "--json"};
  Options options;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    const auto take_value = [&] {
      require<Exit::bad_input>(
          i + 1 < arguments.size() && !is_option(arguments[i + 1]), program, word,
          word == "-j" ? " needs a value, a positive number" : " needs a value, the name of a claim");
      return arguments.at(++i);
    };
    if (word == "--claim") {
      options.only.insert(take_value());
    } else if (word == "--allow-refuted" || word == "--require-proved") {
      options.allows_refuted = word == "--allow-refuted";
    } else if (word.starts_with("-j")) {
      const std::string count = word == "-j" ? take_value() : word.substr(2);
      const long jobs = std::strtol(count.c_str(), nullptr, 10);
      require<Exit::bad_input>(jobs > 0 && std::to_string(jobs) == count, program,
                               "-j takes a positive number");
      options.jobs = static_cast<std::size_t>(std::min(jobs, max_jobs));
    } else if (is_option(word)) {
      require<Exit::bad_input>(known.contains(word), program, "bad option ", word, "; try --help");
      options.flags.insert(word);
    } else {
      options.files.push_back(word);
    }
  }
  return options;
}

std::unique_ptr<std::istream> open_input(const std::string& name, std::istream& input) {
  if (name != standard_input) return open_file(name);
  auto in = std::make_unique<std::istream>(input.rdbuf());
  in->setstate(input.rdstate());
  return in;
}

void check_formula(const Options& options, std::istream& input, Report& report) {
  const std::string& formula = options.files[0];
  const std::string& proof = options.files[1];
  clausal::ProofFormat format{.guesses_kind = !options.has("--lrat") && !options.has("--drat")};
  format.lrat = format.guesses_kind ? proof.ends_with("lrat") : options.has("--lrat");
  if (options.has("--binary") || options.has("--text")) format.binary = !options.has("--text");
  const auto formula_in = open_input(formula, input);
  const auto proof_in = open_input(proof, input);
  report.add_statement(formula, "Claim: this formula is unsatisfiable. What it means is not checked.\n");
  report.add_result({"formula", "formula", true, true, "it is unsatisfiable",
                     check_refutation(*formula_in, formula, *proof_in, proof, format, threads(options.jobs))});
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
    return check_folders(first, options.only, threads(options.jobs), report);
  require<Exit::bad_input>(options.only.empty(), program, "--claim needs a folder");
  if (count == 2) return check_formula(options, input, report);
  require<Exit::bad_input>(!first.ends_with(".cnf"), first, "a formula needs its proof as a second argument");
  check_certificate(*open_input(first, input), first, threads(options.jobs), report);
}

// When all the evidence is valid, says what a reader must not miss.
void sum_up(const Options& options, const Report& report, std::ostream& errors) {
  const auto refuted = std::ranges::count(report.results, false, &Result::proved);
  if (refuted > 0) report.out << "The evidence is valid, and it REFUTES " << refuted << " of the claims.\n";
  if (!report.skipped.empty()) {
    report.out << "Only what --claim names was checked. That leaves " << report.skipped.size()
               << " of the claims NOT CHECKED.\n";
    if (options.has("-q"))
      errors << "NOT CHECKED, since --claim leaves them out: " << visible(listed(report.skipped)) << '\n';
  }
  for (const Result& result : report.results) {
    require(result.proved || options.allows_refuted, result.label,
            "is refuted. To ask only whether the evidence is sound, add --allow-refuted");
  }
}

}  // namespace

int run(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors,
        std::istream& input) {
  const bool json = std::ranges::count(arguments, "--json") > 0;  // known even if the usage is bad
  std::ostream text(json ? nullptr : out.rdbuf());
  Report report(text);
  std::vector<Failure>& failures = report.failures;
  Options options;
  try {
    options = read_options(arguments);
    if (options.has("--help") || options.has("-h") || options.has("--version")) {
      const char* answer = options.has("--version") ? version_line : help;
      out << (json ? join(R"({"verified": false, "text": )", json_string(answer), "}\n") : answer);
      return 0;
    }
    if (options.has("-q")) text.rdbuf(nullptr);
    check(options, input, report);
    if (failures.empty()) sum_up(options, report, errors);
  } catch (const Failure& failure) {
    failures.push_back(failure);
  } catch (const std::filesystem::filesystem_error& error) {
    failures.emplace_back(Exit::bad_input, join(error.path1().string(), ": ", error.code().message()));
  } catch (const std::bad_alloc&) {
    failures.emplace_back(Exit::limit, join(program, ": the limit of memory was reached"));
  } catch (const std::exception& error) {
    failures.emplace_back(Exit::failed, join(program, ": internal error: ", error.what()));
  }
  for (const Failure& failure : failures) errors << visible(failure.what()) << '\n';
  const auto is_retired = [](const Failure& failure) { return std::string(failure.what()).ends_with(retired); };
  if (std::ranges::any_of(failures, is_retired)) {
    const std::string& evidence = options.files.at(0);
    errors << "To mend that, run: pairproof upgrade "
           << (evidence == standard_input ? "FILE.cert" : visible(shell_word(evidence))) << '\n';
  }
  if (text.rdbuf() != nullptr) out.setstate(text.rdstate());  // a write that failed must not pass unnoticed
  const bool verified = failures.empty();
  out << (json ? as_json(report, verified) : verified ? "s VERIFIED\n" : "s NOT VERIFIED\n") << std::flush;
  if (!out) return static_cast<int>(Exit::failed);
  return static_cast<int>(verified ? Exit::verified : std::ranges::min(failures, {}, &Failure::exit).exit);
}

}  // namespace checker
