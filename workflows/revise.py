"""Have one bullet, or the summary, written again."""

from temporalio import workflow

from workflows.run import Run

with workflow.unsafe.imports_passed_through():
    from domain.messages.step import Attempts
    from domain.revision import RedoRequest


@workflow.defn
class RedoText(Run):
    @workflow.init
    def __init__(self, request: RedoRequest) -> None:
        super().__init__(request.writing)

    @workflow.run
    async def run(self, request: RedoRequest) -> Attempts:
        self.show(stage=f"Redoing {request.name}")
        trail = await self.step(request.name, request.task, request.trail)
        self.finish("compliant" if trail.done else "needs_review")
        return trail
