import json

from hanpan.partner.__main__ import main


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return str(path)


def test_rows_are_scored_by_the_first_guess(tmp_path, capsys):
    rows = [{"board": ["tax", "apple"], "clue": "fruit", "targets": [word]} for word in ("apple", "tax")]
    assert main(["rows", write(tmp_path / "rows", rows), "--lang", "en"]) == 0
    assert "target: 1 of 2, 50.0%" in capsys.readouterr().out


def test_a_missing_or_malformed_file_is_named_plainly(tmp_path, capsys):
    assert main(["rows", str(tmp_path / "absent"), "--lang", "en"]) == 2
    assert main(["rows", write(tmp_path / "rows", [{"board": []}]), "--lang", "en"]) == 2
    assert capsys.readouterr().err.endswith("line.clue is missing.\n")


def test_questions_hold_no_key_and_answers_are_marked_by_it(tmp_path, capsys):
    paths = [tmp_path / "questions", tmp_path / "keys"]
    assert main(["ask", *map(str, paths), "--lang", "ko", "--clues", "2"]) == 0
    questions, (one, other) = (
        [json.loads(line) for line in path.read_bytes().splitlines()] for path in paths
    )
    assert [sorted(question) for question in questions] == [["clue", "count", "id", "words"]] * 2
    assert {*one["agents"], one["black"]} < set(questions[0]["words"])
    answers = [{"id": 1, "guesses": one["meant"]}, {"id": 2, "guesses": [other["meant"][0], other["black"]]}]
    assert main(["mark", write(tmp_path / "answers", answers), str(paths[1])]) == 0
    out = capsys.readouterr().out
    assert all(part in out for part in ("an agent: 2 of 2", "both agents: 1 of 2", "first two: 1 of 2"))


def test_a_newcomer_who_shares_no_association_loses(capsys):
    assert main(["newcomer", "0", "--lang", "en", "--noise", "20", "--games", "1"]) == 0
    assert "Wins with 0 civilians: 0 of 1" in capsys.readouterr().out
