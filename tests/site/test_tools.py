"""What a build needs from outside: the workflow's actions, and wheels for each machine."""

import re

import pytest

import build
from hanpan.resources import ROOT

# The first major version of each that runs on Node 24. GitHub has retired Node 20.
OLDEST_ACTIONS = {"checkout": 5, "configure-pages": 6, "upload-pages-artifact": 5, "deploy-pages": 5}


def test_no_action_of_the_workflow_runs_on_a_retired_node():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflow)
    assert len(used) == workflow.count("uses:")
    assert [name for name, major in used if int(major) < OLDEST_ACTIONS[name]] == []


def test_no_tool_is_locked_that_has_no_wheel_for_windows_on_arm():
    assert "skia-pathops" not in build.LOCK.read_text(encoding="utf-8")


def test_a_tool_with_no_wheel_for_this_machine_is_not_blamed_on_the_connection(monkeypatch, tmp_path):
    commands = []

    def fail_at_pip(command):
        commands.append(command)
        return int("pip" in command)

    monkeypatch.setattr(build, "INSTALLED_LOCK", tmp_path / "installed.txt")
    monkeypatch.setattr(build.subprocess, "call", fail_at_pip)
    with pytest.raises(SystemExit, match="has no wheel for Python 3"):
        build.set_up_venv()
    assert "--only-binary=:all:" in commands[-1]  # or pip would end in a compiler's errors
