// Proved nodes, packed end to end: a leaf takes some 70 bytes. Any number of threads may use a log at once.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "encoder/positional/proof/node.hpp"

namespace pairproof::positional {

class NodeLog {
 public:
  using Packed = std::u16string;  // equal nodes are packed alike

  static Packed pack(const Node& node);

  // Nodes are numbered from 0, and each may link to earlier ones only.
  Link add(const Node& node) { return add(pack(node)); }
  Link add(const Packed& packed);
  [[nodiscard]] Node read(std::uint32_t number) const;
  [[nodiscard]] bool has_at(std::uint32_t number, const Packed& packed) const;
  // Appends the nodes from `first` on, until `bytes` has that size or none is left: for each, the number of its
  // words in four bytes, and the words. Returns the number of the next node.
  std::uint32_t copy_out(std::uint32_t first, std::size_t size, std::string& bytes) const;

  [[nodiscard]] std::uint32_t size() const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  mutable std::mutex mutex_;
  std::deque<char16_t> words_;
  std::deque<std::size_t> starts_;
  std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace pairproof::positional
