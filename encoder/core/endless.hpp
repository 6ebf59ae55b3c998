// Statements about every n, as far as the core and the commands must know them. encoder/every_n/ has the rest.
#pragma once

#include "encoder/core/input/name_pattern.hpp"
#include "encoder/core/input/options.hpp"
#include "encoder/core/input/toml_table.hpp"
#include "encoder/core/subject.hpp"

namespace pairproof {

struct EndlessGame {
  NamePattern pattern;
  Scope scope;
  Origin of_values;
};

// Whether it is about such a family, and not about one game or a table.
bool is_endless(const TomlValue& file);
bool is_endless(const Options& options);

EndlessGame read_endless_game(const TomlValue& file, const fs::path& folder);
// The options of find or audit as a statement file without claims.
TomlValue as_statement_file(const Options& options, const std::vector<std::string>& strategy_keys);

// Names the families that work. `why` is what this one lacks, if its board is one of theirs.
[[noreturn]] void refuse_endless(const Source& game, const std::string& why = "");

// One board of a family.
class Unrollable {
 public:
  virtual ~Unrollable() = default;

  [[nodiscard]] virtual bool has_m() const = 0;
  // With its strategy, if it has one, and that claim.
  [[nodiscard]] virtual Statement statement_on(Size size, const std::string& claim) const = 0;
  // What the claim's certificate, which the checker has accepted, says of this board, as the ordinary evidence
  // for that statement. Nothing if it says nothing.
  [[nodiscard]] virtual std::optional<Finding> unrolled(const fs::path& certificate, const std::string& claim,
                                                        Size size, const Context& context) const = 0;
};

}  // namespace pairproof
