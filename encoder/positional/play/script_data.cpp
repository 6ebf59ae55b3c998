#include "encoder/positional/play/script_data.hpp"

#include <algorithm>
#include <set>

#include "encoder/core/json.hpp"
#include "encoder/positional/rules/races.hpp"

namespace pairproof::positional {
namespace {

Json numbers_json(const Cells& cells) { return std::vector<std::size_t>(cells.begin(), cells.end()); }

Json sets_json(const Sets& sets) {
  Json lists = Json::array();
  for (const Cells& set : sets) lists.push_back(numbers_json(set));
  return lists;
}

Json number_or_null(std::optional<std::size_t> number) { return number ? Json(*number) : Json(); }

// The script has the start as its node 0.
std::size_t script_number(Link link) { return link.node + std::size_t{1}; }

Json link_json(Link link) { return Json::array({script_number(link), link.symmetry}); }

const char* rule_name(Rule rule) {
  switch (rule) {
    case Rule::pairs: return "pairs";
    case Rule::sets: return "sets";
    case Rule::potential: return "potential";
    case Rule::threats: return "threats";
    case Rule::branch: break;
  }
  return "branch";
}

// What a node lacks is left out.
Json node_json(const Node& node, const Annotation& annotation) {
  const Reason& reason = node.reason;
  Json json{{"rule", rule_name(reason.rule())}};
  if (!node.position.empty()) json["position"] = node.position;
  if (node.stones) json["stones"] = *node.stones;
  if (reason.move) json["move"] = std::size_t{*reason.move};
  if (reason.then) json["link"] = link_json(*reason.then);
  if (!annotation.note.empty()) json["note"] = annotation.note;
  for (const Answer& answer : reason.answers)
    json["answers"].push_back(
        Json::array({numbers_json(answer.moves), link_json(answer.link), number_or_null(answer.reply)}));
  for (const auto& [a, b] : reason.pairs.value_or(Pairs())) json["pairs"].push_back(numbers_json({a, b}));
  if (!annotation.labels.empty()) json["labels"] = annotation.labels;
  if (!reason.sets.empty()) json["sets"] = sets_json(reason.sets);
  if (reason.threats) json["threats"] = numbers_json(*reason.threats);
  return json;
}

bool has_block_above(const Node& node, std::size_t cells) {
  return std::ranges::any_of(blocks_of(node.reason.sets), [&](const Block& block) {
    return block.sets.size() > 1 && block.cells.size() > cells;
  });
}

}  // namespace

std::optional<std::string> script_data(const PlaySetting& setting, const Strategy& strategy,
                                       ScriptLimits limits) {
  const Game& race = setting.race;
  Json::object_t nodes;  // setting a key would search all the earlier ones, and there may be a hundred thousand
  Json symmetries = Json::object();
  std::set<std::uint32_t> reached;
  std::vector<Link> due;
  const auto add = [&](std::size_t number, Node node, const Annotation& annotation) {
    nodes.emplace_back(std::to_string(number), node_json(node, annotation));
    node.reason.for_each_link([&](Link link) {
      const std::string symmetry = std::to_string(link.symmetry);
      if (link.symmetry != 0 && !symmetries.contains(symmetry))
        symmetries[symmetry] = strategy.symmetry(link.symmetry);
      if (reached.insert(link.node).second) due.push_back(link);
    });
  };
  add(0, {.reason = strategy.start()}, {});
  while (!due.empty()) {
    const Link link = due.back();
    due.pop_back();
    const Node node = strategy.node(link.node);
    if (reached.size() > limits.nodes || has_block_above(node, limits.block_cells)) return std::nullopt;
    add(script_number(link), node, strategy.annotation(link.node));
  }
  Json marks = Json::array();
  for (const Mark& mark : setting.marks) marks.push_back(Json::array({mark.label, mark.tint}));
  const Json data{{"names", race.board.names},
                  {"shown", setting.shown().size()},
                  {"marks", std::move(marks)},
                  {"letters", std::string(label_letters)},
                  {"start", race.start},
                  {"first", race.breaker_first ? "O" : "X"},
                  {"winner", std::string{setting.winner}},
                  {"players", {{"X", setting.called('X')}, {"O", setting.called('O')}}},
                  {"swapped", setting.kind == PlaySetting::Kind::swapped},
                  {"ordinary", setting.is_ordinary()},
                  {"limit", number_or_null(setting.limit)},
                  {"stones", number_or_null(race.race.stones)},
                  {"openings", numbers_json(race.race.openings)},
                  {"sparesFirstCell", setting.is_stated()},
                  {"lines", {{"X", sets_json(lines_of_x(race))}, {"O", sets_json(race.race.o_lines)}}},
                  {"symmetries", std::move(symmetries)},
                  {"nodes", std::move(nodes)}};
  constexpr int on_one_line = -1;
  return json_text(data, on_one_line);
}

}  // namespace pairproof::positional
