#include "encoder/positional/exhibits/cases.hpp"

#include <deque>

#include "encoder/board/motions.hpp"
#include "encoder/positional/exhibits/block_kinds.hpp"
#include "encoder/positional/exhibits/case_words.hpp"
#include "encoder/support/text.hpp"

namespace pairproof::positional {
namespace {

// The answers of one node that are the same up to a symmetry of its position. All cells are as they are drawn.
struct AnswerClass {
  Link link;
  Permutation symmetry;  // of that link
  std::optional<Cell> reply;
  Cells moves;                                       // that the reply answers
  std::vector<std::pair<Cell, Permutation>> images;  // the other moves, each with the map from the figure
};

std::string joined_sentences(std::vector<std::string> sentences) {
  std::erase(sentences, "");
  return fmt::format("{}", fmt::join(sentences, " "));
}

class CaseBuilder {
 public:
  CaseBuilder(const Sides& sides, const Strategy& strategy, bool has_figures)
      : kinds(sides.race.board, places_of(sides.race.board)),
        sides_(sides),
        strategy_(strategy),
        has_figures_(has_figures) {
    Sketch root(sides, strategy);
    if (!root.entry.empty()) {
      tree.cases[0].moves =
          fmt::format("{} opens with {}.", sides.called(sides.winner), board_.names[root.entry[0].cell]);
    }
    draw(0, std::move(root));
    for (; !open_.empty(); open_.pop_front()) expand(open_.front().first, open_.front().second);
  }

  CaseTree tree;
  BlockKinds kinds;

 private:
  struct Drawn {
    std::size_t index;
    Permutation cells;  // on which those of its node are drawn
  };

  void draw(std::size_t index, Sketch sketch) {
    std::vector<std::string> sentences{has_figures_ ? differences_text(sketch) : "", run_text(sketch),
                                       limit_text(sketch), leaf_text(sketch, has_figures_)};
    Picture picture = sketch.picture();
    const auto label = [&](Cell cell, const Mark& mark) {
      if (picture.marks[cell].word == ".") picture.marks[cell] = mark;
    };
    for (std::size_t pair = 0; pair < sketch.pairs.size(); ++pair) {
      for (const Cell cell : {sketch.pairs[pair].first, sketch.pairs[pair].second})
        label(cell, label_mark(letter_label(pair)));
    }
    const std::vector<Block> blocks = blocks_of(sketch.sets);
    const std::vector<Mark> marks = block_marks(blocks);
    for (std::size_t block = 0; block < blocks.size(); ++block) {
      for (const Cell cell : blocks[block].cells) label(cell, marks[block]);
      if (blocks[block].sets.size() > 1) sentences.push_back(kinds.introduce(blocks[block], marks[block].word));
    }
    picture.strokes = sketch.counted_lines;
    Case& drawn = tree.cases[index];
    drawn.text = joined_sentences(sentences);
    const auto is_blank = [](const Mark& mark) { return mark.word == "." || mark.is_shaded; };
    const bool is_empty_start = index == 0 && std::ranges::all_of(picture.marks, is_blank);
    if (has_figures_ && !is_empty_start) drawn.figure = std::move(picture);
    if (!sketch.key.empty()) drawn_.emplace(sketch.key, Drawn{index, sketch.drawn_at_base});
    if (!sketch.answers.empty()) open_.emplace_back(index, std::move(sketch));
  }

  [[nodiscard]] Permutation symmetry_of(Link link) const {
    return link.symmetry == 0 ? identity(board_.size()) : strategy_.symmetry(link.symmetry);
  }

  // Returns whether the answer is of that class.
  bool join(AnswerClass& known, const AnswerClass& answer, const Viewpoint& view) const {
    if (known.link.node != answer.link.node) return false;
    const Permutation map = conjugate(compose(inverse(answer.symmetry), known.symmetry), view.drawn);
    for (const Cell cell : board_.cells()) {
      if (view.position[map[cell]] != view.position[cell]) return false;
    }
    if (known.reply && answer.reply != Cell(map[*known.reply])) return false;
    const Permutation back = inverse(map);
    for (const Cell move : answer.moves) {
      if (std::ranges::count(known.moves, Cell(back[move])) == 0) known.moves.emplace_back(back[move]);
      known.images.emplace_back(move, map);
    }
    std::erase_if(known.images,
                  [&](const auto& one) { return std::ranges::count(known.moves, one.first) > 0; });
    return true;
  }

  [[nodiscard]] std::vector<AnswerClass> classes_of(const Sketch& sketch) const {
    std::vector<AnswerClass> classes;
    for (const Answer& answer : sketch.answers) {
      AnswerClass one{answer.link, symmetry_of(answer.link), {}, sketch.view.as_drawn(answer.moves)};
      if (answer.reply) one.reply = Cell(sketch.view.drawn[*answer.reply]);
      if (std::ranges::none_of(classes, [&](AnswerClass& known) { return join(known, one, sketch.view); }))
        classes.push_back(std::move(one));
    }
    for (AnswerClass& one : classes) std::sort(one.moves.begin(), one.moves.end());
    return classes;
  }

  // Each class with its figure. One that a single figure cannot show is split.
  [[nodiscard]] std::vector<std::pair<AnswerClass, Sketch>> cases_after(const Sketch& sketch) const {
    std::vector<std::pair<AnswerClass, Sketch>> cases;
    for (AnswerClass rest : classes_of(sketch)) {
      while (!rest.moves.empty()) {
        auto& [shown, figure] =
            cases.emplace_back(rest, Sketch(sides_, strategy_, sketch.view, rest.moves, rest.reply, rest.link));
        rest.moves = figure.other_moves;
        const auto is_left = [&](Cell move) { return std::ranges::count(rest.moves, move) > 0; };
        const auto is_image_left = [&](const auto& image) {
          return is_left(Cell(inverse(image.second)[image.first]));
        };
        std::erase_if(shown.moves, is_left);
        std::erase_if(shown.images, is_image_left);
        std::erase_if(rest.images, std::not_fn(is_image_left));
      }
    }
    return cases;
  }

  void expand(std::size_t index, const Sketch& sketch) {
    const std::size_t cells = has_figures_ ? board_.size() : 0;
    if (!tree.has_room(1, cells)) return tree.cut(index);
    std::vector<std::pair<AnswerClass, Sketch>> cases = cases_after(sketch);
    if (!tree.has_room(cases.size(), cells)) return tree.cut(index);
    for (auto& [answer, next] : cases) {
      const std::size_t inner = tree.add_within(index);
      if (std::optional<Picture>& figure = tree.cases[index].figure) {
        Cells moves = answer.moves;
        for (const auto& image : answer.images) moves.push_back(image.first);
        for (const Cell cell : moves) {
          Mark& mark = figure->marks[cell];
          if (mark.word == ".") mark = label_mark(std::to_string(tree.cases[index].within.size()));
        }
      }
      add_case(inner, answer, std::move(next));
    }
  }

  [[nodiscard]] std::string moves_text(const Cells& moves, const Sketch& sketch, bool is_drawn) const {
    constexpr std::size_t most_listed = 4;
    const bool are_shaded =
        is_drawn && moves.size() > most_listed &&
        std::all_of(moves.begin() + 1, moves.end(), [&](Cell cell) { return sketch.is_shaded(cell); });
    std::string text = fmt::format(
        "{} takes {}", sides_.called(sides_.loser()),
        are_shaded ? board_.names[moves[0]] + " or a shaded cell" : cell_listing(board_, moves, "or"));
    if (sketch.entry.size() > 1)
      text +=
          fmt::format(", and {} replies {}", sides_.called(sides_.winner), board_.names[sketch.entry[1].cell]);
    return text + ".";
  }

  // A symmetry that is no rotation or reflection is named, unless those do the rest after one that is.
  [[nodiscard]] std::string images_text(const AnswerClass& answer) const {
    constexpr std::size_t most_named = 3;
    std::map<Permutation, Cells> by_map;
    for (const auto& [move, map] : answer.images) by_map[map].push_back(move);
    std::set<Cell> left;
    std::vector<Permutation> rigid;
    for (const auto& [map, moves] : by_map) {
      left.insert(moves.begin(), moves.end());
      if (std::ranges::count(motions_, map) > 0) rigid.push_back(map);
    }
    const auto take_images = [&](const Cells& moves) {
      std::set<Cell> found;
      for (const Permutation& map : rigid) {
        for (const Cell move : moves) {
          if (left.erase(Cell(map[move])) > 0) found.emplace(map[move]);
        }
      }
      return cell_listing(board_, {found.begin(), found.end()}, "and");
    };
    std::vector<std::string> sentences;
    if (!rigid.empty())
      sentences.push_back(fmt::format("Turned or reflected, this also answers {}.", take_images(answer.moves)));
    for (auto [map, moves] : by_map) {
      if (sentences.size() == most_named) break;
      std::erase_if(moves, [&](Cell move) { return left.erase(move) == 0; });
      if (moves.empty()) continue;
      const std::string further = take_images(moves);
      sentences.push_back(fmt::format("It answers {} {}{}.", cell_listing(board_, moves, "and"),
                                      symmetry_words(board_, map),
                                      further.empty() ? "" : ", and turned or reflected again, " + further));
    }
    if (!left.empty()) {
      sentences.push_back(fmt::format("Further symmetries of the position take it to {}.",
                                      cell_listing(board_, {left.begin(), left.end()}, "and")));
    }
    return joined_sentences(sentences);
  }

  void add_case(std::size_t index, const AnswerClass& answer, Sketch sketch) {
    const auto known = drawn_.find(sketch.key);
    Case& added = tree.cases[index];
    added.moves = moves_text(answer.moves, sketch, has_figures_ && known == drawn_.end());
    if (known == drawn_.end()) {
      draw(index, std::move(sketch));
    } else {
      added.same_as = known->second.index;
      const Permutation map = compose(sketch.drawn_at_base, inverse(known->second.cells));
      const std::string& number = tree.cases[known->second.index].number;
      added.text = has_figures_
                       ? fmt::format("The figure of case {} applies, {}.", number, symmetry_words(board_, map))
                       : fmt::format("The play goes on as in case {}{}.", number,
                                     std::ranges::is_sorted(map) ? "" : ", " + symmetry_words(board_, map));
    }
    added.text = joined_sentences({added.text, images_text(answer)});
  }

  const Sides& sides_;
  const Strategy& strategy_;
  bool has_figures_;
  const Board& board_ = sides_.race.board;
  std::vector<Permutation> motions_ = rigid_motions(board_);
  std::map<std::string, Drawn> drawn_;  // by the keys of their sketches
  std::deque<std::pair<std::size_t, Sketch>> open_;
};

}  // namespace

std::vector<Section> proof_sections(const Sides& sides, const Strategy& strategy) {
  const CaseBuilder builder(sides, strategy, true);
  std::vector<Section> sections = builder.kinds.sections(strategy.won_blocks());
  sections.insert(sections.begin(), {.text = legend_of(sides, builder.tree), .proof = builder.tree});
  return sections;
}

std::size_t figures_of(const Sides& sides, const Strategy& strategy) {
  const CaseBuilder builder(sides, strategy, true);
  return builder.tree.is_cut ? SIZE_MAX : builder.tree.figures() + builder.kinds.size();
}

CaseTree cases_in_words(const Game& game, const Strategy& strategy) {
  const Sides sides{game};
  return CaseBuilder(sides, strategy, false).tree;
}

}  // namespace pairproof::positional
