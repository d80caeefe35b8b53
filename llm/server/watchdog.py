"""Runs a command, and ends its whole process group when it exits or when standard input closes.

The supervisor holds the other end of standard input. The kernel closes that however the supervisor
dies, `kill -9` included, so no server is left holding the GPU.

    python watchdog.py GRACE_SECONDS COMMAND...
"""

import contextlib
import os
import signal
import subprocess
import sys
import threading


def main(grace_seconds: float, command: list[str]) -> int:
    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    try:
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0)
    except OSError as error:
        print(f"Error: cannot run {command[0]}: {error.strerror}", flush=True)
        return 127

    def wait_for_exit() -> None:
        server.wait()
        stop.set()

    def wait_for_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        stop.set()

    for watch in (wait_for_exit, wait_for_parent):
        threading.Thread(target=watch, daemon=True).start()
    stop.wait()
    _signal_group(server.pid, signal.SIGTERM)
    with contextlib.suppress(subprocess.TimeoutExpired):
        server.wait(grace_seconds)
    # vLLM's engine is a child process, and can outlive the server that started it.
    _signal_group(server.pid, signal.SIGKILL)
    status = server.wait()
    return status if status >= 0 else 128 - status


def _signal_group(group: int, number: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]), sys.argv[2:]))
