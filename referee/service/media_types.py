"""The media types of the files that the service reads and writes."""

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
ODS = "application/vnd.oasis.opendocument.spreadsheet"
XLS = "application/vnd.ms-excel"
SVG = "image/svg+xml"
SHEET_TYPES = ("text/plain", "text/csv", "text/tab-separated-values", XLSX, ODS, XLS)
STANDINGS_TYPES = {"csv": "text/csv", "xlsx": XLSX, "html": "text/html"}
SEATING_TYPES = STANDINGS_TYPES | {"tsv": "text/tab-separated-values"}
