"""The web app's waits, over HTTP and without a browser: `python -m benchmarks.web`."""

import re
import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from statistics import median

import httpx2

from app.applications import FILE, Tracking, Update
from cli.terminal import Terminal
from runtime.storage.store import RunStore
from tests.samples import JOB, RESUME
from tests.shell import Shell, until
from tests.web.site import Site

ROUNDS, APPLICATIONS = 7, 500


def timed(work: Callable[[int], object]) -> list[float]:
    seconds = []
    for number in range(ROUNDS):
        started = time.perf_counter()
        work(number)
        seconds.append(time.perf_counter() - started)
    return seconds


def first_page(shell: Shell) -> float:
    started = time.perf_counter()
    site = Site(shell)
    with site.client() as client:
        client.get("/").raise_for_status()
    seconds = time.perf_counter() - started
    site.stop()
    return seconds


def tailored(client: httpx2.Client) -> str:
    def post(address: str, **form: object) -> str:
        return client.post(address, **form).raise_for_status().json()["location"]

    post("/settings", data={"writer": "offline", "rules": "natural"})
    resume = post("/resumes", files={"file": ("resume.md", RESUME.read_bytes())})
    job = post(f"{resume}/jobs", data={"text": JOB.read_text(encoding="utf-8")})
    client.get(job)
    run = post(f"{job}/tailor", data={"name": "first"})
    until(lambda: client.get(f"{run}/review").is_success)
    return run


def measure(client: httpx2.Client, home: Path) -> dict[str, list[float]]:
    run = tailored(client)
    line, page = f"{run}/lines/P1-B1", client.get(f"{run}/review").text
    time.sleep(3)  # a user reads before they type

    def verdict(number: int) -> None:
        text = f"Managed a distribution center that ships 18,000 orders a day with {number} docks"
        client.post(f"{line}/verdict", data={"text": text}).raise_for_status()

    def preview(_: int) -> None:
        nonlocal page
        form = {"stamp": re.findall(r'name="stamp" value="(\w+)"', page)[0], "action": "down"}
        client.post(line, data=form).raise_for_status()
        page = client.get(f"{run}/review").text
        for image in re.findall(r'src="(/runs/[^"]+)"', page):
            client.get(image).raise_for_status()

    def applications(_: int) -> None:
        assert client.get("/applications").text.count("<tr>") > APPLICATIONS

    found = {"the verdict on an edit": timed(verdict), "a change and its preview": timed(preview)}
    store = RunStore(home)
    [record] = store.latest("tailor")
    sent = Tracking(updates=(Update(status="sent", date=date.today(), note="By e-mail"),))
    for number in range(APPLICATIONS):
        store.save(record.replace(run_id=f"tailor-{number}"))
        sent.replace(sent=("resume.pdf",)).save(store.folder(f"tailor-{number}") / FILE)
    return found | {f"{APPLICATIONS} applications": timed(applications)}


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Shell(Path(name)) as shell:
        found = {"the command to the first page": [first_page(shell) for _ in range(ROUNDS)]}
        site = Site(shell)
        with site.client() as client:
            found |= measure(client, shell.home)
        site.stop()
    rows = [(label, f"{median(each):.2f}", f"{max(each):.2f}") for label, each in found.items()]
    Terminal().table([("Wait", "Median s", "Slowest s"), *rows])


if __name__ == "__main__":
    main()
