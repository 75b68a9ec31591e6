"""Have one bullet, or the summary, written again."""

from temporalio import workflow

from workflows.run import Run

with workflow.unsafe.imports_passed_through():
    from domain.revision import RedoRequest
    from domain.step import Trail


@workflow.defn
class RedoText(Run):
    @workflow.init
    def __init__(self, request: RedoRequest) -> None:
        super().__init__(request.writing)

    @workflow.run
    async def run(self, request: RedoRequest) -> Trail:
        self.show(stage=f"Redoing {request.name}")
        trail = await self.step(request.name, request.task, request.trail)
        self.finish("compliant" if trail.done else "needs_review")
        return trail
