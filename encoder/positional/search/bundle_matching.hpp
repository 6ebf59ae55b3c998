// A quick way to a pairing, and a measure of how far off one is. Neighbours in a strand that have two cells in
// common form a bundle, and a bipartite matching gives each bundle two of its common cells. Where lines only
// cross, that finds a pairing whenever there is one. It takes about a microsecond.
#pragma once

#include "encoder/positional/search/state.hpp"

namespace pairproof::positional {

template <class Set>
class BundleMatching {
 public:
  using Lines = typename State<Set>::Lines;

  explicit BundleMatching(std::size_t cells) : owners_(cells) {}

  // How many cells the bundles lack, once the lines through `blocked` are left out. Above `hopeless` it may be
  // more than this says.
  std::size_t shortage(const Lines& lines, const Set& blocked, std::size_t hopeless) {
    const std::size_t cells = gather(lines, blocked).size();
    taken_ = Set();
    if (2 * bundles_.size() > cells + hopeless) return 2 * bundles_.size() - cells;
    balance();
    std::size_t lacking = 0;
    seen_ = Set();  // where a search has failed, all later ones will
    for (std::uint32_t index = 0; index < bundles_.size(); ++index) {
      while (bundles_[index].count < 2) {
        const Set dead_ends = seen_;
        if (!augment(index)) break;
        seen_ = dead_ends;
      }
      lacking += 2 - bundles_[index].count;
    }
    return lacking;
  }

  // Of the bundles that have both their cells.
  void list_pairs(Pairs& pairs) const {
    pairs.clear();
    for (const Bundle& bundle : bundles_) {
      if (bundle.count < 2) continue;
      const Cell cell = bundle.own.front();
      pairs.emplace_back(cell, (bundle.own - Set(cell)).front());
    }
  }

 private:
  struct Bundle {
    Set common, own;
    std::uint32_t strand = 0, count = 0;
    std::size_t begin = 0, end = 0;  // in lines_
  };

  // Returns the cells that some bundle can use.
  Set gather(const Lines& lines, const Set& blocked) {
    lines_.clear();
    bundles_.clear();
    Set cells;
    for (const LiveLine<Set>& line : lines) {
      if (!(line.free & blocked).empty()) continue;
      if (bundles_.empty() || (bundles_.back().common & line.free).size() < 2)
        bundles_.push_back({line.free, Set(), line.strand, 0, lines_.size()});
      lines_.push_back(line.free);
      bundles_.back().common &= line.free;
      bundles_.back().end = lines_.size();
      cells |= line.free;
    }
    return cells;
  }

  // Gathering leaves the first of two bundles in a strand the least choice, so it passes lines on.
  void balance() {
    for (std::size_t index = bundles_.size(); index-- > 1;) {
      Bundle& left = bundles_[index - 1];
      Bundle& right = bundles_[index];
      while (left.strand == right.strand && left.end - left.begin > 1) {
        Set wider = lines_[left.begin];
        for (std::size_t line = left.begin + 1; line + 1 < left.end; ++line) wider &= lines_[line];
        const Set narrower = right.common & lines_[left.end - 1];
        if (narrower.size() < 2 || (narrower.size() < wider.size() && narrower != right.common)) break;
        left.common = wider;
        right.common = narrower;
        right.begin = --left.end;
      }
    }
  }

  void give(std::uint32_t index, Cell cell) {
    bundles_[index].own |= Set(cell);
    ++bundles_[index].count;
    taken_ |= Set(cell);
    owners_[cell] = index;
  }

  // Gets the bundle one more cell, if need be from another that can get one in its place.
  bool augment(std::uint32_t index) {
    if (const Set spare = bundles_[index].common - taken_; !spare.empty()) {
      give(index, spare.front());
      return true;
    }
    const Set wanted = bundles_[index].common - bundles_[index].own - seen_;
    seen_ |= wanted;
    for (const Cell cell : wanted) {
      const std::uint32_t owner = owners_[cell];
      if (!augment(owner)) continue;
      bundles_[owner].own = bundles_[owner].own - Set(cell);
      --bundles_[owner].count;
      give(index, cell);
      return true;
    }
    return false;
  }

  std::vector<Set> lines_;
  std::vector<Bundle> bundles_;
  std::vector<std::uint32_t> owners_;  // by cell
  Set taken_, seen_;
};

}  // namespace pairproof::positional
