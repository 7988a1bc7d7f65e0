"""`referee serve`."""

import sys

import click

from referee.api.settings import SETTINGS, from_environment


def _serve(**flags: str | None) -> None:
    try:
        settings = from_environment(flags)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if sys.platform == "win32":
        raise click.ClickException(
            "gunicorn does not run on Windows. Give referee.wsgi:app to waitress."
        )
    from referee.api.transport import server  # no other command needs gunicorn

    try:
        server.serve(settings)
    except OSError as error:
        address = f"{settings.host}:{settings.port}"
        raise click.ClickException(f"Cannot listen on {address}: {error.strerror}.") from None


serve = click.Command(
    "serve",
    callback=_serve,
    help="Serve the API, its docs and the page to play on.",
    params=[
        click.Option(
            [setting.flag],
            metavar="VALUE",
            help=f"{setting.about} [{setting.variable}; default: {setting.default}]",
        )
        for setting in SETTINGS
    ],
)
