#include "checker/clausal/recognition.hpp"

#include <algorithm>
#include <array>

#include "checker/failure.hpp"
#include "checker/quoting.hpp"

namespace checker::clausal {
namespace {

using namespace std::string_view_literals;

struct Packing {
  std::string_view magic, name, command;
};

constexpr std::array packings{
    Packing{"\x1F\x8B", "compressed with gzip", "gzip -dc"},
    Packing{"\x1F\x9D", "compressed with compress", "gzip -dc"},
    Packing{"\xFD\x37zXZ", "compressed with xz", "xz -dc"},
    Packing{"BZh", "compressed with bzip2", "bzip2 -dc"},
    Packing{"\x28\xB5\x2F\xFD", "compressed with zstd", "zstd -dc"},
    Packing{"\x50\x2A\x4D\x18", "compressed with pzstd", "zstd -dc"},
    Packing{"\x04\x22\x4D\x18", "compressed with lz4", "lz4 -dc"},
    Packing{"\x02\x21\x4C\x18", "compressed with lz4", "lz4 -dc"},
    Packing{"\x5D\0\0"sv, "compressed with lzma", "xz --format=lzma -dc"},
    Packing{"7z\xBC\xAF", "compressed with 7z", "7z x -so"},
    Packing{"PK\x03\x04", "compressed with zip", "unzip -p"},
    Packing{"\xFF\xFE", "in UTF-16", "iconv -f UTF-16 -t UTF-8"},
    Packing{"\xFE\xFF", "in UTF-16", "iconv -f UTF-16 -t UTF-8"},
};

// Takes the bytes up to the next `end` off the front, and drops that too.
std::string_view cut(std::string_view& bytes, char end) {
  const std::string_view part = bytes.substr(0, bytes.find(end));
  bytes.remove_prefix(std::min(part.size() + 1, bytes.size()));
  return part;
}

std::string_view past_remarks(std::string_view bytes) {
  while (true) {
    bytes.remove_prefix(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()));
    if (!is_remark(bytes)) return bytes;
    cut(bytes, '\n');
  }
}

// A line of DRAT has one zero. One of LRAT is "ID d IDS 0", or "ID CLAUSE 0 HINTS 0" with hints below ID.
// "5 1 0 0" fits both: it is a lemma without hints, or two lemmas.
std::optional<Kind> kind_of_line(std::string_view line) {
  std::istringstream words{std::string(line)};
  long long id = 0;
  if (!(words >> id)) return Kind::drat;
  if ((words >> std::ws).peek() == 'd') return Kind::lrat;
  int zeros = 0;
  bool has_hint = false;
  for (long long number = 0; id > 0 && words >> number;) {
    const bool is_hint = zeros == 1 && number != 0;
    if (is_hint && (number >= id || number <= -id)) return Kind::drat;
    if (is_hint) has_hint = true;
    if (number == 0) ++zeros;
  }
  if (zeros != 2) return Kind::drat;
  return has_hint ? std::optional(Kind::lrat) : std::nullopt;
}

// Zero bytes cut a binary proof into parts. In DRAT each starts with 'a' or 'd'. In LRAT a lemma is followed by
// its hints, which start so only by chance.
std::optional<Kind> kind_of_binary(std::string_view bytes) {
  constexpr int more_than_chance = 16;
  for (int lemmas = 0; lemmas < more_than_chance;) {
    const std::string_view part = cut(bytes, '\0');
    if (part == "a") return Kind::drat;  // the empty clause, without a number
    if (bytes.empty()) return std::nullopt;
    if (!part.starts_with('a')) continue;
    if (!bytes.starts_with('a') && !bytes.starts_with('d')) return Kind::lrat;
    ++lemmas;
  }
  return Kind::drat;
}

}  // namespace

void refuse_packed(std::string_view start, const std::string& file) {
  for (const Packing& packing : packings) {
    require<Exit::bad_input>(!start.starts_with(packing.magic), file, "the file is ", packing.name,
                             "; convert it first: ", packing.command, ' ', shell_word(file), " > NEW-FILE");
  }
}

// FRAT starts with the formula's clauses, each after an 'o'. Cut down to its lemmas, it has 'a' in text.
void refuse_frat(std::string_view start, const std::string& proof_file, const std::string& formula_file) {
  const std::string_view steps = past_remarks(start);
  const bool is_text = steps.find('\0') == std::string_view::npos;
  const bool is_frat = is_text ? steps.starts_with("o ") ||
                                     (steps.starts_with("a ") && steps.find(" 0") != std::string_view::npos)
                               : steps.starts_with('o');
  require<Exit::bad_input>(!is_frat, proof_file, "this is a FRAT proof, and only DRAT and LRAT are checked; ",
                           "convert it first: frat-rs elab ", shell_word(proof_file), ' ',
                           shell_word(formula_file), " NEW-FILE.lrat");
}

void refuse_other_formats(std::string_view start, const std::string& file) {
  const std::string_view steps = past_remarks(start);
  const bool starts_well = steps.empty() || "ad-0123456789"sv.find(steps[0]) != std::string_view::npos;
  require<Exit::bad_input>(
      starts_well, file,
      steps.starts_with("pseudo-Boolean") ? "this is a VeriPB proof" : "this is in another format",
      ", and only DRAT and LRAT are checked");
}

// Each step of a binary proof ends with a zero byte, and no text has one.
bool looks_binary(std::string_view start) {
  const std::string_view steps = past_remarks(start);
  return steps.starts_with('a') || (steps.starts_with('d') && steps.find('\0') != std::string_view::npos);
}

std::optional<Kind> guess_kind(std::string_view start, bool binary) {
  std::string_view steps = past_remarks(start);
  if (steps.empty()) return std::nullopt;
  if (binary) return kind_of_binary(steps);
  for (; !steps.empty(); steps = past_remarks(steps)) {
    if (const std::optional<Kind> kind = kind_of_line(cut(steps, '\n'))) return kind;
  }
  return Kind::drat;  // LRAT cannot reach the empty clause without hints
}

}  // namespace checker::clausal
