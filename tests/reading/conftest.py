import pytest

from documents.resumes import read_resume


@pytest.fixture
def read(tmp_path):
    """Saves text or bytes under a name, and reads the file as a resume."""

    def save_and_read(content, name="resume.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_resume(path)

    return save_and_read
