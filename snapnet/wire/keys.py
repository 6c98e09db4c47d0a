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
    """A field whose key is None is left out."""
    keys = {f.name: f.metadata["key"] for f in attrs.fields(kind) if f.metadata}
    return {name: override(rename=key, omit=key is None) for name, key in keys.items()}
