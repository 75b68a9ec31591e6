"""A mypy plugin that checks `Frozen.replace` against the model's fields.

Python's annotations cannot say "any of this class's fields", so mypy does the same for
`dataclasses.replace` with a plugin of its own.
"""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT
from mypy.plugin import MethodSigContext, Plugin
from mypy.subtypes import find_member
from mypy.types import FunctionLike, Instance
from pydantic.mypy import METADATA_KEY


class ReplacePlugin(Plugin):
    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], FunctionLike] | None:
        return _with_fields_as_keywords if fullname.endswith(".replace") else None


def _with_fields_as_keywords(call: MethodSigContext) -> FunctionLike:
    model = call.type
    if not (isinstance(model, Instance) and model.type.has_base("domain.frozen.Frozen")):
        return call.default_signature
    names = model.type.metadata[METADATA_KEY]["fields"]
    fields = {name: type_ for name in names if (type_ := find_member(name, model, model))}
    return call.default_signature.copy_modified(
        arg_names=list(fields),
        arg_types=list(fields.values()),
        arg_kinds=[ARG_NAMED_OPT] * len(fields),
    )


def plugin(version: str) -> type[Plugin]:
    return ReplacePlugin
