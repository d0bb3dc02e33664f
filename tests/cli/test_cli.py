import io
import json
import subprocess
import sys

import pytest

from hanpan.cli.main import main
from hanpan.resources import ROOT
from tests.records import case_record, rendezvous_data, towers_data


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*argv, lines=()):
        data = b"".join((line if isinstance(line, bytes) else line.encode()) + b"\n" for line in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main(argv)
        output = capsys.readouterr()
        return status, output.out.splitlines() or [output.err]

    return run


@pytest.mark.parametrize(
    "argv", [("rendezvous",), ("rendezvous", "--lang", "ko"), ("towers", "--players", "8")]
)
def test_a_new_record_replays_and_a_seed_repeats_it(run, argv):
    status, (record,) = run("new", *argv, "--seed", "abc")
    assert (status, [record]) == run("new", *argv, "--seed", "abc")
    assert len({json.loads(run("new", *argv)[1][0])["seed"] for _ in range(2)}) == 2
    status, (summary,) = run("replay", lines=[record])
    assert (status, json.loads(summary)["waiting"]) == (0, [json.loads(record)["setup"]["first"]])


@pytest.mark.parametrize(
    ("argv", "cause"),
    [(("--players", "3"), "--players must be from 4 to 8"), (("--seed", "한"), "--seed must be")],
)
def test_new_names_what_is_wrong(run, argv, cause):
    status, (message,) = run("new", "towers", *argv)
    assert status == 2
    assert cause in message


def test_a_bad_line_gets_an_error_and_the_command_goes_on(run):
    good = json.dumps(towers_data())
    illegal = json.dumps(case_record("rendezvous", "the giver cannot guess"))
    status, output = run(
        "replay", lines=["", "{", b"\xff", illegal, "[" * 7000, "x" * 3_000_000, f"\ufeff{good}\r"]
    )
    answers = [json.loads(line) for line in output]
    codes = ["no_link", "not_json", "not_utf8", "not_your_turn", "too_deep", "too_large", None]
    assert (status, [answer.get("error") for answer in answers]) == (1, codes)
    assert [answer.get("refused") for answer in answers[2:5]] == [None, 1, None]
    assert all(answer["message"] for answer in answers[:-1])


def test_a_seat_sees_its_own_key_alone(run):
    record = json.dumps(rendezvous_data())
    (view,) = run("replay", "--seat", "1", lines=[record])[1]
    assert [bool(key) for key in json.loads(view)["position"]["keys"]] == [False, True]
    assert json.loads(run("replay", "--seat", "2", lines=[record])[1][0])["error"] == "out_of_range"


def test_every_command_takes_a_link_or_a_message_with_one(run):
    record = json.dumps(case_record("towers", "legal answers cover every waiting seat"))
    _, (link,) = run("link", lines=[record])
    message = f"[Mina] [9:41] 여기 https://example.github.io/hanpan/{link}. 어서!"
    assert link[0] == "#"
    for command in (["replay"], ["link"], ["suggest", "--seat", "1"]):
        status, output = run(*command, lines=[record, link, message])
        assert (status, len(output), len(set(output))) == (0, 3, 1)


def test_suggest_gives_a_legal_action_or_says_why_not(run):
    record = json.dumps(case_record("towers", "legal answers cover every waiting seat"))
    legal = json.loads(run("replay", lines=[record])[1][0])["legal"]
    assert json.loads(run("suggest", "--seat", "2", "--level", "casual", lines=[record])[1][0]) in legal
    assert "not_your_turn" in run("suggest", "--seat", "3", lines=[record])[1][0]
    assert "casual, sharp" in run("suggest", "--seat", "2", "--level", "wise", lines=[record])[1][0]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_suggest_plays_rendezvous_and_repeats_itself(run, language):
    record = json.loads(run("new", "rendezvous", "--lang", language, "--seed", "abc")[1][0])
    giver = record["setup"]["first"]
    for seat, do in ((giver, "clue"), (1 - giver, "guess")):
        status, (action, again) = run("suggest", "--seat", str(seat), lines=[json.dumps(record)] * 2)
        assert (status, json.loads(action)["do"], action) == (0, do, again)
        record["actions"] = [*record.get("actions", []), json.loads(action)]
    assert run("replay", lines=[json.dumps(record)])[0] == 0


def test_guess_ranks_any_words_with_unknown_ones_last(run):
    line = {"board": ["zzxqy", "tax", "Ice Cream", "Apples"], "clue": "ORCHARDS", "note": "ignored"}
    status, (ranked,) = run("guess", "--lang", "en", lines=[json.dumps(line)])
    assert (status, json.loads(ranked)) == (0, ["Apples", "Ice Cream", "tax", "zzxqy"])
    line = {"board": ["세금", "얼음"], "clue": "차가운"}
    assert run("guess", "--lang", "ko", lines=[json.dumps(line)]) == (0, ['["얼음","세금"]'])


def test_guess_goes_on_after_a_bad_line(run):
    lines = ["", "[]", '{"board": ["a"]}', '{"board": [1], "clue": "a"}', '{"board": [], "clue": " "}']
    status, (*errors, last) = run("guess", "--lang", "en", lines=[*lines, '{"board": ["a"], "clue": "?"}'])
    codes = ["not_json", "wrong_type", "missing_field", "wrong_type", "bad_word"]
    assert (status, [json.loads(error)["error"] for error in errors], last) == (1, codes, '["a"]')


def test_words_prints_a_list_as_the_app_reads_it(run):
    assert run("words", "-", lines=["apple, pear", "Apple"]) == (0, ["apple", "pear"])


def test_each_answer_is_flushed_before_the_next_line_is_read():
    command = [sys.executable, "-m", "hanpan", "replay"]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        process.stdin.write(json.dumps(towers_data()) + "\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["round"] == 1
        process.stdin.close()
    assert process.returncode == 0
