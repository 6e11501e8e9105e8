"""Running a user's file or module, so that its rules are registered. Only `--plugin` and their own code come here."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from hashlib import blake2b
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb

from lethe_core.errors import LetheError, NotFoundError
from lethe_core.paths import user_path
from lethe_core.plugins.registry import LOADED, Rule, told


def load(source: str | os.PathLike[str]) -> list[Rule]:
    """The rules that a `.py` file, a package's folder or a module brings. If it fails, none of them is kept."""
    written, before = os.fspath(source).strip(), dict(LOADED)
    try:
        with _explained(written), redirect_stdout(sys.stderr), LOADED.without_clashes():
            module = _run(written)
    except BaseException:
        LOADED.clear()
        LOADED.update(before)
        raise
    new = [rule for name, rule in LOADED.items() if before.get(name) is not rule]
    held = vars(sys.modules[module]).values()
    rules = new or [
        rule
        for rule in LOADED.values()
        if f"{rule.module}.".startswith(f"{module}.") or any(rule.function is each for each in held)
    ]
    if not rules:
        raise LetheError(f"{written} has no rules. Mark a function with @curve, @step, @mind or @measure.")
    return rules


def _run(written: str) -> str:
    """Gives the name of the module."""
    path = user_path(written)
    is_name = all(part.isidentifier() for part in written.split(".")) and path.suffix.lower() not in (".py", ".ipynb")
    if is_name:
        _search(Path.cwd())
        return import_module(written).__name__
    if not path.exists():
        raise NotFoundError(f"There is no file {written}. A plugin is a .py file, or the name of a module.")
    file = path.resolve() / "__init__.py" if path.is_dir() else path.resolve()
    if file.suffix.lower() != ".py" or not file.is_file():
        raise LetheError(f"{written} is not a .py file, or a folder with an __init__.py.")
    return _run_file(file)


def _run_file(file: Path) -> str:
    """It is compiled afresh, since Python's cache can miss an edit within the second, and would litter the folder."""
    home = file.parent if file.name == "__init__.py" else file
    _search(home.parent)
    name = _name_for(home.stem, file)
    spec = spec_from_file_location(name, file.with_suffix(".py"))
    assert spec
    code = compile(file.read_bytes(), str(file), "exec", dont_inherit=True)
    sys.modules[name] = module = module_from_spec(spec)
    try:
        exec(code, vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    return name


def _search(folder: Path) -> None:
    """Last, so that it can import its neighbours and hides no other module."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


def _name_for(stem: str, file: Path) -> str:
    """Its own, unless that is another module's, as with a file called `random.py`."""
    name = stem.replace(".", "_")
    if name in sys.modules:
        origin = getattr(sys.modules[name], "__file__", None) or ""
    else:
        origin = (spec.origin or "") if (spec := find_spec(name)) else str(file)
    return name if Path(origin).resolve() == file else f"{name}_{blake2b(bytes(file), digest_size=3).hexdigest()}"


@contextmanager
def _explained(written: str) -> Iterator[None]:
    try:
        yield
    except SyntaxError as error:
        place = f"{error.filename}, line {error.lineno}: " if error.filename else ""
        raise LetheError(f"Cannot load {written}. {place}{error.msg}.") from error
    except (Exception, SystemExit) as error:
        if place := _place(error):
            raise LetheError(f"Cannot load {written}. {place}: {told(error)}") from error
        if isinstance(error, ModuleNotFoundError):
            raise NotFoundError(f"There is no module '{written}'. Install it, or give the path of its file.") from None
        if isinstance(error, LetheError):
            raise
        raise LetheError(f"Cannot load {written}. {told(error)}") from error


def _place(error: BaseException) -> str:
    """The last line that was run at the top of a module: a library that it called is not what needs mending."""
    frames = extract_tb(error.__traceback__)
    files = {frame.filename for frame in frames if frame.name == "<module>"}
    return next((f"{frame.filename}, line {frame.lineno}" for frame in reversed(frames) if frame.filename in files), "")
