"""The operations of the API, from checked JSON to JSON. HTTP and the Python API share them."""
