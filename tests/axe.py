"""Check a Playwright page with axe-core: `assert axe.serious_problems(page) == []`."""

from axe_playwright_python.sync_playwright import Axe


def serious_problems(page, within=None):
    """One line for each serious or critical finding, on the page or `within` a CSS selector."""
    # JupyterLab's body has no height, so axe would take all text for hidden and skip its contrast.
    page.add_style_tag(content="html, body { min-height: 100vh }")
    violations = Axe().run(page, within).response["violations"]
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
