"""Installs R from conda-forge into the user's cache, once for each package list."""

import fcntl
import hashlib
import platform
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from stepstat_cli import paths
from stepstat_cli.errors import StepstatError

if TYPE_CHECKING:
    from rattler import RepoDataRecord

PACKAGE_LIST = paths.sources() / "r_container" / "packages.txt"
LOCK = paths.sources() / "r_container" / "linux-64.lock"
OPTIONAL = "?"
# conda's R depends on a compiler toolchain, which is half its size and which we never call.
TOOLCHAIN = ("gcc", "gxx", "gfortran", "binutils", "sysroot", "kernel-headers", "libsanitizer",
             "libgcc-devel", "libstdcxx-devel", "pandoc")  # fmt: skip


def prefix() -> Path:
    return paths.cache() / f"r-{hashlib.sha256(' '.join(_specs()).encode()).hexdigest()[:12]}"


def rscript() -> Path:
    return prefix() / "bin" / "Rscript"


def is_installed() -> bool:
    return (prefix() / ".complete").exists()


def ensure_installed() -> Path:
    """Returns the path of Rscript, installing R first where it is absent."""
    if is_installed():
        return rscript()
    if " " in str(paths.cache()):
        raise StepstatError(
            f"R cannot run from {paths.cache()}, because the path holds a space. "
            "Set XDG_CACHE_HOME to a folder whose path has none."
        )
    paths.cache().mkdir(parents=True, exist_ok=True)
    with (paths.cache() / "install.lock").open("wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_installed():
            shutil.rmtree(prefix(), ignore_errors=True)
            try:
                _install()
            except Exception as error:  # rattler's errors share no base class
                raise StepstatError(
                    f"R could not be installed from conda-forge: {error}. "
                    f"Check the network and the free space in {paths.cache()}, then try again."
                ) from error
            (prefix() / ".complete").touch()
    return rscript()


def write_lock() -> None:
    records = _solve(_read_specs(PACKAGE_LIST))
    pins = sorted(f"{each.name.normalized} =={each.version} {each.build}" for each in records)
    lines = ["# Solved from packages.txt by `make lock`.", *pins]
    LOCK.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _specs() -> list[str]:
    locked = (sys.platform, platform.machine()) == ("linux", "x86_64")
    return _read_specs(LOCK if locked else PACKAGE_LIST)


def _read_specs(file: Path) -> list[str]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def _solve(specs: list[str]) -> list["RepoDataRecord"]:
    """With each optional package that this platform can have beside the others."""
    import asyncio

    import rattler
    from rattler.exceptions import SolverError

    gateway = rattler.Gateway(cache_dir=paths.cache() / "repodata")
    system = rattler.VirtualPackage.detect()

    def solved(wanted: list[str]) -> list["RepoDataRecord"]:
        return asyncio.run(rattler.solve(["conda-forge"], wanted, gateway, virtual_packages=system))

    kept = [spec for spec in specs if not spec.startswith(OPTIONAL)]
    records = solved(kept)
    for spec in [each.removeprefix(OPTIONAL) for each in specs if each.startswith(OPTIONAL)]:
        with suppress(SolverError):
            records = solved([*kept, spec])
            kept.append(spec)
    return records


def _install() -> None:
    import asyncio

    import rattler
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    console.print(f"Installing R into {prefix()} (first use only)", markup=False, soft_wrap=True)
    with Progress(console=console) as progress:
        task = progress.add_task("Installing R", total=None)
        records = [
            each for each in _solve(_specs()) if not each.name.normalized.startswith(TOOLCHAIN)
        ]
        progress.update(task, total=len(records))

        class Reporter(rattler.InstallerReporter):
            def on_link_complete(self, index: int) -> None:
                progress.advance(task)

        asyncio.run(
            rattler.install(
                records,
                prefix(),
                cache_dir=paths.cache() / "packages",
                execute_link_scripts=False,
                show_progress=False,
                reporter=Reporter(),  # type: ignore[abstract]
            )
        )
