"""A new format is one module and one row."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import questions

ROW = 'Format("arrows", "arrows:read", "arrows:fits", "arrows:export"),'
MODULE = r"""
from questions.formats.drafts import RawQuestion
from questions.formats.export import Exported

def fits(text):
    return text.startswith("ARROWS\n")

def read(text, out):
    for line, row in enumerate(text.splitlines()[1:], 2):
        answer, prompt = row.split(" <- ")
        out.add(RawQuestion(line, prompt, answers=[answer]))

def export(questions, banks):
    return Exported("ARROWS\n" + "".join(f"{q.answers[0]} <- {q.prompt}\n" for q in questions))
"""
ROUND_TRIP = """
from questions.formats import export, read
print(export.write(read(open("quiz").read()).questions, [], "arrows").text, end="")
"""
QUIZ = "ARROWS\nParis <- Capital of France?\n"


def test_a_made_up_format_is_detected_read_written_and_listed(tmp_path):
    formats = shutil.copytree(Path(questions.__file__).parent, tmp_path / "questions") / "formats"
    registry = formats / "registry.py"
    registry.write_text(registry.read_text().replace("_ROWS = (", f"_ROWS = ({ROW}"))
    (formats / "arrows.py").write_text(MODULE)
    (tmp_path / "quiz").write_text(QUIZ)

    def python(script, *arguments):
        command = [sys.executable, "-c", script, *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr

    def quizbot(line):
        return python("from bot.cli import main; main()", *line.split())

    (question,) = json.loads(quizbot("import quiz --dry-run --json"))["questions"]
    assert (question["prompt"], question["answers"]) == ("Capital of France?", ["Paris"])
    assert python(ROUND_TRIP) == QUIZ
    assert "choose from arrows" in quizbot("import quiz --format unknown")
    assert "arrows" in quizbot("export questions --help")
