"""The shapes of requests and responses, each written once in marshmallow. No Flask."""
