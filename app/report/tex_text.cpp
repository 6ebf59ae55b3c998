#include "app/report/tex_text.hpp"

#include <array>

#include "app/report/outline.hpp"

namespace pairproof {
namespace {

// An accent, and then each letter that has it before the letter without it.
constexpr std::array<std::pair<const char*, const char*>, 12> tex_accents{{
    {"`", "ÀAÈEÌIÒOÙUàaèeìiòoùu"},
    {"'", "ÁAÉEÍIÓOÚUÝYáaéeíióoúuýyĆCćcĹLĺlŃNńnŔRŕrŚSśsŹZźz"},
    {"^", "ÂAÊEÎIÔOÛUâaêeîiôoûuĈCĉcĜGĝgĤHĥhŜSŝsŴWŵwŶYŷy"},
    {"~", "ÃAÑNÕOãañnõoĨIĩiŨUũu"},
    {"\"", "ÄAËEÏIÖOÜUŸYäaëeïiöoüuÿy"},
    {"=", "ĀAāaĒEēeĪIīiŌOōoŪUūu"},
    {".", "ĊCċcĖEėeĠGġgİIŻZżz"},
    {"u", "ĂAăaĔEĕeĞGğgŎOŏoŬUŭu"},
    {"v", "ČCčcĎDďdĚEěeĽLľlŇNňnŘRřrŠSšsŤTťtŽZžz"},
    {"H", "ŐOőoŰUűu"},
    {"r", "ÅAåaŮUůu"},
    {"c", "ÇCçcĢGĶKķkĻLļlŅNņnŞSşsŢTţtȘSșsȚTțtĄAąaĘEęeĮIįiŲUųu"},  // also for a comma or a hook below
}};

// Each character, and then its LaTeX.
constexpr const char* tex_signs =
    R"(ß \ss æ \ae Æ \AE œ \oe Œ \OE ø \o Ø \O ł \l Ł \L ı \i – -- — --- ‘ ` ’ ' “ `` ” '' „ ,, … \ldots ¡ !` ¿ ?` ‐ - ‑ -)";
constexpr const char* tex_symbols =
    R"(α \alpha β \beta γ \gamma δ \delta ε \varepsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda μ \mu )"
    R"(ν \nu ξ \xi ο o π \pi ρ \rho σ \sigma ς \varsigma τ \tau υ \upsilon φ \varphi χ \chi ψ \psi ω \omega )"
    R"(Γ \Gamma Δ \Delta Θ \Theta Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi Ω \Omega µ \mu )"
    R"(′ {}' ″ {}'' × \times · \cdot − - ± \pm ÷ \div ≤ \leq ≥ \geq ≠ \neq ≈ \approx ∞ \infty ∈ \in ⊂ \subset )"
    R"(⊆ \subseteq ∪ \cup ∩ \cap ∅ \emptyset ∘ \circ ⊕ \oplus ⊗ \otimes ¬ \neg ∧ \wedge ∨ \vee • \bullet ° {}^\circ )"
    R"(→ \rightarrow ← \leftarrow ↑ \uparrow ↓ \downarrow ↘ \searrow ↖ \nwarrow ↙ \swarrow ↗ \nearrow )"
    R"(↔ \leftrightarrow ↦ \mapsto ⇒ \Rightarrow § \mathsection ¶ \mathparagraph † \dagger « \ll » \gg ★ \star )"
    R"(♠ \spadesuit ♣ \clubsuit ♥ \heartsuit ♦ \diamondsuit △ \triangle ○ \bigcirc ● \bullet ✓ \surd ℓ \ell )"
    R"(⁰ {}^0 ¹ {}^1 ² {}^2 ³ {}^3 ⁴ {}^4 ⁵ {}^5 ⁶ {}^6 ⁷ {}^7 ⁸ {}^8 ⁹ {}^9 ⁿ {}^n ½ \frac12 ℤ \mathbf{Z} ℕ \mathbf{N} )"
    R"(₀ {}_0 ₁ {}_1 ₂ {}_2 ₃ {}_3 ₄ {}_4 ₅ {}_5 ₆ {}_6 ₇ {}_7 ₈ {}_8 ₉ {}_9)";

std::map<std::string, std::string> tex_table() {
  std::map<std::string, std::string> table;
  for (const auto& [accent, letters] : tex_accents) {
    const std::vector<std::string> all = characters_of(letters);
    for (std::size_t i = 0; i + 1 < all.size(); i += 2)
      table[all[i]] =
          fmt::format("{{\\{}{{{}}}}}", accent, all[i + 1] == "i" && *accent != 'c' ? "\\i" : all[i + 1]);
  }
  const std::vector<std::string> signs = split(tex_signs, " ");
  for (std::size_t i = 0; i + 1 < signs.size(); i += 2) table[signs[i]] = "{" + signs[i + 1] + "}";
  const std::vector<std::string> symbols = split(tex_symbols, " ");
  for (std::size_t i = 0; i + 1 < symbols.size(); i += 2) table[symbols[i]] = "${" + symbols[i + 1] + "}$";
  return table;
}

std::string beyond_ascii(const std::string& character) {
  static const std::map<std::string, std::string> table = tex_table();
  if (table.contains(character)) return table.at(character);
  return fmt::format("{{[U+{:04X}]}}", std::uint32_t{code_points(character).at(0)});
}

// Only the typewriter font has all of ASCII. Its upright quote and its grave accent lie elsewhere.
std::string typewritten(char sign) {
  constexpr int upright_quote = 13;
  constexpr int grave_accent = 18;
  if (sign == '\'' || sign == '`') return fmt::format("\\char{} ", sign == '`' ? grave_accent : upright_quote);
  return fmt::format("\\char{} ", int{sign});
}

std::string tex_character(const std::string& character) {
  const char sign = character[0];
  if (character.size() > 1) return beyond_ascii(character);
  if (boost::is_any_of("#%&")(sign)) return "\\" + character;
  if (boost::is_any_of("\\{}$_^~<>|\"`")(sign)) return "{\\normalfont\\ttfamily" + typewritten(sign) + "}";
  return boost::is_any_of("[]*")(sign) ? "{" + character + "}" : character;
}

// A long word breaks where nothing else helps, and a number only if no line could hold it.
std::string tex_word(const std::string& word) {
  constexpr std::size_t longest_unbroken = 20;
  constexpr std::size_t longest_number = 48;
  constexpr std::size_t between_breaks = 6;
  constexpr std::size_t in_a_line_of_source = 10 * between_breaks;
  const std::vector<std::string> characters = characters_of(word);
  const bool is_number = word.find_first_not_of("0123456789/.,;:%()") == std::string::npos;
  const bool may_break = characters.size() > (is_number ? longest_number : longest_unbroken);
  std::string tex;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    if (may_break && i > 0 && i % between_breaks == 0)
      tex += i % in_a_line_of_source == 0 ? "\\penalty900{}%\n" : "\\penalty900{}";
    if (i > 0 && characters[i] == characters[i - 1] && boost::is_any_of("-'")(characters[i][0]))
      tex += "\\kern0pt{}";  // no dash, and no closing quote
    tex += tex_character(characters[i]);
  }
  return tex;
}

}  // namespace

std::string tex_text(const std::string& text) {
  constexpr std::size_t line_of_source = 100;
  std::string tex;
  std::size_t line_start = 0;
  for (const std::string& word : split(one_line(text), " ")) {
    const bool is_full = tex.size() > line_start + line_of_source;
    if (!tex.empty()) tex += is_full ? "\n" : " ";
    if (is_full) line_start = tex.size();
    tex += tex_word(word);
  }
  return tex;
}

std::string tex_verbatim(const std::string& text) {
  std::string tex;
  for (const std::string& character : characters_of(text)) {
    const char sign = character[0];
    if (character.size() > 1) {
      tex += "\\textnormal{" + beyond_ascii(character) + "}";
    } else if (sign == ' ') {
      tex += "\\ ";
    } else {
      tex += boost::is_any_of("#%&\\{}$_^~\"`'[*")(sign) ? "{" + typewritten(sign) + "}" : character;
    }
  }
  return tex;
}

std::string tex_command(const std::vector<std::string>& words, std::size_t columns) {
  std::vector<std::string> lines{""};
  for (const std::string& word : words) {
    const std::string whole = printable_word(word, true);
    if (!lines.back().empty()) lines.back() += " ";
    if (!lines.back().empty() && lines.back().size() + whole.size() + 2 > columns) lines.emplace_back();
    if (whole.size() + 2 <= columns) {
      lines.back() += whole;
      continue;
    }
    // A word goes on in the next line, so each of its parts is quoted by itself.
    for (std::size_t at = 0, length = 0; at < word.size(); at += length) {
      const auto part = [&] { return printable_word(word.substr(at, length), true); };
      const auto ends_well = [&] { return word[at + length - 1] != '\n' && word[at + length - 1] != ' '; };
      length = std::min(columns, word.size() - at);
      while (length > 1 && (part().size() + 2 > columns || !ends_well())) --length;
      if (at > 0) lines.emplace_back();
      lines.back() += part();
    }
  }
  std::string tex;
  for (const std::string& line : lines)
    tex += fmt::format("\\mbox{{{}}}{}\n", tex_verbatim(&line == &lines.back() ? line : line + "\\"),
                       &line == &lines.back() ? "" : "\\\\*");
  return tex;
}

}  // namespace pairproof
