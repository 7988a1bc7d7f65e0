"""For comparing the audits of files that should say the same."""

import json
import unicodedata

import referee
from tests.support import unordered


def gist(content):
    """All of an audit but the places in the file."""
    result = referee.audit(content)
    reports = [
        (
            report["id"].lower(),
            report["verdict"],
            report["scoring"],
            report.get("position", {}).get("state"),
            report.get("problem", {}).get("detail"),
        )
        for report in result["reports"]
    ]
    return unicodedata.normalize(
        "NFC", json.dumps(unordered([reports, result["standings"]]), ensure_ascii=False).lower()
    )
