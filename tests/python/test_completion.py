"""Presses Tab in a real bash and zsh, and looks at the words that the command would get."""

import os
import pty
import re
import select
import shlex
import signal
import subprocess
from pathlib import Path

from support import SOURCE, Case

FOLDER = shlex.quote(str(SOURCE / "completion"))
SECONDS_FOR_A_LINE = 60
START_OF_LINE = "\x01"


def help_of(*command):
    return subprocess.check_output([*command, "--help"], text=True)


class Completion:
    def setUp(self):
        super().setUp()
        Path("my evidence").mkdir()
        Path("two claims.toml").write_text(
            'game = "3,3,3"\n[claims]\nhas-pairing = false\nbreaker-wins = false\n'
        )
        Path("winning.txt").touch()
        environment = {"PATH": os.environ["PATH"], "HOME": os.getcwd(), "TERM": "dumb", "INPUTRC": os.devnull}
        shell, self.terminal = pty.fork()
        if shell == 0:
            try:
                os.execvpe(self.shell[0], self.shell, environment)
            finally:
                os._exit(127)
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(os.waitpid, shell, 0)
        self.addCleanup(os.kill, shell, signal.SIGKILL)
        self.enter(f"""PS1='ready''>'; show() {{ printf '<%s>' begin "$@" end; }}; {self.setup}; show""")

    def enter(self, keys):
        """Waits for the prompt, since keys that come before it would not reach the line editor."""
        os.write(self.terminal, keys.encode() + b"\n")
        screen = ""
        while not (shown := re.search("<begin>(.*)<end>.*ready>", screen, re.DOTALL)):
            self.assertTrue(select.select([self.terminal], [], [], SECONDS_FOR_A_LINE)[0], screen)
            screen += os.read(self.terminal, 65536).decode(errors="replace")
        return re.findall("<(.*?)>", shown[1])

    def completed(self, line):
        """The last word after Tab. The shells differ in whether they add a slash or an equals sign."""
        return self.enter(f"{line}\t{START_OF_LINE}show ")[-1].rstrip("/=")

    def test_commands_values_and_files(self):
        for line, word in {
            "pairproof fi": "find",
            "pairproof upg": "upgrade",
            "pairproof --v": "--version",
            "pairproof find --first b": "breaker",
            "pairproof find --first=m": "--first=maker",
            "pairproof prove --engine t": "tree",
            "pairproof play --as s": "second",
            "pairproof audit --expect nev": "never-loses",
            "pairproof find --game quan": "quantik",
            "pairproof find --game pla": "plane k=9",
            "pairproof find --game 'col o": "col on petersen",
            "pairproof find --game col\\ o": "col on petersen",
            "pairproof find --game win": "winning.txt",
            "pairproof find --timeout win": "win",
            "pairproof audit --sets win": "winning.txt",
            "pairproof find -o my": "my evidence",
            "pairproof find --output=my": "--output=my evidence",
            "pairproof prove --json two": "two claims.toml",
            "pairproof prove two\\ claims.toml --claim has-pairing --claim br": "breaker-wins",
            "pairproof report --few": "--few",
            "pairproof-check my": "my evidence",
        }.items():
            with self.subTest(line):
                self.assertEqual(self.completed(line), word)

    def test_every_option_in_the_help(self):
        for command in ["pairproof", "find"], ["pairproof-check"]:
            options = set(re.findall(r"--[a-z-]+", help_of(*command).split("Options:")[1].split("\n\n")[0]))
            for option in options:
                if sum(other.startswith(option[:-1]) for other in options) == 1:
                    self.assertEqual(self.completed(shlex.join([*command, option[:-1]])), option)


class Bash(Completion, Case):
    shell = ("bash", "--norc", "--noprofile", "-i")
    setup = f". {FOLDER}/pairproof.bash"


class Zsh(Completion, Case):
    shell = ("zsh", "-f", "-i")
    setup = f"bindkey -e; fpath=({FOLDER} $fpath); autoload compinit; compinit -u -D"


class Verdicts(Case):
    def test_the_shells_offer_the_verdicts_that_expect_takes(self):
        """These are the only values that neither come from the help nor are listed in it."""
        for command, games in {
            "find": ["--game 3,3,3", "--game 3,3,3 --ordinary", "--game 'cram 2x2'"],
            "audit": ["--game 'cram 2x2' --cells half-turn", "--game 3,3,3 --sets sets.txt"],
        }.items():
            Path("sets.txt").write_text("{r1c1, r1c2}\n")
            verdicts = set()
            for game in games:
                words = ["pairproof", command, *shlex.split(game), "--expect=?"]
                message = subprocess.run(words, capture_output=True, text=True, check=False).stderr
                verdicts.update(re.findall("[a-z-]+", message.split("the choices are")[1]))
            for file in "pairproof.bash", "_pairproof":
                line = re.search(f"'{command} --expect(.*)", (SOURCE / "completion" / file).read_text())[1]
                self.assertLessEqual(verdicts, set(re.findall("[a-z-]+", line)))
