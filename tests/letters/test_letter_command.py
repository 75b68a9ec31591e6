"""`letter`, from the outline to a written, edited and revised letter."""

from datetime import date

from documents.files import document_text
from tests.letters.samples import PARAGRAPHS, REFERRAL, TEXT
from tests.samples import JOB, RESUME


def test_a_letter_is_outlined_written_corrected_and_edited(shell):
    run = shell("tailor", RESUME, JOB, "--offline", "--out", "out", "--json").json["run_id"]
    out = shell.folder / "out"

    def read(name):
        return " ".join(document_text((out / name).read_bytes(), name).split())

    def reply(*paragraphs):
        return shell("reply", run, "--json", stdin="\n\n".join(paragraphs))

    assert shell("letter", run, "--json").json["is_outline"]
    assert "not a letter" in read("letter.pdf")
    assert "Dear" not in read("letter.txt")

    asked = shell("letter", run, "--writer", "paste", "--json", BULLETPROOF_RETRIES="1")
    assert (asked.code, "Okafor" in asked.json["prompt"]) == (4, False)
    corrected = reply(*PARAGRAPHS, REFERRAL)
    assert (corrected.code, f"<rejected>{REFERRAL}" in corrected.json["prompt"]) == (4, True)
    done = reply(f"1. {REFERRAL}")
    assert (done.code, done.json["text"]) == (3, TEXT)
    for name in ("letter.pdf", "letter.docx", "letter.txt"):
        assert f"Dear Hiring Manager, {' '.join(PARAGRAPHS)} Sincerely, Maya Okafor" in read(name)
        day = date.fromisoformat(done.json["letter"]["dated"])
        assert f"{day:%B} {day.day}, {day.year} Application: Senior" in read(name)
    assert "across 14,000 SKUs" in read("report.md").partition("What changed")[0]

    own = (out / "letter.txt").read_text("utf-8").replace("Thank you", f"{REFERRAL} Thank you")
    refused = shell("letter", run, "--edit", "-", stdin=own)
    assert (refused.code, REFERRAL in refused.stderr) == (2, True)
    assert shell("letter", run, "--edit", "-", "--attest", stdin=own).code == 0
    assert REFERRAL in read("letter.pdf")

    bullet = "Moved the whole distribution center to SAP in one weekend, with no missed orders"
    shell("revise", run, "P1-B1", "--text", bullet, "--attest")
    claim = "At Tern Freight, I moved the whole distribution center to SAP in one weekend."
    assert shell("letter", run, "--edit", "-", stdin=f"{PARAGRAPHS[0]} {claim}").code == 0
    assert claim in read("letter.txt")
    shell("revise", run, "--undo")
    assert "SAP" not in read("letter.txt")
    assert PARAGRAPHS[0] in read("letter.txt")

    again = shell("tailor", RESUME, JOB, "--offline", "--out", "out")
    assert "Moved an earlier run's letter.docx" in again.said
    assert not list(out.glob("letter.*"))
