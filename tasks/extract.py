"""Turn any text into JSON. The user's schema stands in for a reply model."""

import json
from typing import Any

from documents.resumes.privacy import Masks, masks_for
from documents.resumes.recognising import resume_in
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedData, ExtractTask
from tasks.kind import TaskKind
from tasks.schemas import plain_user_schema
from validators.replies.extracted_data import judge_extraction


class ExtractKind(TaskKind[ExtractTask, AcceptedData]):
    def judge(self, text: str, earlier: AcceptedData) -> Verdict[AcceptedData]:
        return judge_extraction(self.task, text)

    def schema(self, bounded: bool = False) -> dict[str, Any]:
        return plain_user_schema(json.loads(self.task.json_schema))

    def masks(self) -> Masks | None:
        resume = resume_in(self.task.text)
        return masks_for(resume, self.task.text) if resume else None
