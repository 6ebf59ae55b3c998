"""The examples of docs/python.md do what it shows."""

import doctest
from pathlib import Path

from support import SOURCE, Case


class Manual(Case):
    def test_the_examples(self):
        Path("proofs").symlink_to(SOURCE / "proofs")
        page = (SOURCE / "docs" / "python.md").read_text(encoding="utf-8").replace("```", "")
        examples = doctest.DocTestParser().get_doctest(page, {}, "python.md", "docs/python.md", 0)
        failed, attempted = doctest.DocTestRunner().run(examples)
        examples.globs.clear()
        self.assertEqual(failed, 0)
        self.assertGreaterEqual(attempted, 10)
