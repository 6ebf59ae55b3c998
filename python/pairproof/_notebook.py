"""Embeds the report on some evidence in a notebook."""

import html
import tempfile
from pathlib import Path

from ._errors import InputError
from ._programs import run

# A page in srcdoc takes its address from the notebook, so that its links to its own parts would load that.
OWN_ADDRESS = '<base href="about:srcdoc">'

# The picture comes after the verdicts, and would be out of sight. scrollIntoView would move the notebook too.
TO_FIRST_PICTURE = """<script>addEventListener('load', () =>
  scrollTo(0, document.querySelector('figure')?.getBoundingClientRect().top ?? 0));</script>"""

# The frame has its own styles and scripts, and without allow-same-origin it cannot reach the notebook.
FRAME = """<pre style="white-space: pre-wrap">{headline}</pre>
<div style="height: 40em; resize: vertical; overflow: hidden">
<iframe title="pairproof's report" sandbox="allow-scripts" style="width: 100%; height: 100%; border: 0"
 srcdoc="{page}"></iframe></div>"""


def framed_report(evidence: Path, headline: str, *, at_picture: bool) -> str | None:
    """None if there is no evidence, as when time ran out before anything was checked."""
    with tempfile.TemporaryDirectory(prefix="pairproof-") as folder:
        file = Path(folder, "report.html")
        try:
            run("pairproof", ["report", str(evidence), f"--output={file}", "--quiet"])
        except InputError:
            return None
        if not file.exists():
            return None
        page = file.read_text(encoding="utf-8")
    page = page.replace("<head>", "<head>" + OWN_ADDRESS + (TO_FIRST_PICTURE if at_picture else ""), 1)
    return FRAME.format(headline=html.escape(headline), page=html.escape(page))
