// The encoder's side of a toy family, and a pairproof that has it beside the real ones.
#include "app/cli/command.hpp"
#include "encoder/core/statement_file.hpp"
#include "encoder/families.hpp"

namespace pairproof::toy {
namespace {

struct Strip : Subject {
  explicit Strip(std::size_t length) : cells(length) {}
  [[nodiscard]] std::string statement_lines() const override { return fmt::format("game strip {}\n", cells); }

  std::size_t cells;
};

class Tiles : public Claim {
 public:
  Tiles(std::size_t cells, bool expected) : Claim("tiles", expected), cells_(cells) {}

  [[nodiscard]] Finding run_engine(const Context& context) const override {
    Finding finding = shown(verdict_of(cells_ % 2 == 0));
    finding.shown.details["threads"] = context.threads;
    finding.certificate = [covered = cells_ % 2 == 0 ? cells_ : 0](const Sink& write) {
      for (std::size_t left = 1; left < covered; left += 2) write(plain_line("domino", std::to_string(left)));
    };
    return finding;
  }

  [[nodiscard]] Finding recall(Verdict verdict, PlainReader& /*body*/) const override { return shown(verdict); }

 private:
  [[nodiscard]] Finding shown(Verdict verdict) const {
    std::vector<std::string> labels(cells_, ".");
    for (std::size_t cell = 0; cell < cells_ / 2 * 2; ++cell) labels[cell] = fmt::format("d{}", cell / 2 + 1);
    return {
        .verdict = verdict,
        .shown = {.exhibits = {{"As many dominoes as fit.", Picture(make_grid({{1, cells_}, 2}), labels)}}}};
  }

  std::size_t cells_;
};

class Strips : public Family {
 public:
  [[nodiscard]] Vocabulary vocabulary() const override {
    return {.title = "strips", .examples = {"strip 6"}, .claims = {"tiles"}};
  }

  [[nodiscard]] bool recognises(const std::vector<std::string>& words) const override {
    return words.size() == 2 && words[0] == "strip" && to_number(words[1]) > 0U;
  }

  [[nodiscard]] std::shared_ptr<const Subject> read_game(const GameName& game) const override {
    return statement_of(game, {}).subject;
  }

  [[nodiscard]] Statement read_toml(const GameName& game, const TomlValue& file) const override {
    return statement_of(game, claims_in(file, vocabulary().claims));
  }

  [[nodiscard]] std::optional<Statement> read_plain(PlainReader& in) const override {
    const GameName game(in.next().rest, {});
    if (!recognises(game.words)) return std::nullopt;
    in.take("game");
    return statement_of(game, take_claims(in));
  }

 private:
  static Statement statement_of(const GameName& game, const std::vector<TomlValue>& claims) {
    const std::size_t cells = to_number(game.words[1]).value();
    Statement statement{std::make_shared<Strip>(cells)};
    for (const TomlValue& value : claims)
      statement.claims.push_back(std::make_shared<Tiles>(cells, value.boolean()));
    return statement;
  }
};

}  // namespace
}  // namespace pairproof::toy

int main(int argc, char** argv) {
  pairproof::Families families = pairproof::all_families();
  families.push_back(std::make_shared<pairproof::toy::Strips>());
  return pairproof::cli::run({argv + 1, argv + argc}, families);
}
