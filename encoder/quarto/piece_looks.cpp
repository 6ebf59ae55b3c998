#include "encoder/quarto/piece_looks.hpp"

#include "encoder/quarto/notation.hpp"

namespace pairproof::quarto {
namespace {

constexpr std::array<std::array<const char*, 2>, 4> looks{
    {{"round", "square"}, {"light", "dark"}, {"solid", "hollow"}, {"tall", "short"}}};

// `letter` is 0 for trait a.
bool has_prime(const Game& game, Piece piece, std::size_t letter) {
  return letter < game.traits() && contains(piece, game.traits() - 1 - letter);
}

std::vector<std::string> looks_of(const Game& game, Piece piece) {
  std::vector<std::string> words;
  for (std::size_t letter = 0; letter < game.traits(); ++letter)
    words.emplace_back(looks.at(letter)[has_prime(game, piece, letter) ? 1 : 0]);
  return words;
}

}  // namespace

std::string piece_sign(const Game& game, Piece piece) {
  const auto has = [&](std::size_t letter) { return has_prime(game, piece, letter); };
  const char* shape = has(0) ? (has(2) ? "□" : "■") : (has(2) ? "○" : "●");
  return shape + std::string(has(1) ? (has(3) ? "d" : "D") : (has(3) ? "l" : "L"));
}

std::string piece_words(const Game& game, Piece piece) {
  return fmt::format("{} ({})", piece_sign(game, piece), fmt::join(looks_of(game, piece), " "));
}

std::string value_word(const Game& game, Value value) {
  return looks.at(game.traits() - 1 - value / 2)[value % 2];
}

std::string signs_legend(const Game& game) {
  if (game.traits() == 2) return "A piece is round ● or square ■, and light L or dark D.";
  return "A piece is round ●○ or square ■□, solid ●■ or hollow ○□, light Ll or dark Dd, and tall LD or short "
         "ld.";
}

Piece read_piece_by_looks(const Game& game, const Words& words) {
  std::vector<std::string> typed;
  for (const Word& word : words) typed.push_back(boost::to_lower_copy(word.text));
  for (const Piece piece : game.pieces()) {
    const bool is_named = words.size() == 1 && (words[0].text == std::to_string(piece + 1) ||
                                                words[0].text == piece_sign(game, piece));
    if (is_named || std::ranges::is_permutation(typed, looks_of(game, piece))) return piece;
  }
  const bool is_papers_name = words.size() == 1 && typed[0].starts_with('a');
  if (is_papers_name) return read_piece(game, words[0]);
  throw InputError(words.at(0).origin, "name a piece by its number from 1 to {}, or in words such as \"{}\"",
                   game.size(), fmt::join(looks_of(game, Piece(1)), " "));
}

}  // namespace pairproof::quarto
