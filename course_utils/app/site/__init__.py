"""The web edition: the lessons as a static site whose explorers need no Python."""


class SiteError(Exception):
    """The site cannot be built. The message says why, for whoever typed the command."""
