"""The package works away from its checkout."""

import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.guides import ROOT


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.skipif(not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs a git checkout")
def test_an_install_from_a_git_address_runs_the_demo_in_another_folder(tmp_path):
    site, uv = tmp_path / "site", find_uv_bin()
    run(uv, "pip", "install", "--python", sys.executable, "--no-deps", "--target", site, f"git+{ROOT.as_uri()}")
    (tmp_path / "elsewhere").mkdir()
    away = {"cwd": tmp_path / "elsewhere", "env": os.environ | {"PYTHONPATH": str(site)}}
    script = "from reportgen.resources import bundled; print(bundled('templates'))"
    assert run(sys.executable, "-c", script, **away).strip() == str(site / "reportgen" / "templates")
    assert "after costs" in run(sys.executable, site / "bin" / "reportgen", "demo", **away)
    assert len(list((tmp_path / "elsewhere").glob("outputs/*/*/*.pdf"))) == 2
