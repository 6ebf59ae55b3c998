# Usage: awk -v seed=N -v count=N -v stem=PATH -f mutants.awk FILE.cert
# Writes PATH-1.cert and so on, each with one small change. The generator is spelt out, since those of awks differ.
function below(bound) {
  seed = (seed * 48271) % 2147483647
  return seed % bound
}

function altered(word,    signs, place) {
  if (word in opposite) return opposite[word]
  if (word ~ /^[0-9]+$/) return word + 1 - 2 * below(2)
  if (word ~ /^[.XO]+$/ || below(4) == 0) {
    place = 1 + below(length(word))
    signs = word ~ /^[.XO]+$/ ? ".XO" : "1234.a"
    return substr(word, 1, place - 1) substr(signs, 1 + below(length(signs)), 1) substr(word, place + 1)
  }
  return vocabulary[1 + below(words)]
}

# Drops, repeats or alters one word, or exchanges two.
function changed(line,    size, word, at, other, kept, kind, result, i) {
  size = split(line, word, " ")
  at = size == 1 ? 1 : 2 + below(size - 1)
  kind = below(8)
  if (kind == 0) word[at] = ""
  else if (kind == 1) word[at] = word[at] " " word[at]
  else if (kind == 2) { other = 1 + below(size); kept = word[at]; word[at] = word[other]; word[other] = kept }
  else word[at] = altered(word[at])
  for (i = 1; i <= size; i++) if (word[i] != "") result = result (result == "" ? "" : " ") word[i]
  return result
}

BEGIN {
  opposite["true"] = "false"; opposite["false"] = "true"
  opposite["holds"] = "fails"; opposite["fails"] = "holds"
}

{
  text[NR] = $0
  if ($1 == "verdict") head = NR
  for (field = 2; field <= NF; field++) vocabulary[++words] = $field
}

END {
  for (mutant = 1; mutant <= count; mutant++) {
    file = stem "-" mutant ".cert"
    target = 1 + below(below(4) == 0 ? head : NR)
    change = below(8)
    for (row = 1; row <= NR; row++) {
      if (row != target) print text[row] >file
      else if (change == 1) print text[row] "\n" text[row] >file
      else if (change > 1) print changed(text[row]) >file
    }
    close(file)
  }
}
