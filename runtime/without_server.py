"""What a session would learn from the embedded server, as far as the home folder tells it."""

from domain.writers import PROFILES
from runtime.server.embedded import EmbeddedServer
from runtime.settings import Settings
from runtime.storage.store import RunStore


def may_use_model(settings: Settings) -> bool:
    """False if the writer is sure to be the offline one. A running `worker` may have a model."""
    if settings.writer:
        return PROFILES[settings.writer].uses_model
    if settings.providers or settings.address:
        return True
    return any(each.hosts for each in EmbeddedServer(settings).interests())


def unfollowed_runs(settings: Settings) -> list[str]:
    """Those with no stored end that no process is waiting for. A batch stands for its members."""
    interests = EmbeddedServer(settings).interests()
    return [
        run.run_id
        for run in RunStore(settings.home).summaries()
        if not (run.status or run.batch)
        and not any(each.every_run or run.run_id in each.runs for each in interests)
    ]
