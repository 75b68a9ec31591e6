import pytest

from documents.formats.pdf import ocr
from documents.resumes import read_resume


@pytest.fixture(autouse=True)
def without_ocr(request, monkeypatch):
    """Most users have no OCR extra, and with it a scan takes seconds."""
    if not request.node.get_closest_marker("ocr"):
        monkeypatch.setattr(ocr, "is_installed", lambda: False)


@pytest.fixture
def read(tmp_path):
    """Saves text or bytes under a name, and reads the file as a resume."""

    def save_and_read(content, name="resume.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_resume(path)

    return save_and_read
