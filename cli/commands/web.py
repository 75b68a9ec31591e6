"""`web`: the app in a browser."""

from typing import Annotated

from typer import Option

from cli.options import Json


def web(
    port: Annotated[
        int | None,
        Option(metavar="N", help="0 takes any free one. [default: 8642, or a free one]"),
    ] = None,
    browser: Annotated[
        bool | None, Option(help="Open the app in a browser. [default: yes]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Open the web app, on this machine only, until stopped."""
    import json
    import threading
    import webbrowser

    from app.session import settings_with, write_logs
    from cli.session import until_stopped
    from cli.terminal import Terminal
    from web.server import listen, serve

    terminal, settings = Terminal(as_json), settings_with(web_port=port, web_browser=browser)
    write_logs(settings.log_format)

    def ready(link: str, for_browser: str) -> None:
        terminal.say(f"Bulletproof is open at this private link:\n\n  {link}\n", "bold")
        terminal.say("Keep this window open while you work. Ctrl-C stops it, and loses nothing.")
        if as_json:
            print(json.dumps({"url": link}), flush=True)
        if settings.web_browser:
            threading.Thread(target=webbrowser.open, args=[for_browser], daemon=True).start()

    with listen(settings.web_port) as listening:
        until_stopped(settings, serve(listening, ready))
