"""The launcher's command, read by vLLM's own parser."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from llm.server.launcher import plan
from tests.llm.machine import H100, L4, gpus

pytestmark = pytest.mark.vllm

PARSE = """
import json, sys
from vllm.entrypoints.common.cli_args import make_arg_parser, validate_parsed_serve_args
from vllm.reasoning import ReasoningParserManager
from vllm.utils.argparse_utils import FlexibleArgumentParser

parser = make_arg_parser(FlexibleArgumentParser(allow_abbrev=False))
parsed = [parser.parse_args(arguments) for arguments in json.loads(sys.argv[1])]
for args in parsed:
    validate_parsed_serve_args(args)
    assert not args.reasoning_parser or args.reasoning_parser in ReasoningParserManager.list_registered()
print(json.dumps([vars(args) for args in parsed], default=str))
"""


def python_with_vllm() -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    python = Path(os.environ.get("VLLM_CPU_VENV") or cache / "quizbot-vllm-cpu") / "bin" / "python"
    if not python.exists() and not find_spec("vllm"):
        pytest.fail("vLLM is missing. Run tests/vllm/serve-cpu once, or use `--extra gpu`.", pytrace=False)
    return python if python.exists() else Path(sys.executable)


def test_vllm_accepts_each_planned_command(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    plans = []
    for card, model in ((L4, None), (H100, None), (L4, "some/model")):
        gpus(tmp_path, card)
        plans.append(plan(model, port=9000))

    result = subprocess.run(
        [python_with_vllm(), "-c", PARSE, json.dumps([planned.command[2:] for planned in plans])],
        env=os.environ | {"VLLM_TARGET_DEVICE": "cpu"},
        capture_output=True,
        text=True,
        check=False,
    )

    assert result.returncode == 0, result.stderr
    for planned, args in zip(plans, json.loads(result.stdout.splitlines()[-1]), strict=True):
        assert (args["model_tag"], args["host"], args["port"]) == (planned.model, "127.0.0.1", 9000)
        assert args["enable_prefix_caching"] and args["enable_chunked_prefill"]
        assert args["enable_prompt_tokens_details"] and args["scheduling_policy"] == "priority"
