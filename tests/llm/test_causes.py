import pytest

from llm.server.causes import cause

ENGINE = "\x1b[0;36m(EngineCore pid=71)\x1b[0;0m ERROR 03-02 09:00:01 [core.py:1] "
ECHO = "(APIServer pid=70) RuntimeError: Engine core initialization failed. See root cause above. "
DIED = [
    "(APIServer pid=70) WARNING 03-02 [a.py:1] MPClient: engine core exited unexpectedly; starting cleanup",
    "(APIServer pid=70) ERROR 03-02 [a.py:1] EngineDeadError: See stack trace (above) for the root cause.",
]


@pytest.mark.parametrize(
    ("lines", "status", "said"),
    [
        (
            [f"{ENGINE}torch.OutOfMemoryError: CUDA out of memory.", f"{ECHO}Failed core proc(s): {{}}"],
            1,
            "stopped with status 1 (OutOfMemoryError: CUDA out of memory)",
        ),
        (
            [
                "main.c:5:10: fatal error: Python.h: No such file or directory",
                f"{ENGINE}subprocess.CalledProcessError: Command 'gcc' returned non-zero exit status 1.",
            ],
            1,
            "stopped with status 1 (error: Python.h: No such file or directory)",
        ),
        (
            [
                "pydantic_core._pydantic_core.ValidationError: 1 validation error for ModelConfig",
                "  Value error, It is too long. [type=value_error, input_value=ArgsKwargs()]",
                "    For further information visit the docs",
            ],
            1,
            "stopped with status 1 (Value error, It is too long)",
        ),
        (
            ["OSError: No space left", "(APIServer pid=70) WARNING 03-02 [a.py:1] ImportError: harmless"],
            1,
            "stopped with status 1 (OSError: No space left)",
        ),
        (
            [f"{ECHO}Failed core proc(s): {{'EngineCore': -9}}"],
            1,
            "stopped with status 1 (its engine was killed, as Linux does when it runs out of RAM)",
        ),
        (DIED, 0, "stopped (its engine died without a word, as when Linux runs out of RAM)"),
        ([f"{ENGINE}RuntimeError: CUDA error", *DIED], 0, "stopped (RuntimeError: CUDA error)"),
        (["ValueError: an old one"], 137, "was killed, as Linux does when it runs out of RAM"),
        (
            ["ERROR Failed to import. Error: harmless", "Illegal instruction", ""],
            132,
            "stopped with status 132 (Illegal instruction)",
        ),
        (["Loading: 40%"], None, "stopped answering"),
    ],
)
def test_the_cause_is_the_error_that_the_others_echo(lines, status, said):
    assert cause(lines, status) == said
