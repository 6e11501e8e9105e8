"""What is imported is declared, so that nothing is there only because another package happens to bring it."""

import re
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
PACKAGES = {
    "IPython": "ipython",
    "SALib": "salib",
    "dotenv": "python-dotenv",
    "markdown_it": "markdown-it-py",
    "yaml": "pyyaml",
}
IMPORT = re.compile(r"^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?: as \w+)?(?:  #.*)?$)", re.MULTILINE)


@pytest.mark.parametrize(("folders", "extras"), [("lethe_*", ["cluster", "designs"]), ("tests", ["dev"])])
def test_every_import_is_declared(folders, extras):
    asked = PROJECT["dependencies"] + [each for extra in extras for each in EXTRAS[extra]]
    declared = {Requirement(each).name.lower() for each in asked}
    sources = (path.read_text("utf-8") for path in ROOT.glob(f"{folders}/**/*.py"))
    imported = {"".join(found) for source in sources for found in IMPORT.findall(source)}
    foreign = {name for name in imported - sys.stdlib_module_names if not (ROOT / name).is_dir()}
    assert "msgspec" in foreign
    assert {PACKAGES.get(name, name.replace("_", "-")) for name in foreign} - declared == set()


def test_onnxruntime_is_asked_for_on_the_same_systems_as_fastembed():
    markers = {each.name: str(each.marker) for each in map(Requirement, PROJECT["dependencies"])}
    assert markers["onnxruntime"] == markers["fastembed"]
