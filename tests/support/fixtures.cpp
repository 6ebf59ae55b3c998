#include "tests/support/fixtures.hpp"

#include <sstream>

#include "checker/certificate.hpp"
#include "checker/clausal/refutation.hpp"
#include "checker/command.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/families.hpp"
#include "encoder/positional/family.hpp"
#include "encoder/positional/input/game_reader.hpp"
#include "encoder/quarto/notation.hpp"

namespace testing {
namespace {

template <class Check>
Outcome outcome_of(Check run) {
  try {
    return {0, run(), ""};
  } catch (const checker::Failure& failure) {
    return {static_cast<int>(failure.exit), "", failure.what()};
  }
}

}  // namespace

fs::path source_path(const std::string& relative) { return fs::path(SOURCE_FOLDER) / relative; }
std::string contents(const fs::path& path) { return read_file(path, ~std::size_t{0}); }

fs::path upgraded_sample(const std::string& relative) {
  static const ScratchFolder copy;
  if (fs::is_empty(copy.path())) {
    for (const char* format : {"1", "2"})
      fs::copy(source_path("tests/formats") / format, copy.path() / format, fs::copy_options::recursive);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copy.path())) {
      if (entry.path().extension() != ".cert") continue;
      if (const auto text = positional::family()->upgraded(entry)) write_file(entry, *text);
    }
  }
  return copy.path() / relative;
}

Statement load(const std::string& relative) {
  return read_statement_file(source_path(relative), all_families());
}

Statement parse(const std::string& toml) {
  return read_statement(decode(toml, "test.toml"), source_path(""), all_families());
}

Statement read_back(const std::string& text) {
  return read_statement_text({text, {"statement.txt", 1}}, all_families());
}

std::string in_newest_format(const std::string& statement) {
  return "pairproof statement 3" + statement.substr(statement.find('\n'));
}

quarto::Subject quarto_of(const Statement& statement) {
  return dynamic_cast<const quarto::Subject&>(*statement.subject);
}

quarto::Subject quarto_game(const std::string& name) {
  return quarto::Subject(quarto::read_game({{name, {"--game"}}, {}}));
}

positional::Subject positional_of(const Statement& statement) {
  return dynamic_cast<const positional::Subject&>(*statement.subject);
}

positional::Subject positional_game(const std::string& name) {
  return positional::Subject(positional::read_game({{name, {"--game"}}, source_path("")}));
}

Finding finding_of(const SharedClaim& claim) {
  if (!claim) throw std::logic_error("there is no such claim");
  const ScratchFolder scratch;
  const Context context{scratch.path()};
  Finding finding = decide(*claim, context);
  if (wants_corroboration(finding, context)) corroborate(*claim, finding, context);
  return finding;
}

std::string certificate(const Subject& subject, const SharedClaim& claim, const Finding& finding) {
  std::string text;
  write_certificate([&](std::string_view part) { text += part; }, subject, *claim, finding);
  return text;
}

std::string certificate(const Statement& statement, const std::string& name) {
  return certificate(*statement.subject, statement.find(name), finding_of(statement.find(name)));
}

quarto::Play play_of(const quarto::Game& game, const Json& moves) {
  quarto::Play play;
  for (const Json& move : moves)
    play.push_back({read_cell(game.board(), {move.at("cell").get<std::string>()}),
                    read_piece(game, {move.at("piece").get<std::string>()})});
  return play;
}

Outcome check(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "--allow-refuted");
  std::ostringstream out;
  std::ostringstream err;
  const int exit = checker::run(arguments, out, err);
  return {exit, out.str(), err.str()};
}

Outcome check_text(const std::string& certificate) {
  return outcome_of([&] {
    std::istringstream in(certificate);
    std::ostringstream out;
    checker::Report report(out);
    checker::check_certificate(in, "test.cert", {}, report);
    return out.str();
  });
}

Outcome check_proof(const std::string& formula, const std::string& proof, bool lrat) {
  return outcome_of([&] {
    std::istringstream formula_in(formula);
    std::istringstream proof_in(proof);
    return checker::clausal::check_refutation(formula_in, "test.cnf", proof_in, "test.proof", {.lrat = lrat});
  });
}

std::string edit(const std::string& text, const std::string& from, const std::string& to) {
  const std::size_t at = text.find(from);
  if (at == std::string::npos) throw std::logic_error("nothing to edit: " + from);
  return text.substr(0, at) + to + text.substr(at + from.size());
}

std::string line_with(const std::string& text, const std::string& start) {
  const std::size_t at = text.find("\n" + start);
  if (at == std::string::npos) throw std::logic_error("no line starts with " + start);
  return text.substr(at + 1, text.find('\n', at + 1) - at);
}

std::string edit_line(const std::string& text, const std::string& start, const std::string& to) {
  return edit(text, "\n" + line_with(text, start), "\n" + to + (to.empty() || to.ends_with('\n') ? "" : "\n"));
}

Permutation random_order(Random& random, std::size_t size) {
  Permutation order = identity(size);
  for (std::size_t i = size; i > 1; --i) std::swap(order[i - 1], order[below(random, i)]);
  return order;
}

Permutation random_involution(Random& random, std::size_t size) {
  const Permutation order = random_order(random, size);
  Permutation map(size);
  for (std::size_t i = 0; i < size; ++i) map[order[i]] = order[i ^ 1U];
  return map;
}

quarto::Strategy random_strategy(Random& random, const quarto::Game& game) {
  const std::size_t size = game.size();
  const auto flip = [&](std::size_t bits) {
    Permutation map = identity(size);
    for (std::size_t& element : map) element ^= bits;
    return map;
  };
  const auto crossed = [&](const Permutation& map) {
    Permutation swap = identity(size);
    std::swap(swap[below(random, size)], swap[below(random, size)]);
    return conjugate(map, swap);
  };
  quarto::Strategy paper{flip(game.board().columns() - 1), flip(bit(below(random, game.traits())))};
  switch (below(random, 7)) {
    case 0: return paper;
    case 1: return {paper.f, flip(1 + below(random, size - 1))};
    case 2: return {flip(1 + below(random, size - 1)), flip(size - 1)};
    case 3: return {flip(1 + below(random, size - 1)), flip(1 + below(random, size - 1))};
    case 4: return {crossed(paper.f), paper.theta};
    case 5: return {paper.f, crossed(paper.theta)};
    default: return {random_involution(random, size), random_involution(random, size)};
  }
}

}  // namespace testing
