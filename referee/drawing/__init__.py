"""The SVG parts that the games share."""
