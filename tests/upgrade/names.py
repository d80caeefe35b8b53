"""Listing a release's public names, and finding what the present code has broken of them.

In a checkout of the release: `uv run python PATH/TO/names.py > names-COMMIT.txt`
"""

import ast
import inspect
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

PACKAGES = ("bot", "llm", "questions")
Parameter = inspect.Parameter


def defined_in(body, *, imports=False):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from ((n.id, node) for n in ast.walk(target) if isinstance(n, ast.Name))
        elif imports and isinstance(node, ast.ImportFrom) and node.module.startswith(PACKAGES):
            yield from ((alias.asname or alias.name, node) for alias in node.names)


def set_on_self(node):
    return {
        n.attr
        for n in ast.walk(node)
        if isinstance(n, ast.Attribute)
        and isinstance(n.ctx, ast.Store)
        and getattr(n.value, "id", "") == "self"
    }


def signature_of(value):
    """Such as `async (a, b=1, *, c=...)`; empty for what isn't ours to call."""
    if not (inspect.isroutine(value) or inspect.isclass(value)):
        return ""
    if not (getattr(value, "__module__", None) or "").startswith((*PACKAGES, "quizbot_compat")):
        return ""
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return ""

    def plain(default):
        return default if default is Parameter.empty or type(default) in (bool, type(None)) else ...

    bare = [p.replace(annotation=p.empty, default=plain(p.default)) for p in parameters]
    text = str(inspect.Signature(bare)).replace("Ellipsis", "...")
    return f"async {text}" if inspect.iscoroutinefunction(value) else text


def public_names(root):
    for file in sorted(file for package in PACKAGES for file in (root / package).rglob("*.py")):
        name = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if name.endswith("__main__"):
            continue
        module, tree = import_module(name), ast.parse(file.read_text())
        yield name, ""
        offered = dict.fromkeys(getattr(module, "__all__", ()))
        for top, node in (
            offered | dict(defined_in(tree.body, imports=file.stem == "__init__" and not offered))
        ).items():
            if top.startswith("_") or inspect.ismodule(value := getattr(module, top)):
                continue
            is_enum = hasattr(value, "__members__")
            yield f"{name}:{top}", "" if is_enum else signature_of(value)
            if isinstance(node, ast.ClassDef):
                for member in sorted({*dict(defined_in(node.body)), *set_on_self(node)}):
                    if not member.startswith("_"):
                        yield f"{name}:{top}.{member}", signature_of(getattr(value, member, None))


def parameters_of(signature):
    return inspect.signature(eval(f"lambda {signature.removeprefix('async ')[1:-1]}: 0")).parameters


def misfit(old, new):
    """Why a call that suited the old signature may not suit the new; empty if every one does."""
    if old.startswith("async") != new.startswith("async") or not new:
        return "is called in another way"
    before, now = parameters_of(old), parameters_of(new)
    for place, (name, was) in enumerate(before.items()):
        if name not in now or now[name].kind not in (was.kind, was.POSITIONAL_OR_KEYWORD):
            return f"lost its parameter {name}"
        if was.kind < was.VAR_POSITIONAL and list(now).index(name) != place:
            return f"moved its parameter {name}"
        if was.default is not was.empty and now[name].default is not was.default:
            return f"changed the default of {name}"
    for name, added in now.items():
        if name not in before and added.default is added.empty and added.kind in (1, 3):
            return f"needs a new parameter {name}"
    return ""


def is_on_instances(cls, name):
    ours = [base for base in cls.__mro__ if base.__module__.startswith((*PACKAGES, "quizbot_compat"))]
    return any(
        name in inspect.get_annotations(base) or name in set_on_self(ast.parse(inspect.getsource(base)))
        for base in ours
    )


def fault(name, signature):
    try:
        value = resolve_name(name if ":" in name else f"{name}:")
    except (ImportError, AttributeError):
        owner, _, member = name.rpartition(".")
        if (
            ":" in owner
            and not signature
            and not fault(owner, "")
            and is_on_instances(resolve_name(owner), member)
        ):
            return ""
        return "is gone"
    return misfit(signature, signature_of(value)) if signature else ""


if __name__ == "__main__":
    for row in public_names(Path.cwd()):
        print(" ".join(row).strip())
