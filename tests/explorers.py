"""Use an explorer on a page, in JupyterLab or in the web edition."""

SLIDERS = "[role=slider], input[type=range]"


def settled(explorer):
    """Wait until the picture is the one that the controls ask for, and return its readout."""
    view = explorer.locator(".ftf-view[data-state]").element_handle()
    explorer.page.wait_for_function(
        """({dataset: {state, shown, wanted}}) =>
            state === "error" || (state === "ready" && shown === wanted)""",
        arg=view,
    )
    assert view.get_attribute("data-state") == "ready", explorer.locator(".ftf-status").inner_text()
    return tuple(
        explorer.locator(part).text_content() for part in (".ftf-formula", ".ftf-sentence")
    )


def positions(explorer):
    return tuple(map(int, explorer.locator(".ftf-view").get_attribute("data-shown").split(",")))


def explorers_on(page):
    found = page.locator(".ftf-explorer").all()
    for explorer in found:
        explorer.scroll_into_view_if_needed()
        settled(explorer)
    return found


def move_to_end(control, end):
    """Send a slider or a row of radio buttons to its "Home" or its "End"."""
    if control.locator(SLIDERS).count():
        control.locator(SLIDERS).press(end)
    else:
        control.get_by_role("radio").nth(0 if end == "Home" else -1).click()
