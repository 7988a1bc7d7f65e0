"""The entry point for any WSGI host: `referee.wsgi:app`. Settings come from the environment."""

from referee.api.app import create_app
from referee.api.settings import from_environment

app = create_app(from_environment())
