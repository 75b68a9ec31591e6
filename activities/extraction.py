"""Turns an extraction's attempts into its result."""

from temporalio import activity

from domain.extraction import ExtractOutcome, ExtractResult
from validators.replies.extracted_data import result_of


@activity.defn
def settle_extraction(outcome: ExtractOutcome) -> ExtractResult:
    return result_of(outcome)


ACTIVITIES = (settle_extraction,)
