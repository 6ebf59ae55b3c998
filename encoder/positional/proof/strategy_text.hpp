// A strategy as its certificate lists it; docs/formats.md has the rules. The checker has accepted the text, so
// it is not judged again. One pass finds the nodes, and each is parsed only when a play comes to it.
#pragma once

#include <fstream>
#include <map>

#include "encoder/core/plain_text.hpp"
#include "encoder/positional/proof/strategy.hpp"
#include "encoder/positional/proof/sums.hpp"
#include "encoder/support/files.hpp"

namespace pairproof::positional {

class StrategyText : public Strategy {
 public:
  // The strategy is the first in the certificate, or else the one after the line `swapped`. Its parts are given
  // as sets.
  StrategyText(const Layout& board, const fs::path& certificate, bool is_swapped = false);

  [[nodiscard]] Reason start() const override;
  [[nodiscard]] Node node(std::uint32_t number) const override;
  [[nodiscard]] Permutation symmetry(std::uint32_t number) const override;
  [[nodiscard]] std::vector<WonBlock> won_blocks() const override;

  [[nodiscard]] std::uint32_t nodes() const { return static_cast<std::uint32_t>(own_.nodes.size()); }
  [[nodiscard]] std::uint32_t symmetries() const { return static_cast<std::uint32_t>(own_.symmetries.size()); }

 private:
  using Tokens = std::vector<std::string_view>;
  // Where the lines of one strategy start in the text.
  struct Offsets {
    std::vector<std::size_t> nodes, symmetries;
    std::optional<std::size_t> start;
  };

  // That of a block in the text of `whole`.
  StrategyText(const StrategyText& whole, const Layout& block, Offsets offsets);

  [[noreturn]] void fail() const;
  // The words of the line at `offset`, which moves on to the next line.
  Tokens take_line(std::size_t& offset) const;
  [[nodiscard]] std::size_t offset_of(const std::vector<std::size_t>& offsets, std::size_t index) const;
  [[nodiscard]] std::uint32_t number_of(std::string_view word) const;
  [[nodiscard]] Cell cell_of(std::string_view word) const;
  [[nodiscard]] Cells cells_from(const Tokens& words, std::size_t first) const;
  [[nodiscard]] Link link_in(const Tokens& words) const;
  // Adds the lines of its reason, which start at `offset`.
  void read_reason(Reason& reason, std::size_t offset) const;

  fs::path file_;
  std::shared_ptr<const std::string> text_;
  std::map<std::string, Cell, std::less<>> cells_;
  Offsets own_;
  std::vector<std::pair<Game, Offsets>> of_blocks_;
  BlockList blocks_;
};

// Reads a certificate as far as its body, which may be too long to hold just for a look.
struct BodyReader {
  explicit BodyReader(const fs::path& certificate);

  std::ifstream file;
  PlainReader in;
};

}  // namespace pairproof::positional
