"""That deploy/ agrees with the code. `.ci/validate-deploy` checks its syntax with the real tools."""

import asyncio
import re
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot import settings
from bot.app import running
from bot.errors import Refusal
from bot.store import connect
from bot.store.engine import engine_for
from llm.server import launcher, needs
from tests.llm.machine import L4, gpus

ROOT = Path(__file__).parents[1]
DEPLOY = ROOT / "deploy"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
SERVICES = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
OBJECTS = {
    (found["kind"], found["metadata"]["name"]): found
    for path in (DEPLOY / "kubernetes").rglob("*.yaml")
    for found in yaml.safe_load_all(path.read_text())
    if "metadata" in found
}
PODS = {
    name: found["spec"]["template"]
    for (kind, name), found in OBJECTS.items()
    if kind in ("Deployment", "StatefulSet")
}
BOT, REDIS, VLLM = (PODS[f"quizbot{end}"]["spec"]["containers"][0] for end in ("", "-redis", "-model"))


def test_every_dependency_has_a_pin_that_satisfies_it_and_no_address():
    lines = (DEPLOY / "constraints.txt").read_text().splitlines()
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", line) for line in lines)
    pins = dict(line.split("==") for line in lines)

    for wanted in map(Requirement, PROJECT["dependencies"]):
        pin = pins.get(canonicalize_name(wanted.name))
        assert pin and pin in wanted.specifier, f"{wanted} is pinned to {pin}; see docs/deployment.md."


def test_the_image_is_not_root_and_cannot_take_in_a_dotenv():
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if line[0] != "#"]

    assert re.findall(r"^USER (.+)", DOCKERFILE, re.MULTILINE) == ["10001:10001"]
    assert rules[0] == "*" and "**/.env*" in rules
    assert all((ROOT / rule[1:]).exists() for rule in rules if rule[0] == "!")


@pytest.mark.parametrize("missing", ["redis_url", "llm_url"])
async def test_the_image_listens_everywhere_and_requires_both_addresses(
    stopped_world, monkeypatch, tmp_path, missing
):
    for name, value in re.findall(r"(QUIZBOT_\w+)=(\S+)", DOCKERFILE):
        monkeypatch.setenv(name, value)
    image = settings.load(_env_file=None)
    given = {"require_addresses": image.require_addresses, "data_dir": tmp_path, missing: None}

    assert image.host == "0.0.0.0"
    with pytest.raises(Refusal, match=f"QUIZBOT_{missing.upper()} is missing"):
        async with running(stopped_world.configured(**given), print):
            pass


@pytest.mark.parametrize(
    "command",
    [SERVICES["vllm"]["entrypoint"] + SERVICES["vllm"]["command"], VLLM["command"] + VLLM["args"]],
    ids=["compose", "kubernetes"],
)
def test_vllm_gets_the_launchers_flags(command, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    gpus(tmp_path, L4)

    planned = ["0.0.0.0" if word == "127.0.0.1" else word for word in launcher.plan(port=8000).command]

    assert [word for flag in command for word in flag.split("=")] == ["vllm", *planned[1:]]


@pytest.mark.parametrize(
    "env",
    [SERVICES["vllm"]["environment"], {each["name"]: each.get("value") for each in VLLM["env"]}],
    ids=["compose", "kubernetes"],
)
def test_vllm_gets_the_launchers_variables_and_states_its_needs(env, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    gpus(tmp_path, L4)
    planned = launcher.plan().env
    del planned["CUDA_VISIBLE_DEVICES"]

    assert planned.items() <= env.items()
    assert env["NVIDIA_REQUIRE_QUIZBOT"] == f"driver>={needs.DRIVER},arch>={needs.GEMMA_CAPABILITY}"


def test_vllm_goes_to_a_node_that_meets_the_launchers_needs_or_has_no_labels():
    affinity = PODS["quizbot-model"]["spec"]["affinity"]["nodeAffinity"]
    labelled, unlabelled = affinity["requiredDuringSchedulingIgnoredDuringExecution"]["nodeSelectorTerms"]
    least = {
        rule["key"]: int(rule["values"][0]) + 1
        for rule in labelled["matchExpressions"]
        if rule["operator"] == "Gt"
    }

    assert least == {
        "nvidia.com/gpu.compute.major": needs.GEMMA_CAPABILITY,
        "nvidia.com/cuda.driver-version.major": needs.DRIVER,
        "nvidia.com/gpu.memory": launcher.DEFAULT_MODELS[VLLM["args"][0]] * 1024,
    }
    assert [rule["operator"] for rule in unlabelled["matchExpressions"]] == ["DoesNotExist"]


def test_the_images_have_the_projects_versions():
    vllm, _ = map(Requirement, PROJECT["optional-dependencies"]["gpu"])
    (image,) = yaml.safe_load((DEPLOY / "kubernetes/core/kustomization.yaml").read_text())["images"]

    assert SERVICES["vllm"]["image"] == VLLM["image"] and SERVICES["redis"]["image"] == REDIS["image"]
    assert VLLM["image"].removeprefix("vllm/vllm-openai:v") in vllm.specifier
    assert SERVICES["bot"]["image"].partition(":")[2] == image["newTag"] == PROJECT["version"]


@pytest.mark.parametrize(
    "command", [SERVICES["redis"]["command"], REDIS["command"]], ids=["compose", "kubernetes"]
)
async def test_a_redis_started_with_these_flags_is_durable(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deploy")
    flags = [{"/data": folder, "$(REDISCLI_AUTH)": "secret"}.get(word, word) for word in command[1:]]
    login = ":secret@" if "--requirepass" in flags else ""
    program, socket = engine_for(folder, print).path, folder / "s"

    server = await asyncio.create_subprocess_exec(
        program, *flags, "--port", "0", "--unixsocket", socket, stdout=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(10):
            while b"ready to accept" not in (await server.stdout.readuntil()).lower():
                pass
        db = await connect.connect(f"unix://{login}{socket}")
        assert await connect.durability_warnings(db) == []
        await connect.close(db.redis)
    finally:
        server.kill()
        await server.wait()


def test_compose_publishes_only_the_bot_which_does_not_wait_for_the_model():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["bot"]
    assert list(SERVICES["bot"]["depends_on"]) == ["redis"]
    assert "HEALTHCHECK" in DOCKERFILE and all("healthcheck" in SERVICES[name] for name in ("redis", "vllm"))


def test_two_bots_are_probed_and_no_pod_gets_variables_named_after_services():
    assert OBJECTS["Deployment", "quizbot"]["spec"]["replicas"] == 2
    assert BOT["livenessProbe"]["httpGet"]["path"] == "/healthz"
    assert BOT["readinessProbe"]["httpGet"]["path"] == "/readyz"
    assert BOT["ports"][0]["containerPort"] == settings.DEFAULT_PORT
    assert [pod["spec"]["enableServiceLinks"] for pod in PODS.values()] == [False] * 3


@pytest.mark.parametrize("name", ["quizbot-redis", "quizbot-model"])
def test_only_the_bot_may_reach_redis_and_the_model(name):
    policy, service = OBJECTS["NetworkPolicy", name]["spec"], OBJECTS["Service", name]["spec"]
    bots = {"podSelector": {"matchLabels": PODS["quizbot"]["metadata"]["labels"]}}
    port = PODS[name]["spec"]["containers"][0]["ports"][0]["containerPort"]

    assert policy["podSelector"]["matchLabels"] == service["selector"] == PODS[name]["metadata"]["labels"]
    assert policy["ingress"] == [{"from": [bots], "ports": [{"port": port}]}]
