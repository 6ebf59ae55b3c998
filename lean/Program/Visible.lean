/-! Text as it is printed. A name from a statement or from a folder may be made to mislead. -/
namespace Program

def spellOut (c : Char) : String :=
  let digits := (String.ofList (Nat.toDigits 16 c.toNat)).toUpper
  s!"<U+{"".pushn '0' (4 - digits.length)}{digits}>"

/-- Latin with accents, Greek, Cyrillic, kana, Chinese and Korean: each has a shape, and is written from the left. -/
def isLegible (c : Char) : Bool :=
  [(0xC0, 0x17E), (0x386, 0x3CE), (0x400, 0x45F), (0x3041, 0x3096), (0x30A1, 0x30FC), (0x4E00, 0x9FFF),
    (0xAC00, 0xD7A3)].any fun (first, last) => first ≤ c.toNat && c.toNat ≤ last

def looksLatin (c : Char) : Bool := "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧνοАВЕЗКМНОРСТУХЅІЈаеорсухѕіј".contains c

def isPrintableAscii (c : Char) : Bool := ' ' ≤ c && c ≤ '~'

/-- One line, in which whatever could hide, pass for Latin letters, start a line, turn the direction of writing or
command a terminal is spelt out, as `<U+200B>`. So is the `<` of a name that imitates this. -/
def visible (text : String) : String :=
  String.join <| (text.toList.splitBy (isPrintableAscii · == isPrintableAscii ·)).map fun run =>
    if run.all isPrintableAscii then (String.ofList run).replace "<U+" (spellOut '<' ++ "U+")
    else if run.all isLegible && !run.all looksLatin then String.ofList run
    else String.join (run.map spellOut)

end Program
