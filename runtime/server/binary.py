"""Finding the `temporal` program, and fetching it the first time."""

import asyncio
import os
import shutil
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from domain.errors import InputError

NAME = "temporal.exe" if os.name == "nt" else "temporal"


def needs_fetching() -> bool:
    return not shutil.which("temporal") and not (user_cache_path("bulletproof") / NAME).exists()


def temporal_binary() -> Path:
    """From PATH, else the cache, else conda-forge, else the SDK's own download."""
    if on_path := shutil.which("temporal"):
        return Path(on_path).absolute()
    cache = user_cache_path("bulletproof", ensure_exists=True)
    with FileLock(cache / "temporal.lock"):
        if not (cache / NAME).exists():
            _fetch(cache)
    return cache / NAME


def _fetch(cache: Path) -> None:
    problems = []
    staging = cache / "staging"
    for source in (_from_conda_forge, _from_sdk):
        try:
            staging.mkdir(exist_ok=True)
            asyncio.run(source(staging)).replace(cache / NAME)
            return
        except Exception as error:  # each library has its own errors, and any means "try the next"
            problems.append(str(error).splitlines()[0] if str(error) else type(error).__name__)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    raise InputError(
        f"The Temporal server could not be fetched ({'; '.join(problems)}).",
        "Install the Temporal CLI on your PATH (https://docs.temporal.io/cli), "
        "or set TEMPORAL_ADDRESS to a running server.",
    )


async def _from_conda_forge(folder: Path) -> Path:
    import rattler

    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], ["temporalio-cli"], virtual_packages=system)
    await rattler.install(records, folder, show_progress=False)
    return _largest(folder, NAME)


async def _from_sdk(folder: Path) -> Path:
    """The SDK downloads the program only on the way to starting it."""
    from temporalio.testing import WorkflowEnvironment

    os.environ["TEMPORAL_VERSION_CHECK_DISABLED"] = "1"
    try:
        await (await WorkflowEnvironment.start_local(download_dest_dir=str(folder))).shutdown()
    except RuntimeError:
        # It allows the server 5 s to start. On a slow machine the download is good all the same.
        if all(path.suffix == ".downloading" for path in folder.glob("temporal*")):
            raise
    return _largest(folder, "temporal*")


def _largest(folder: Path, pattern: str) -> Path:
    return max(filter(Path.is_file, folder.rglob(pattern)), key=lambda path: path.stat().st_size)
