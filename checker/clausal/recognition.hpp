// Guesses what kind of file this is, from its first bytes.
//
// A referee need not read this. A guess can refuse a file, or choose one of four ways to read a proof.
// Whichever steps are then read, each is checked, so a wrong guess can reject a good proof but never accept a
// bad one.
#pragma once

#include <array>

#include "checker/clausal/steps.hpp"
#include "checker/quoting.hpp"

namespace checker::clausal {

struct Packing {
  std::string_view magic, name, command;
};

inline constexpr std::array packings{
    Packing{"\x1F\x8B", "compressed with gzip", "gzip -dc"},
    Packing{"\x1F\x9D", "compressed with compress", "gzip -dc"},
    Packing{"\xFD\x37zXZ", "compressed with xz", "xz -dc"},
    Packing{"BZh", "compressed with bzip2", "bzip2 -dc"},
    Packing{"\x28\xB5\x2F\xFD", "compressed with zstd", "zstd -dc"},
    Packing{"\x50\x2A\x4D\x18", "compressed with pzstd", "zstd -dc"},
    Packing{"\x04\x22\x4D\x18", "compressed with lz4", "lz4 -dc"},
    Packing{"\x02\x21\x4C\x18", "compressed with lz4", "lz4 -dc"},
    Packing{{"\x5D\0\0", 3}, "compressed with lzma", "xz --format=lzma -dc"},
    Packing{"7z\xBC\xAF", "compressed with 7z", "7z x -so"},
    Packing{"PK\x03\x04", "compressed with zip", "unzip -p"},
    Packing{"\xFF\xFE", "in UTF-16", "iconv -f UTF-16 -t UTF-8"},
    Packing{"\xFE\xFF", "in UTF-16", "iconv -f UTF-16 -t UTF-8"},
};

inline void refuse_packed(std::string_view start, const std::string& file) {
  for (const Packing& packing : packings) {
    require<Exit::bad_input>(!start.starts_with(packing.magic), file, "the file is ", packing.name,
                             "; convert it first: ", packing.command, ' ', shell_word(file), " > NEW-FILE");
  }
}

// Below, `steps` is a buffer's worth of the proof, from its first step on.

// Each step of a binary proof ends with a zero byte, and no text has one.
inline bool has_zero_byte(std::string_view steps) { return steps.find('\0') != std::string_view::npos; }
inline bool looks_binary(std::string_view steps) {
  return steps.starts_with('a') || (steps.starts_with('d') && has_zero_byte(steps));
}

// FRAT starts with the formula's clauses, each after an 'o'. Cut down to its lemmas, it has 'a' in text.
inline void refuse_frat(std::string_view steps, const std::string& file, const std::string& formula_file) {
  const bool has_text_lemma = steps.starts_with("a ") && steps.find(" 0") != std::string_view::npos;
  const bool is_frat =
      has_zero_byte(steps) ? steps.starts_with('o') : steps.starts_with("o ") || has_text_lemma;
  require<Exit::bad_input>(!is_frat, file, "this is a FRAT proof, and only DRAT and LRAT are checked; ",
                           "convert it first: frat-rs elab ", shell_word(file), ' ', shell_word(formula_file),
                           " NEW-FILE.lrat");
}

inline void refuse_other_formats(std::string_view steps, const std::string& file) {
  const char* const what = steps.starts_with("pseudo-Boolean") ? "a VeriPB proof" : "in another format";
  require<Exit::bad_input>(steps.empty() || steps.find_first_of("ad-0123456789") == 0, file, "this is ", what,
                           ", and only DRAT and LRAT are checked");
}

// In LRAT the numbers of lemmas rise from the size of the formula, and hints name earlier clauses. DRAT keeps
// that up for a few lemmas at most. A proof that is named LRAT needs only one lemma that fits.
inline bool looks_like_lrat(std::string_view steps, bool binary, std::int64_t formula_size, bool is_named_so) {
  constexpr std::uint64_t more_than_chance = 16;
  std::istringstream sample{std::string(steps)};
  ProofScanner in(sample, "");
  in.binary = binary;
  StepReader reader;
  try {
    while (reader.lemmas < more_than_chance && find_step(in)) {
      const Step& step = reader.read_step(in, true);
      if (step.deletion) continue;
      if (is_named_so && step.id > formula_size) return true;
      if (std::ranges::any_of(step.ids, [&](std::int64_t id) { return std::abs(id) >= step.id; })) return false;
      if (step.clause.empty()) return step.id > formula_size && !step.ids.empty();
    }
  } catch (const Failure&) {
    // The sample may end within a long step. In binary that is often a deletion, which fits DRAT too.
    const bool is_cut = std::ssize(steps) == buffer_bytes && std::ssize(in.ahead()) < word_bytes;
    return is_cut && (is_named_so || !binary || reader.lemmas > 0);
  }
  return is_named_so || reader.lemmas == more_than_chance;
}

}  // namespace checker::clausal
