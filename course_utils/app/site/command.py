"""`course site DIR`."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from course_utils.app.site import SiteError
from course_utils.app.site.assets import write_assets
from course_utils.app.site.folder import claim, publish
from course_utils.app.site.pages import write_pages
from course_utils.app.site.run import run_lessons
from course_utils.data.bundled import bundled


def chosen_lessons(numbers: list[str]) -> list[Path]:
    lessons = {path.name[:2]: path for path in sorted(bundled("notebooks").glob("*.ipynb"))}
    wanted = {number.zfill(2) for number in numbers} or set(lessons)
    if unknown := sorted(wanted - set(lessons)):
        raise SiteError(f"There is no lesson {unknown[0]}. Choose from {', '.join(lessons)}.")
    return [lessons[number] for number in sorted(wanted)]


def build(lessons: list[Path], folder: Path) -> int:
    """Build the site aside, and put it in `folder` only when it is whole. Return its bytes."""
    claim(folder)
    with tempfile.TemporaryDirectory(prefix="course-site-") as scratch:
        site = Path(scratch)
        write_pages(asyncio.run(run_lessons(lessons, site)), site)
        write_assets(site)
        publish(site, folder)
        return sum(file.stat().st_size for file in site.rglob("*") if file.is_file())


def build_site(folder: Path, numbers: list[str]) -> int:
    folder, began = folder.expanduser().absolute(), time.monotonic()
    try:
        size = build(chosen_lessons(numbers), folder)
    except SiteError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot build the site in {folder}: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit("Stopped before the site was built.")
    print(f"Built {size / 1e6:.1f} MB in {time.monotonic() - began:.0f} s, in {folder}")
    print("The sliders need a web server. To look at the site on this computer, run")
    print(f'  "{sys.executable}" -m http.server --bind 127.0.0.1 --directory "{folder}"')
    print("and open http://127.0.0.1:8000/")
    return 0
