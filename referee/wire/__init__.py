"""The shapes of requests and responses, as marshmallow schemas. No Flask."""
