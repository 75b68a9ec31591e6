"""Short names for content, by which the same resume or posting is known again."""

from hashlib import sha256

from domain.resume import Resume


def digest_of(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return sha256(data).hexdigest()[:16]


def resume_digest(resume: Resume) -> str:
    """Of the words on the resume. Answers about gaps are no change to it."""
    contact = resume.contact
    lines = [contact.name, contact.email, contact.phone, contact.location, *contact.links]
    lines += [resume.headline, resume.summary]
    for position in resume.positions:
        lines += [position.name, position.location, position.period.label]
        lines += [fact.text for fact in position.facts if fact.kind != "answer"]
    lines += [text for part in resume.sections for entry in part.entries for text in entry.texts]
    return digest_of("\n".join(lines))
