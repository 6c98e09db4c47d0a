"""Fields whose key in a message or a file is not their name in Python."""

from typing import Any

import attrs
from cattrs import Converter, gen, override


def stored_as(key: str) -> dict[str, str]:
    """The metadata of such a field."""
    return {"key": key}


def reader_for(kind: Any, converter: Converter) -> Any:
    return gen.make_dict_structure_fn(kind, converter, **_renames(kind))


def writer_for(kind: Any, converter: Converter) -> Any:
    return gen.make_dict_unstructure_fn(kind, converter, **_renames(kind))


def _renames(kind: Any) -> dict[str, Any]:
    return {f.name: override(rename=f.metadata["key"]) for f in attrs.fields(kind) if f.metadata}
