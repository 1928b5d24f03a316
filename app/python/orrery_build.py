"""The build backend behind `pip install .` (PEP 517). It runs CMake without Qt, and needs nothing from an index."""
import base64
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

_SOURCES = ("CMakeLists.txt", "LICENSE", "README.md", "pyproject.toml", "app", "core", "resources/scenarios",
            "translations", "CITATION.cff")


def _metadata() -> tuple[str, str]:
    """The name with the version, and the text of METADATA."""
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    version = re.findall(r"project\(Orrery VERSION (\S+)", Path("CMakeLists.txt").read_text(encoding="utf-8"))[0]
    fields = [("Metadata-Version", "2.1"), ("Name", project["name"]), ("Version", version),
              ("Summary", project["description"]), ("License", project["license"]["text"]),
              ("Requires-Python", project["requires-python"])]
    fields += [("Requires-Dist", need) for need in project["dependencies"]]
    for extra, needs in project["optional-dependencies"].items():
        fields += [("Provides-Extra", extra), *(("Requires-Dist", f'{need}; extra == "{extra}"') for need in needs)]
    return f"{project['name']}-{version}", "".join(f"{key}: {value}\n" for key, value in fields)


def _cmake(*arguments: object) -> None:
    defaults = {"CCACHE_BASEDIR": os.getcwd(), **({"CMAKE_GENERATOR": "Ninja"} if shutil.which("ninja") else {})}
    subprocess.run(["cmake", *map(str, arguments)], check=True, env={**defaults, **os.environ})


def _build_package(build: Path) -> dict[str, bytes]:
    stage = build / "stage"
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or len(os.sched_getaffinity(0))
    _cmake("-S", ".", "-B", build, "-DORRERY_QT=OFF", "-DORRERY_TESTS=OFF", "-DORRERY_PYTHON_DIR=.",
           f"-DPython_EXECUTABLE={sys.executable}", *shlex.split(os.environ.get("CMAKE_ARGS", "")))
    _cmake("--build", build, "--target", "orrery-python", "--parallel", jobs)
    _cmake("--install", build, "--component", "python", "--prefix", stage, "--strip")
    return {path.relative_to(stage).as_posix(): path.read_bytes() for path in sorted(stage.glob("orrery/*"))}


def _record(name: str, data: bytes) -> str:
    return f"{name},sha256={base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip('=')},{len(data)}\n"


def build_wheel(wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None) -> str:
    name, metadata = _metadata()
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    # Beside build/, where ccache recognises what ./dev has compiled.
    with tempfile.TemporaryDirectory(prefix="build-", dir="." if os.access(".", os.W_OK) else None) as folder:
        files = _build_package(Path(folder).resolve())
    info = f"{name}.dist-info"
    files[f"{info}/METADATA"] = metadata.encode()
    files[f"{info}/LICENSE"] = Path("LICENSE").read_bytes()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: orrery\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    files[f"{info}/RECORD"] = ("".join(_record(*file) for file in files.items()) + f"{info}/RECORD,,\n").encode()
    with zipfile.ZipFile(Path(wheel_directory, f"{name}-{tag}.whl"), "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, data in files.items():
            wheel.writestr(path, data)
    return f"{name}-{tag}.whl"


def build_sdist(sdist_directory: str, config_settings: Any = None) -> str:
    name, metadata = _metadata()
    with tarfile.open(Path(sdist_directory, f"{name}.tar.gz"), "w:gz") as archive, \
            tempfile.NamedTemporaryFile("w") as info:
        print(metadata, end="", file=info, flush=True)
        archive.add(info.name, f"{name}/PKG-INFO")
        for source in _SOURCES:
            archive.add(source, f"{name}/{source}", filter=lambda entry: None if "__pycache__" in entry.name else entry)
    return f"{name}.tar.gz"
