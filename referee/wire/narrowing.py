"""Schemas that say exactly what a response holds, and still admit what a later release adds.

They have three kinds of reader. A validator must accept a later event type or code. TypeScript
must reject a misspelt one. A generated class, as in Kotlin, would throw on a later one if it knew
the list, so it must see only the plain schema that each of these narrows.
"""

from collections.abc import Iterable, Sequence

from referee.core.phrases import Json, Phrase

# openapi-generator skips a schema in `allOf` that has a bound and no `type`.
_OBJECT_CONSTRAINT = {"minProperties": 1}
_STRING_CONSTRAINT = {"minLength": 1}


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def constraint(schema: Json) -> Json:
    """Mark the schema of an object as one that generated classes leave out."""
    return schema | _OBJECT_CONSTRAINT


def open_choice(choices: Sequence[str]) -> Json:
    """A string that is one of these words in TypeScript, and any word to other readers."""
    later = {
        "description": "A word that a later release adds. Any string fits, and no object does, "
        "so this is `never` in TypeScript.",
        "allOf": [
            {"properties": {"later": {"const": value}}, "required": ["later"]}
            for value in (True, False)
        ],
    }
    known = {"enum": list(choices)}
    return {"type": "string", "allOf": [{"anyOf": [known, later]} | _STRING_CONSTRAINT]}


def requiring(schema: Json, required: list[str], narrower: Json) -> Json:
    """The object with these members required, and with narrower schemas for some."""
    # The narrower members come first, because TypeScript takes a list's methods from the first.
    members = [{"properties": narrower}] if narrower else []
    return {"allOf": [*members, schema]} | ({"required": required} if required else {})


def events_by_type(phrases: Iterable[Phrase], members: Json) -> Json:
    """A union of the events that these phrases tell. `members` has the schema of each param."""
    wordings: dict[str, list[Phrase]] = {}
    for phrase in phrases:
        if phrase.event_type:
            wordings.setdefault(phrase.event_type, []).append(phrase)
    known = [_event(kind, wordings[kind], members) for kind in sorted(wordings)]
    later = {
        "description": "An event of a type that a later release adds.",
        "type": "object",
        "not": {"properties": {"type": {"enum": sorted(wordings)}}},
    }
    about = "Each type of event, with its own members."
    union = [reference("Wording"), {"anyOf": [*known, later]}]
    return constraint({"description": about, "allOf": union})


def _event(kind: str, wordings: Sequence[Phrase], members: Json) -> Json:
    params = {name: members.get(name, {}) for phrase in wordings for name in phrase.params}
    always = [name for name in params if all(name in phrase.params for phrase in wordings)]
    return {"properties": {"type": {"const": kind}} | params, "required": ["type", *always]}
