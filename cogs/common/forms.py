"""Forms, as plain values. A submitted one is routed by its custom id, like a button."""

from collections.abc import Iterable, Mapping
from typing import Any

from cogs.common.screen import Part, text
from cogs.common.text import plain


def form(custom_id: str, title: str, *fields: Part | str | None) -> Part:
    """Up to five fields. A string is a note, and counts as one."""
    parts = [text(part) if isinstance(part, str) else part for part in fields if part]
    return {"custom_id": custom_id, "title": plain(title, 45), "components": parts}


def labelled(label: str, control: Part, about: str = "") -> Part:
    """Puts any control in a form: a select, say, whose custom id is then the field's name."""
    part: Part = {"type": 18, "label": plain(label, 45), "component": control}
    if control.get("min_values") == 0:
        control["required"] = False
    if about:
        part["description"] = plain(about, 100)
    return part


def text_field(
    name: str,
    label: str,
    *,
    about: str = "",
    value: str = "",
    placeholder: str = "",
    longest: int = 4000,
    required: bool = True,
    paragraph: bool = False,
) -> Part:
    control: Part = {
        "type": 4,
        "custom_id": name,
        "style": 2 if paragraph else 1,
        "required": required,
        "max_length": longest,
    }
    if value:
        control["value"] = value
    if placeholder:
        control["placeholder"] = plain(placeholder, 100)
    return labelled(label, control, about)


def read_form(submitted: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """By name: a text field's string, or a select's list of values."""
    fields = {}
    for part in submitted:
        for control in part.get("components") or [part.get("component", part)]:
            if "custom_id" in control:
                fields[control["custom_id"]] = control.get("values", control.get("value") or "")
    return fields
