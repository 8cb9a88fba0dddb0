"""Follows a page of the docs to the letter."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def blocks(page):
    """The language and text of each code block."""
    return re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def follow(page, folder):
    """Saves each block that opens with a file's name, runs each reportgen command, and returns what they printed."""
    printed = []
    for language, text in blocks(page):
        if named := re.match(r"# (\S+\.(?:yaml|py))\n", text):
            (folder / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (folder / named[1]).write_text(text, encoding="utf-8")
        elif language == "python":
            printed.append(_output_of(["-c", text], folder))
        elif language == "sh":
            lines = (
                shlex.split(line.partition(" > ")[0], comments=True) for line in text.replace("\\\n", " ").splitlines()
            )
            printed += [_output_of(["-m", *words], folder) for words in lines if words[:1] == ["reportgen"]]
    return printed


def _output_of(arguments, folder):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, f"{arguments}\n{done.stdout}{done.stderr}"
    return done.stdout
