import Reading.Failure

/-! The text of a statement or a certificate: lines of words, each of which starts with a keyword. -/
namespace Program

structure Line where
  file : System.FilePath
  number : Nat
  keyword : String
  words : List String

instance : ToString Line := ⟨fun line => s!"{line.file}:{line.number}"⟩

def Line.rest (line : Line) (skip := 0) : String := " ".intercalate (line.words.drop skip)

def Line.text (line : Line) : String := " ".intercalate (line.keyword :: line.words)

/-- A file may be vast, so only the next line is split into words. At the end of the file its keyword is empty. -/
structure Unread where
  bytes : ByteArray
  next : Line
  /-- Where the line after that starts. -/
  offset : Nat

abbrev Reader := EStateM Failure Unread

/-- The first byte from `offset` on that is a space or a control character. -/
private def endOfWord (bytes : ByteArray) (offset : Nat) : Nat :=
  if h : offset < bytes.size then
    if bytes[offset] ≤ ' '.toUInt8 || bytes[offset] == 0x7F then offset else endOfWord bytes (offset + 1)
  else offset

/-- The words up to the end of the line, and the start of the next line. -/
private def splitLine (bytes : ByteArray) (start : Nat) : Except String (List String × Nat) := do
  let mut (words, offset) := (([] : List String), start)
  repeat
    let stop := endOfWord bytes offset
    let lineFeed := if bytes.get! stop == '\r'.toUInt8 then stop + 1 else stop
    if bytes.size ≤ lineFeed then throw "the file is cut off in the middle of a line"
    let isLast := bytes.get! lineFeed == '\n'.toUInt8
    unless isLast || bytes.get! stop == ' '.toUInt8 do throw "the line has a control character"
    if stop == offset then throw "a blank line or a stray space"
    let some word := String.fromUTF8? (bytes.extract offset stop) | throw "the file is not UTF-8 text"
    (words, offset) := (word :: words, lineFeed + 1)
    if isLast then break
  return (words.reverse, offset)

private def advance : Reader Unit := do
  let ⟨bytes, last, offset⟩ ← get
  let blank : Line := { file := last.file, number := last.number + 1, keyword := "", words := [] }
  if offset == bytes.size then return ← set (Unread.mk bytes blank offset)
  match splitLine bytes offset with
  | .ok (words, offset) => set (Unread.mk bytes { blank with keyword := words.headD "", words := words.tail } offset)
  | .error cause => fail blank cause

def Reader.onBytes {α : Type} (reader : Reader α) (file : System.FilePath) (bytes : ByteArray) : Except Failure α :=
  match (advance *> reader).run ⟨bytes, ⟨file, 0, "", []⟩, 0⟩ with
  | .ok result _ => .ok result
  | .error failure _ => .error failure

def Reader.onFile {α : Type} (reader : Reader α) (file : System.FilePath) : Check α := do
  ofExcept (reader.onBytes file (← readBytes file))

@[inline] def next : Reader Line := do return (← get).next

@[inline] def isAt (keyword : String) : Reader Bool := do return (← next).keyword == keyword

def take? (keyword : String) : Reader (Option Line) := do
  let line ← next
  if line.keyword != keyword then return none
  advance
  return line

def take (keyword : String) : Reader Line := do
  let some line ← take? keyword | fail (← next) s!"expected a line that starts with '{keyword}'"
  return line

/-- A keyword that stands alone. -/
def takeBare (keyword : String) : Reader Unit := do
  let line ← take keyword
  require line.words.isEmpty line s!"there is text after '{keyword}'"

/-- Reads on as long as a line starts with the keyword. `read` gets the earlier results too. -/
@[specialize] def readAll {α : Type} (keyword : String) (read : Array α → Line → Reader α) : Reader (List α) := do
  let mut all := #[]
  repeat
    let some line ← take? keyword | break
    all := all.push (← read all line)
  return all.toList

/-- The name of the claim on a `claim` line. -/
def Line.name (line : Line) : String := line.words.headD ""

def Line.label (line : Line) : String := s!"{line.name} = {line.rest 1}"

def readEachClaim {α : Type} (read : Line → Reader α) : Reader (List α) :=
  List.map (·.2) <$> readAll "claim" fun (earlier : Array (String × α)) line => do
    let claim ← read line
    require (earlier.all (·.1 != line.name)) line s!"{line.name} is stated twice"
    return (line.name, claim)

def takeAll (keyword : String) : Reader (List Line) := readAll keyword fun _ => pure

/-- All lines before the first that has one of these keywords. -/
def takeUntil (keywords : List String) : Reader (List Line) := do
  let mut lines := #[]
  while (← next).keyword ∉ "" :: keywords do
    lines := lines.push (← next)
    advance
  return lines.toList

/-- The same, without taking them. -/
def peekUntil (keywords : List String) : Reader (List Line) := do
  let unread ← get
  takeUntil keywords <* set unread

private def startsWith (bytes : ByteArray) (offset : Nat) (word : ByteArray) : Bool :=
  word.size.all (fun i _ => bytes.get! (offset + i) == word.get! i) && bytes.get! (offset + word.size) ≤ ' '.toUInt8

/-- Passes over the lines before the next one with this keyword, without reading them, and counts those of one kind. -/
def skipTo (keyword counting : String) : Reader Nat := do
  let ⟨bytes, line, start⟩ ← get
  if line.keyword == keyword || line.keyword == "" then return 0
  let (wanted, kind) := (keyword.toUTF8, counting.toUTF8)
  let mut (offset, number, count) := (start, line.number, if line.keyword == counting then 1 else 0)
  while offset < bytes.size && !startsWith bytes offset wanted do
    if startsWith bytes offset kind then count := count + 1
    offset := (bytes.findIdx? (· == '\n'.toUInt8) offset).elim bytes.size (· + 1)
    number := number + 1
  set (Unread.mk bytes { line with number } offset)
  advance
  return count

def takeHeader (kind : String) : Reader Unit := do
  let header ← take "pairproof"
  require (["1", "2", "3"].any (header.words == [kind, ·])) header
    s!"expected 'pairproof {kind} N', where N is 1, 2 or 3"

def takeVerdict : Reader Bool := do
  let line ← take "verdict"
  require (line.words ∈ [["holds"], ["fails"]]) line "expected 'verdict holds' or 'verdict fails'"
  return line.words == ["holds"]

/-- The head of a certificate, which must repeat these lines of its statement. Returns its verdict. -/
def takeHead (statement : List String) : Reader Bool := do
  let file := (← next).file
  takeHeader "certificate"
  require ((← takeUntil ["verdict"]).map (·.text) == statement) file "this certificate is of another statement"
  takeVerdict

def readTruth (line : Line) : Reader Bool := do
  require (line.words.tail ∈ [["true"], ["false"]]) line "expected 'true' or 'false'"
  return line.words.tail == ["true"]

def takeEnd : Reader Unit := do
  takeBare "end"
  require (← isAt "") (← next) "there is text after 'end'"

def readNatural (line : Line) (word : String) : Reader Nat := do
  let digits := word.toUTF8
  require (0 < digits.size && digits.size < 20 && (digits.size == 1 || digits.get! 0 != '0'.toUInt8) &&
    word.all Char.isDigit) line s!"'{word}' is not a number of up to 19 digits without leading zeros"
  return digits.foldl (fun value digit => 10 * value + (digit.toNat - '0'.toNat)) 0

/-- The words `a b / c d / ...`. -/
def readPairs {α : Type} (line : Line) (read : String → Reader α) : Reader (List (α × α)) :=
  let rec pairsOf : List String → Reader (List (α × α))
    | [a, b] => do return [(← read a, ← read b)]
    | a :: b :: "/" :: rest => do return (← read a, ← read b) :: (← pairsOf rest)
    | _ => fail line "expected '/' after each two words"
  if line.words.isEmpty then pure [] else pairsOf line.words

/-- Requires the words to be some of the known ones, in their order. -/
def requireOptions (line : Line) (words known : List String) : Reader Unit :=
  require (words.isSublist known) line s!"expected any of {", ".intercalate known}, in that order"

/-- The place of a word among the names. -/
def lookUp (line : Line) (noun : String) (names : List String) (word : String) : Reader Nat := do
  let some place := names.idxOf? word | fail line s!"there is no {noun} {word}"
  return place

end Program
