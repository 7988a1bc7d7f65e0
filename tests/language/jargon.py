"""What no sentence for players may hold, in any language."""

import re

JARGON = re.compile(
    r"[_`{}\[\]=]|\b(None|True|False|null|JSON|seeded|dealer|Geber|admits)\b"
    r"|\b([Pp]hase|[Ff]az[aąeiy]e?)\b|\w-(male|female|offspring|bear)\b"
)
