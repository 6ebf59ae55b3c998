#include "encoder/core/input/latex.hpp"

#include <algorithm>
#include <map>

namespace pairproof {
namespace {

constexpr std::string_view fonts_of_labels =
    "textit textrm textsf texttt textsc textsl textup textnormal emph mathit mathsf mathtt boldsymbol bm "
    "underline fbox";

struct LatexCommand {
  std::string_view shown;
  // The arguments that go with it: '{' is required, while '[', '(' and '*' are optional. Any that follow stay.
  std::string_view dropped;
};

std::map<std::string, LatexCommand, std::less<>> latex_commands() {
  std::map<std::string, LatexCommand, std::less<>> commands;
  const auto add = [&](std::string_view names, LatexCommand command) {
    for (const std::string& name : split(names, " ")) commands[name] = command;
  };
  add("\\ cr crcr tabularnewline", {"/", ""});
  add("prime", {"'", ""});
  add("times texttimes", {"×", ""});
  add("cdot textperiodcentered", {".", ""});
  add("ast * textasteriskcentered", {"*", ""});
  add("{", {"{", ""});
  add("}", {"}", ""});
  add("_", {"_", ""});
  add("hline hdashline firsthline lasthline vline quad qquad enspace hfill hfil strut mathstrut centering "
      "raggedright raggedleft arraybackslash endhead endfirsthead , ; : ! ( ) [ ]",
      {" ", ""});
  commands[" "] = {" ", ""};
  add("text textbf mathbf mathrm boxed mbox hbox ensuremath makecell bf it rm sf tt sc em bfseries itshape "
      "rmfamily sffamily ttfamily scshape tiny scriptsize footnotesize small normalsize large Large LARGE huge "
      "Huge displaystyle textstyle scriptstyle left right",
      {"", ""});
  add(fonts_of_labels, {"", ""});
  add("toprule midrule bottomrule addlinespace", {" ", "["});
  add("makebox framebox", {"", "[["});
  add("color textcolor colorbox cellcolor arrayrulecolor", {"", "[{"});
  add("fcolorbox", {"", "[{{"});
  add("rowcolor", {" ", "[{[["});
  add("raisebox scalebox", {"", "{[["});
  add("cline cdashline cmidrule hhline Xhline noalign caption label", {" ", "[({"});
  add("hspace vspace phantom hphantom vphantom", {" ", "*{"});
  add("rule", {" ", "[{{"});
  add("specialrule", {" ", "{{{"});
  return commands;
}

// What stands between \begin{name} and the first entry.
std::string_view arguments_of_environment(const std::string& name) {
  if (name == "tabular*" || name == "tabularx" || name == "tabulary") return "{[{";
  if (name.starts_with("nice") && (name.ends_with("array") || name.ends_with("tabular"))) return "[{[";
  if (name.ends_with("array") || name.ends_with("tabular") || name.ends_with("tblr") || name == "longtable")
    return "[{";
  return name.ends_with("matrix*") || name.ends_with("nicematrix") ? "[" : "";
}

bool is_latex_length(std::string_view text) {
  if (text.find_first_of(",&") != std::string_view::npos) return false;
  if (text.find('\\') != std::string_view::npos) return true;
  return text.find_first_of("0123456789") != std::string_view::npos &&
         std::ranges::any_of(split("pt mm cm in ex em bp pc mu sp", " "),
                             [&](const std::string& unit) { return text.ends_with(unit); });
}

class LatexReader {
 public:
  explicit LatexReader(const Source& source)
      : text_(source.text),
        origin_(source.origin),
        has_environments_(text_.find("\\begin{") != std::string_view::npos ||
                          text_.find("\\begin {") != std::string_view::npos),
        has_rows_(has_environments_ || text_.find("\\\\") != std::string_view::npos),
        in_body_(!has_environments_) {}

  std::string read() {
    while (at_ < text_.size()) {
      if (next_is("%") && has_environments_) {
        skip_to(text_.find('\n', at_));
      } else if (next_is("\\")) {
        read_command();
      } else if (next_is("^\\prime")) {
        ++at_;
      } else if (next_is("^{\\prime}")) {
        skip_to(text_.find('}', at_) + 1);
        show("'");
      } else {
        if (!next_is("$") && !next_is("\n")) show(has_rows_ && next_is("~") ? " " : text_.substr(at_, 1));
        skip_to(at_ + 1);
      }
    }
    keep_body();
    return std::move(kept_);
  }

 private:
  static constexpr std::size_t longest_option = 200;

  [[nodiscard]] bool next_is(std::string_view some) const { return text_.substr(at_).starts_with(some); }

  void show(std::string_view some) {
    if (in_body_) body_ += some;
  }

  void skip_to(std::size_t end) {
    for (; at_ < std::min(end, text_.size()); ++at_) {
      if (text_[at_] != '\n') continue;
      body_ += '\n';
      ++line_;
    }
  }

  void keep_body() {
    if (fault_) throw InputError(fault_->origin, "{}", fault_->text);
    kept_ += body_;
    body_.clear();
  }

  // It counts only if the body is kept: an outer table may merge its cells as it likes.
  void note_fault(std::string cause) {
    if (!fault_) fault_ = Source{std::move(cause), origin_.below(line_)};
  }

  // The contents of the brackets that come next on this line, if there are any.
  [[nodiscard]] std::optional<std::string_view> peek_option(char open) const {
    const std::string_view near = text_.substr(at_, longest_option);
    const std::size_t begin = near.find_first_not_of(' ');
    const std::size_t end = near.find(open == '[' ? ']' : ')');
    if (end == std::string_view::npos || near[begin] != open) return std::nullopt;
    return near.substr(begin + 1, end - begin - 1);
  }

  void skip_option(char open) {
    if (peek_option(open)) skip_to(text_.find(open == '[' ? ']' : ')', at_) + 1);
  }

  std::string take_group(std::string_view command) {
    const Origin origin = origin_.below(line_);
    skip_to(text_.find_first_not_of(" \t\n", at_));
    if (next_is("\\")) return std::string(take_name());  // a single token needs no braces
    if (!next_is("{")) {
      std::string sign(text_.substr(at_, 1));
      skip_to(at_ + 1);
      return sign;
    }
    const std::size_t begin = at_;
    for (std::size_t end = begin, depth = 0; end < text_.size(); ++end) {
      if (text_[end] == '\\') {
        ++end;
      } else if (text_[end] == '{') {
        ++depth;
      } else if (text_[end] == '}') {
        --depth;
      }
      if (depth > 0) continue;
      skip_to(end + 1);
      return boost::trim_copy(std::string(text_.substr(begin + 1, end - begin - 1)));
    }
    throw InputError(origin, "the braces after \\{} do not match", command);
  }

  void skip_arguments(std::string_view command, std::string_view arguments) {
    for (const char open : arguments) {
      if (open == '{') {
        take_group(command);
      } else if (open != '*') {
        skip_option(open);
      } else if (next_is("*")) {
        ++at_;
      }
    }
  }

  std::string_view take_name() {
    const std::size_t begin = ++at_;
    while (at_ < text_.size() && std::isalpha(static_cast<unsigned char>(text_[at_])) != 0) ++at_;
    if (at_ == begin && at_ < text_.size() && !next_is("\n")) ++at_;
    return text_.substr(begin, at_ - begin);
  }

  void read_command() {
    static const auto commands = latex_commands();
    const std::string_view name = take_name();
    if (name == "begin") {
      begin_environment();
    } else if (name == "end" && has_environments_) {
      show("/");
      keep_body();
      in_body_ = false;
    } else if (!in_body_) {
      return;
    } else if (name == "multicolumn" || name == "multirow") {
      skip_option('[');
      if (take_group(name) != "1")
        note_fault(fmt::format("\\{} merges cells, but each cell of the board needs its own entry", name));
      take_group(name);
    } else if (const auto known = commands.find(name); known != commands.end()) {
      show(is_among(name, fonts_of_labels) ? fmt::format("{0}{1}{0}", font_mark, name)
                                           : std::string(known->second.shown));
      skip_arguments(name, known->second.dropped);
      if (known->second.shown == "/" && is_latex_length(peek_option('[').value_or(""))) skip_option('[');
    } else {
      show(fmt::format("\\{}", name));
    }
  }

  void begin_environment() {
    std::erase_if(body_, [](char c) { return c != '\n'; });  // what is open is not innermost
    fault_.reset();
    keep_body();
    const std::string name = boost::to_lower_copy(take_group("begin"));
    skip_arguments("begin", arguments_of_environment(name));
    in_body_ = true;
  }

  std::string_view text_;
  Origin origin_;
  bool has_environments_;
  bool has_rows_;
  bool in_body_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
  std::string kept_;
  std::string body_;  // since the last \begin or \end
  std::optional<Source> fault_;
};

}  // namespace

std::string without_latex(const Source& source) { return LatexReader(source).read(); }

}  // namespace pairproof
