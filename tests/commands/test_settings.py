import os
from unittest.mock import patch

from runtime.settings import load_settings
from tests.samples import clean_environment


def test_flags_beat_the_environment_which_beats_dotenv_and_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bulletproof.toml").write_text(
        'model = "file"\nretries = 1\non_deadlock = "recommended"\npattern = "agent"\n'
        "[limits]\nmin_words = 200\nmax_chars = 180\n"
    )
    (tmp_path / ".env").write_text(
        "BULLETPROOF_MODEL=dotenv\nBULLETPROOF_RETRIES=2\nGEMINI_API_KEY=k\n"
    )
    given = {
        "BULLETPROOF_HOME": "home",
        "BULLETPROOF_MODEL": "environment",
        "BULLETPROOF_PATTERN": "agent",
    }
    with patch.dict(os.environ, clean_environment() | given, clear=True):
        settings = load_settings(pattern="loop", on_deadlock=None, limits={"min_words": 100})
        assert settings.providers == ("gemini",)

    assert (settings.pattern, settings.model, settings.retries) == ("loop", "environment", 2)
    assert settings.on_deadlock == "recommended"
    assert (settings.limits.min_words, settings.limits.max_chars) == (100, 180)
