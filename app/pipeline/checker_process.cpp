#include "app/pipeline/checker_process.hpp"

#include <sys/wait.h>

#include <charconv>

#include "app/pipeline/process.hpp"

namespace pairproof {
namespace {

// A statement's id is its path, with each unusual byte as %XX.
fs::path path_of(const std::string& id) {
  std::string bytes;
  for (std::size_t i = 0; i < id.size(); ++i) {
    auto byte = static_cast<unsigned char>(id[i]);
    if (byte == '%' && i + 2 < id.size()) {
      std::from_chars(&id[i + 1], &id[i + 3], byte, 16);
      i += 2;
    }
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

// What the checker printed, or nothing of it if that is not the JSON that it should be.
struct CheckerAnswer {
  bool refuses = false;
  bool is_verified = false;
  std::vector<CheckedFolder> folders;
};

std::vector<CheckedFolder> folders_in(const Json& answer) {
  std::vector<CheckedFolder> folders;
  std::map<std::string, std::size_t> by_id;
  for (const Json& statement : answer.at("statements")) {
    const std::string id = statement.value("id", "");
    by_id[id] = folders.size();
    folders.push_back({path_of(id), statement.value("statement", ""), {}});
  }
  for (const Json& result : answer.at("results")) {
    const auto folder = by_id.find(result.value("statement", ""));
    const std::string status = result.value("status", "");
    if (folder == by_id.end() || (status != "proved" && status != "refuted"))
      throw ToolError("the checker gave a result without a statement or a status");
    CheckedFolder& checked = folders[folder->second];
    checked.results[result.value("name", "")] = {status == "proved", result.value("outcome", ""),
                                                 result.value("evidence", ""),
                                                 checked.statement_file.parent_path()};
  }
  return folders;
}

CheckerAnswer read_answer(const std::string& output) {
  try {
    const Json answer = Json::parse(output);
    if (!answer.value("error", Json()).is_null()) return {.refuses = true};
    return {.is_verified = answer.value("verified", false), .folders = folders_in(answer)};
  } catch (const Json::exception&) {
    return {};
  }
}

}  // namespace

const Confirmation& CheckedFolder::confirmation(const std::string& name) const {
  if (!results.contains(name)) throw ToolError("the checker did not confirm " + name);
  return results.at(name);
}

fs::path program_folder() { return fs::read_symlink("/proc/self/exe").parent_path(); }

std::vector<CheckedFolder> run_checker(const fs::path& folder, const std::vector<std::string>& names,
                                       std::size_t jobs, const Deadline& deadline) {
  std::vector<std::string> words{program_folder() / "pairproof-check",
                                 fs::absolute(folder),
                                 "--allow-refuted",
                                 "--json",
                                 "-j",
                                 std::to_string(jobs)};
  for (const std::string& name : names) words.insert(words.end(), {"--claim", name});
  const Finished finished = run_process(words, deadline);
  const std::string errors = boost::trim_copy(finished.errors);
  if (!WIFEXITED(finished.status))
    throw ToolError(fmt::format("the checker was ended by signal {}", WTERMSIG(finished.status)));
  const int exit = WEXITSTATUS(finished.status);
  CheckerAnswer answer = read_answer(finished.output);
  if (exit == 3 && answer.refuses) throw OutOfBudget("the checker reached a limit: " + errors);
  if (exit == 1 && answer.refuses) throw Rejected("the checker rejects the evidence:\n" + errors);
  if (exit != 0 && answer.refuses) throw ToolError("the checker rejects the evidence:\n" + errors);
  if (exit != 0 || !answer.is_verified || answer.folders.empty()) {
    throw ToolError(boost::trim_copy(
        fmt::format("the checker exited with {}, which does not fit what it said. {}", exit, errors)));
  }
  return std::move(answer.folders);
}

}  // namespace pairproof
