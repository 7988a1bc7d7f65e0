"""Text, JSON, CSV and workbooks: from bytes to logs, and back."""
