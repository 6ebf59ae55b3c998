#include "app/cli/ending.hpp"

#include <algorithm>
#include <csignal>

#include "app/report/json.hpp"
#include "app/report/junit.hpp"

namespace pairproof::cli {
namespace {

// From the bare words, since the fault may lie in the options.
std::optional<fs::path> junit_file(const std::vector<std::string>& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].starts_with("--junit=")) return words[i].substr(words[i].find('=') + 1);
    if (words[i] == "--junit" && i + 1 < words.size() && !looks_like_option(words[i + 1])) return words[i + 1];
  }
  return std::nullopt;
}

// A file that is not ours stays: it may be a statement file that was given where the value was meant to go.
void write_error_junit(const fs::path& file, const std::string& message) {
  try {
    if (!is_stream(file) && is_replaceable(file, is_our_junit)) replace_file(file, error_junit(message));
  } catch (const std::exception&) {
    std::error_code ignored;
    if (!is_stream(file) && is_our_junit(file)) fs::remove(file, ignored);  // a full disk still allows that
  }
}

Exit complain(const std::vector<std::string>& words, Exit exit, const std::string& message) {
  tell(message);
  if (const std::optional<fs::path> file = junit_file(words)) write_error_junit(*file, message);
  if (std::ranges::count(words, "--json") > 0) (void)std::fputs(error_json(message).c_str(), stdout);
  (void)std::fflush(stdout);
  return exit;
}

}  // namespace

Exit guarded(const std::vector<std::string>& words, const std::function<Exit()>& command) {
  try {
    return command();
  } catch (const InputError& error) {
    return complain(words, Exit::bad_input, error.what());
  } catch (const OutOfBudget& error) {
    return complain(words, Exit::unknown, std::string("unknown: ") + error.what());
  } catch (const std::bad_alloc&) {
    return complain(words, Exit::unknown, "unknown: the limit of memory was reached");
  } catch (const Interrupted&) {
    return complain(words, Exit::failed, "interrupted");
  } catch (const fs::filesystem_error& error) {
    return complain(words, Exit::failed,
                    fmt::format("{}: {}", visible(path_at_fault(error).string()), error.code().message()));
  } catch (const std::exception& error) {
    return complain(words, Exit::failed, error.what());
  }
}

void withdraw_junit(const std::vector<std::string>& words) {
  const std::optional<fs::path> file = junit_file(words);
  if (file) require_replaceable(*file, is_our_junit, "--junit");
  if (file && is_our_junit(*file)) write_error_junit(*file, "the run did not finish");
}

void die_if_interrupted() {
  if (interruption() == 0) return;
  (void)std::signal(interruption(), SIG_DFL);
  (void)std::raise(interruption());
}

}  // namespace pairproof::cli
