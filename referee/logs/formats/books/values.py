"""A workbook's values as text, the same whatever its format."""

from datetime import datetime, timedelta


def as_text(value: object) -> str:
    """Numbers have the 15 digits that a spreadsheet shows. Dates and times are in ISO form."""
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:z.15g}"
        case datetime():
            value += timedelta(seconds=0.5)  # a fraction of a day is seldom a whole second
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            hours, minutes = divmod(minutes, 60)
            sign = "-" if value.days < 0 else ""
            return f"{sign}{hours:02}:{minutes:02}:{seconds:02}"
    return str(value).strip()
