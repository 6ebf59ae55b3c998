"""How a program is found, watched and stopped, with shell scripts in its place."""

import os
import signal
import sys
from pathlib import Path
from unittest import mock

import pairproof
from support import Case


class Process(Case):
    def program(self, script):
        Path("pairproof").write_text(f"#!/bin/sh\n{script}\n")
        Path("pairproof").chmod(0o755)
        self.patch(mock.patch.dict(os.environ, PATH=os.getcwd() + os.pathsep + os.environ["PATH"]))

    def test_a_missing_program_says_how_to_get_it(self):
        self.patch(mock.patch.dict(os.environ, PATH=os.getcwd()))
        with self.assertRaisesRegex(pairproof.ToolError, "not on PATH.*Makefile.proofs"):
            pairproof.find("3,3,3")

    def test_a_failure_is_no_bad_input_and_no_result(self):
        for cause, script in {
            "^the disk is full$": """echo '{"error": "the disk is full"}'; exit 4""",
            "killed by signal 9": "kill -9 $$",
            "no JSON object": "echo maker-wins",
        }.items():
            self.program(script)
            with self.subTest(cause), self.assertRaisesRegex(pairproof.ToolError, cause):
                pairproof.find("3,3,3")

    def test_a_budget_that_runs_out_early_is_unknown(self):
        self.program("""echo '{"error": "unknown: memory"}'; exit 3""")
        self.assertEqual(pairproof.find("3,3,3").verdict, "unknown")
        self.assertEqual(pairproof.prove("claims.toml").status, "unknown")

    def test_how_n_is_written(self):
        self.program("""for word; do case $word in --n=*) echo "{\\"n\\": \\"${word#--n=}\\"}";; esac; done""")
        for n, text in (range(3, 10), "3..9"), ([3, 4], "3..4"), (0, "0"), ((4, 6, ...), "4, 6, ..."):
            self.assertEqual(pairproof.find("cram 2xn", n=n).n, text)

    def test_a_note_comes_during_the_run_and_an_interrupt_stops_the_child(self):
        self.program("echo $$ >pid; echo started >&2; exec sleep 60")

        def interrupt_at_note(text):
            if text:
                signal.raise_signal(signal.SIGINT)

        self.addCleanup(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler))
        with mock.patch.object(sys, "stderr", mock.Mock(write=interrupt_at_note)):
            self.assertRaises(KeyboardInterrupt, pairproof.find, "3,3,3")
        self.assertRaises(ProcessLookupError, os.kill, int(Path("pid").read_text()), 0)
        self.assertEqual(list(self.temporary.iterdir()), [])
