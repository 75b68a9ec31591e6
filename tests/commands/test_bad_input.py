"""Bad input exits 2 with its cause, before any server or model is used."""

import os
import shutil

import pytest

from cli.app import main
from tests.samples import JOB, RESUME, is_setting


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in filter(is_setting, list(os.environ)):
        monkeypatch.delenv(name)
    monkeypatch.setenv("BULLETPROOF_HOME", str(tmp_path / "home"))
    shutil.copy(RESUME, "resume.md")
    shutil.copy(JOB, "job.md")
    (tmp_path / "empty.md").touch()
    (tmp_path / "binary.md").write_bytes(bytes(range(256)) * 8)
    (tmp_path / "school.md").write_text(
        "# Ann Lee\nann@example.com\n\n## Education\n\nBA History, 2020\n"
    )
    with (tmp_path / "huge.md").open("wb") as huge:
        huge.truncate(11_000_000)

    def run(command):
        with pytest.raises(SystemExit) as exit_:
            main(command.split())
        assert exit_.value.code == 2
        assert not (tmp_path / "home").exists()
        return capsys.readouterr().err

    return run


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("tailor missing.md job.md", "missing.md"),
        ("tailor resume.md missing.txt", "missing.txt"),
        ("tailor empty.md job.md", "is empty"),
        ("tailor resume.md empty.md", "is empty"),
        ("tailor binary.md job.md", "binary"),
        ("tailor huge.md job.md", "10 MB"),
        ("tailor school.md job.md", "No experience of any kind"),
        ("tailor job.md resume.md", "swapped"),
        ("tailor resume.md job.md --words 500-350", "min_words (500) is above max_words (350)"),
        ("tailor resume.md job.md --words lots", "is not a range"),
        ("tailor resume.md job.md --chars 0-5", "limits.min_chars"),
        ("tailor resume.md job.md --out job.md/inside", "not a folder"),
        ("tailor resume.md job.md --out .", "resume.md is an input"),
        (f"tailor {RESUME} job.md --out .", "resume.md would be replaced, and no run wrote it"),
        ("compare resume.md job.md --out .", "resume.md is an input"),
        ("tailor resume.md job.md --offline --writer gemini", "contradicts"),
        ("fit resume.md missing.txt", "missing.txt"),
        ("analyze job.md", "job posting"),
        ("reallocate some-run P1=four", "P1=4"),
    ],
)
def test_the_cause_is_named(refusal, command, cause):
    assert cause in refusal(command)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("writer = ", "not valid TOML"),
        ("[limits]\nmax_wrds = 400", "no such setting"),
        ("[preferences]\nremote = true", "preferences.remote"),
        ("version = 2", "version"),
    ],
)
def test_a_bad_settings_file_is_named(refusal, tmp_path, settings, cause):
    (tmp_path / "bulletproof.toml").write_text(settings)
    assert cause in refusal("tailor resume.md job.md")
