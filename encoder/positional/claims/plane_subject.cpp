#include "encoder/positional/claims/plane_subject.hpp"

#include <algorithm>

#include "encoder/positional/exhibits/positions.hpp"
#include "encoder/positional/exhibits/tilings.hpp"
#include "encoder/positional/input/plane_notation.hpp"
#include "encoder/positional/input/tile.hpp"

namespace pairproof::positional {
namespace {

// `dashes` stands before the names of the parts in a message.
void require_one_strategy(const GivenParts& given, const char* dashes) {
  refuse_caps(given, dashes);
  if (const auto origin = given("diagrams"))
    throw InputError(
        *origin, "diagrams need a finite board; on the plane give {0}tile, or {0}sets and {0}periods", dashes);
  for (const char* part : {"sets", "periods"}) {
    const std::optional<Origin> origin = given(part);
    if (!origin) continue;
    if (given("tile"))
      throw InputError(*origin, "{0}{1} does not go with {0}tile, which is a whole strategy", dashes, part);
    if (!given("periods"))
      throw InputError(*origin, "on the plane {0}sets needs {0}periods, two shifts such as [[6, 0], [0, 4]]",
                       dashes);
    if (!given("sets")) throw InputError(*origin, "{0}periods needs the {0}sets that they repeat", dashes);
  }
}

}  // namespace

void PlaneSubject::read_strategy(const TomlValue& table) {
  require_one_strategy(parts_of(table), "");
  if (const TomlValue* tile = table.find("tile")) {
    const std::vector<TomlValue> rows = tile->list();
    Source text{"", rows.empty() ? tile->source.origin : rows[0].source.origin};
    for (const TomlValue& row : rows) text.text += row.text().text + "\n";
    tiling = read_tile(text).tiling();
  } else if (const TomlValue* sets = table.find("sets")) {
    NamedSets named = read_named_sets(*sets);
    tiling = read_tiling(read_periods(table.require("periods")), named);
    strategy_notes = named.notes;
  }
}

void PlaneSubject::read_strategy(const Options& options) {
  require_one_strategy(parts_of(options), "--");
  if (options.has("tile")) {
    tiling = read_tile(read_source(options.required("tile").text)).tiling();
  } else if (options.has("sets")) {
    NamedSets named = read_named_sets(read_source(options.required("sets").text));
    tiling = read_tiling(read_periods(options.required("periods")), named);
    strategy_notes = named.notes;
  } else {
    throw InputError({"audit"}, "give the strategy with --tile, or with --sets and --periods");
  }
}

std::string PlaneSubject::statement_lines() const {
  return plain_line("game", plane.name) + (tiling ? tiling->statement_lines() : "");
}

std::optional<WrittenSubject> PlaneSubject::written() const {
  if (!tiling) return WrittenSubject{plane.name};
  const std::optional<Tile> tile = tile_of(*tiling);
  if (tile && tile->tiling().statement_lines() == tiling->statement_lines())
    return WrittenSubject{
        plane.name, fmt::format("tile = {}\n", toml_string(fmt::format("{}", fmt::join(tile->rows(), "\n"))))};
  std::vector<std::string> sets;
  for (const Shape& set : tiling->sets) sets.push_back(point_list(set));
  const Lattice& by = tiling->periods;
  return WrittenSubject{plane.name,
                        fmt::format("periods = [[{}, {}], [{}, {}]]\n{}", by.first().row, by.first().column,
                                    by.second().row, by.second().column, sets_toml(sets))};
}

std::vector<Section> PlaneSubject::exhibits() const {
  if (!tiling) return {};
  return {{.heading = "The strategy",
           .text = tiling->is_pairing() ? "O answers each move of X with the other cell of its pair."
                                        : how_sets_play,
           .figures = tiling_exhibits(*tiling),
           .results = {"blocks-every-line"}}};
}

Headline PlaneSubject::headline(const Results& results) const {
  return positional_headline(plane.name, results);
}

}  // namespace pairproof::positional
