#include "app/pipeline/upgrade.hpp"

#include "app/cli/command.hpp"
#include "app/pipeline/checker_process.hpp"
#include "app/pipeline/own_files.hpp"

namespace pairproof::cli {
namespace {

// A folder may hold no certificate, where formulas are all its evidence.
std::vector<fs::path> certificates_in(const fs::path& path) {
  if (!fs::exists(path)) throw InputError({path.string()}, "there is no such folder or file");
  std::vector<fs::path> files = fs::is_directory(path) ? files_under(path) : std::vector{path};
  std::erase_if(files, [](const fs::path& file) { return !file_starts_with(file, "pairproof "); });
  if (files.empty()) throw InputError({path.string()}, "this is no evidence folder, and no certificate");
  if (path.filename() == "statement.txt") return certificates_in(fs::absolute(path).parent_path());
  std::erase_if(files, [&](const fs::path& file) { return file != path && file.extension() != ".cert"; });
  return files;
}

Exit upgrade(const Arguments& arguments, const Families& families) {
  if (arguments.operands.empty())
    throw InputError({"usage"}, "upgrade needs an evidence folder or a certificate");
  std::vector<fs::path> certificates;
  for (const std::string& operand : arguments.operands)
    std::ranges::copy(certificates_in(operand), std::back_inserter(certificates));
  std::size_t count = 0;
  std::string faults;
  for (const fs::path& certificate : certificates) {
    try {
      if (!upgrade_in_place(certificate, families)) continue;
      ++count;
      if (!arguments.has("quiet")) print(fmt::format("upgraded {}\n", visible(certificate.string())));
    } catch (const Rejected& rejection) {
      faults += (faults.empty() ? "" : "\n") + std::string(rejection.what());
    }
  }
  if (!faults.empty()) throw ToolError(faults);
  if (!arguments.has("quiet"))
    print(fmt::format("{} of {} needed an upgrade.\n", count, counted(certificates.size(), "certificate")));
  return Exit::proved;
}

}  // namespace

Command upgrade_command() {
  return {
      "upgrade",
      "rewrite the evidence of an earlier release for today's checker",
      "(DIR | FILE.cert)...",
      "Rewrite each certificate that uses a rule which the checker has retired. Its statement stays as it is,\n"
      "and it is replaced only once the checker has accepted the new one. Other files are left alone, and\n"
      "are not checked.\n",
      {"quiet"},
      "pairproof upgrade evidence",
      "no certificate needs an upgrade any more",
      nullptr,
      true,
      upgrade};
}

}  // namespace pairproof::cli
